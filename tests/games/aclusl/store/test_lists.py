"""Word lists, flashcards and quizzes, read with no option."""

import csv
import io
import json

import pytest

from parlour.games.aclusl.rules.pack import Puzzle
from parlour.games.aclusl.store.spreadsheets.checking import check
from parlour.games.aclusl.store.spreadsheets.choosing import Wishes
from parlour.games.aclusl.store.spreadsheets.draft import Unreadable
from parlour.games.aclusl.store.spreadsheets.drafting import draft_of
from parlour.games.aclusl.store.spreadsheets.header import NoHeader
from parlour.games.aclusl.store.spreadsheets.reading import read_bytes, read_path
from parlour.games.aclusl.store.spreadsheets.writing import MEDIA_TYPES, spreadsheet
from tests.games.aclusl.store.sheets import HEADER, LISTS, delimited, marks, report_on, xlsx

EXPECTED = json.loads((LISTS / "expected.json").read_text("utf-8"))
IN_OUR_OWN_FORM = {"one-to-four-clues.csv", "same-heading-four-times.csv"}
BIRDS = [["Owl", "Hunts at night, in silence"], ["Swift", "Sleeps on the wing"]]
PLANETS = "Which planet is nearest the Sun?,Mars,Mercury,Venus"


def rows_of(report):
    return [[puzzle.solution, *puzzle.clues] for puzzle in report.sound_pack().puzzles]


@pytest.mark.parametrize("name", EXPECTED)
def test_each_sample_gives_its_puzzles_and_its_export_reads_back(name):
    report = check(read_path(LISTS / name))
    assert rows_of(report) == EXPECTED[name]
    assert report.pack.shows_clues == (name not in IN_OUR_OWN_FORM)
    assert report_on(spreadsheet(draft_of(report.pack), "csv")).pack == report.pack


@pytest.mark.parametrize(
    ("name", "separator"),
    [("anki.txt", "\t"), ("blooket.csv", ","), ("no-header.txt", "\t"), ("not-html.csv", ",")],
)
def test_a_sample_is_the_same_once_a_spreadsheet_has_saved_it(name, separator):
    rows = list(csv.reader(io.StringIO((LISTS / name).read_text("utf-8")), delimiter=separator))
    width = max(map(len, rows)) + 1
    padded = [[*row, *[""] * (width - len(row))] for row in ([], *rows, [])]
    saved = [delimited(padded, each).encode("utf-8-sig") for each in ",;"]
    for data in (*saved, delimited(padded, "\t").encode("utf-16"), xlsx(padded)):
        assert rows_of(report_on(data)) == EXPECTED[name]


@pytest.mark.parametrize(
    "headings",
    [
        *("TERM,Definition", "word,meaning", "Answer,Question", "Front,Back", "Back,Front"),
        *("Begriff,Erklärung", "Слово,Перевод", "English,Español", "Key term,Definition (short)"),
        *("Title,Description", "solution,clue"),
    ],
)
def test_two_headed_columns_are_read_in_either_order_and_beside_row_numbers(headings):
    rows = [headings.split(","), *BIRDS]
    numbered = [[number or "No.", *row] for number, row in enumerate(rows)]
    for layout in (rows, [row[::-1] for row in rows], numbered, [["Birds"], [], *rows]):
        report = report_on(delimited(layout))
        assert (rows_of(report), report.problems) == (BIRDS, ())


@pytest.mark.parametrize(
    "line",
    [
        "{}\t{}",
        "{1};{0}",
        "{},{}",
        "{} - {}",
        "{}: {}",
        "{} = {}",
        "{}---{}",
        "{2}.\t{0}\t{1}",
        "{2}. {0} - {1}",
        "• {0} — {1}",
    ],
)
def test_with_no_header_the_shorter_side_is_the_solution(line):
    text = "\n".join(line.format(*row, number) for number, row in enumerate(BIRDS, 1))
    report = report_on(text)
    assert (rows_of(report), report.problems) == (BIRDS, ())


@pytest.mark.parametrize(
    "first", ["Mode,The commonest value", "language,How people talk", "word,Wort", "name,nombre"]
)
def test_a_first_puzzle_that_looks_like_a_heading_is_still_a_puzzle(first):
    assert rows_of(report_on(f"{first}\nOwl,Hunts at night"))[0] == first.split(",")


def test_a_pair_of_headings_down_a_list_is_a_puzzle():
    opposites = "up,down\nfront,back\nhot,cold\nin,out\nwet,dry\nquestion,answer"
    assert len(rows_of(report_on(opposites))) == 6


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Pi;3,14\nEulersche Zahl;2,72", [["3,14", "Pi"], ["2,72", "Eulersche Zahl"]]),
        (
            "Owl – Hunts, at night\nEmu - Runs, fast",
            [["Owl", "Hunts, at night"], ["Emu", "Runs, fast"]],
        ),
        (
            "Owl\t\t\tIt hunts\nOstrich\tIt runs fast",
            [["Owl", "It hunts"], ["Ostrich", "It runs fast"]],
        ),
        ("#separator:tab\nThe {{c1::owl}} hoots: aloud\t\t", [["owl", "The ___ hoots: aloud"]]),
        ("The {{c1::owl}} hoots, aloud", [["owl", "The ___ hoots, aloud"]]),
        ("Question,Options,Answer\nWho hoots?,A) Emu B) Owl,B", [["Owl", "Who hoots?"]]),
        (f"{HEADER}Break,<br>,&amp;,c,d", [["Break", "<br>", "&amp;", "c", "d"]]),
    ],
)
def test_a_list_as_people_type_it(text, rows):
    assert rows_of(report_on(text)) == rows


def test_a_first_puzzle_that_was_taken_for_something_else_can_be_claimed():
    for first in ("title,The name of a book", "front,back"):
        draft = read_bytes(f"{first}\nOwl,It hunts".encode(), "a", Wishes(first=1))
        assert rows_of(check(draft))[0] == first.split(",")


def test_a_row_that_cannot_be_played_is_left_out_with_a_warning():
    bad = [["Kiwi", ""], ["", "No word"], ["?!", "Signs"], ["猫", "A cat"], ["Emu", "x" * 501]]
    report = report_on(delimited([["term", "definition"], *bad, *BIRDS]))
    assert (rows_of(report), report.left_out) == (BIRDS, 5)
    assert marks(report) == [(cell, "warning") for cell in ("B2", "A3", "A4", "A5", "B6")]
    assert "no small alphabet" in report.problems[3].message


def test_a_list_of_which_nothing_can_be_played_is_an_error():
    assert marks(report_on("solution,clue\n猫,A cat")) == [("A2", "error"), ("A2", "warning")]


def test_words_that_cannot_be_spelt_become_the_clues():
    report = report_on("word,meaning\n猫,cat\n雨,rain")
    assert (rows_of(report), marks(report)) == (
        [["cat", "猫"], ["rain", "雨"]],
        [("A1", "warning")],
    )


def test_a_fifth_clue_is_left_out_with_a_warning():
    report = report_on(HEADER.strip() + ",clue 5\nOslo,a,b,c,d,e\nLima,a,,c,d,e")
    assert rows_of(report) == [["Oslo", *"abcd"], ["Lima", *"acde"]]
    assert marks(report) == [("F2", "warning")]


@pytest.mark.parametrize(
    ("headings", "key"),
    [
        ("Question,Answer 1,Answer 2,Answer 3,Correct answer(s)", "2"),
        ("question,A,B,C,answer", "b"),
        ("Question,Option A,Option B,Option C,Correct", "Option B"),
        ("question,choice1,choice2,choice3,correct_answer", "mercury"),
        ("Question,1,2,3,Correct Answer", "B) Mercury"),
        ("Question,Answer A,Answer B,Answer C,Correct Answer", "B"),
        ("Question,Choice A,Choise B,Choice C,Correct Answer", "B"),
        ("", "B"),
    ],
)
def test_the_right_answer_is_given_by_number_by_letter_or_as_text(headings, key):
    report = report_on(f"{headings}\n{PLANETS},{key}")
    question = PLANETS.split(",")[0]
    assert report.pack.puzzles == (Puzzle("Mercury", (question,), ("Mars", "Venus")),)


def test_an_answer_that_needs_the_others_is_left_out():
    report = report_on(f"Question,A,B,C,Answer\n{PLANETS},B\nFruit?,Fig,Lime,All of the above,C")
    assert (report.left_out, marks(report)) == (1, [("E3", "warning")])


def test_a_quiz_may_name_its_wrong_answers_instead():
    report = report_on("Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2\n1+1?,2,3,1")
    assert report.pack.puzzles == (Puzzle("2", ("1+1?",), ("3", "1")),)


@pytest.mark.parametrize(
    ("heading", "keys", "solutions", "is_warned"),
    [
        ("Correct answer(s)", "23", ["3", "1"], False),
        ("Correct", "23", ["2", "3"], True),
        ("Correct", "13", ["2", "1"], False),
        ("Correct", "02", ["2", "1"], False),
    ],
)
def test_one_meaning_of_a_number_holds_for_the_whole_quiz(heading, keys, solutions, is_warned):
    rows = f"First?,2,3,4,{keys[0]}\nSecond?,3,5,1,{keys[1]}"
    report = report_on(f"Question,Answer 1,Answer 2,Answer 3,{heading}\n{rows}")
    assert ([row[0] for row in rows_of(report)], bool(report.problems)) == (solutions, is_warned)


def test_a_question_with_no_right_answer_or_several_is_warned_of():
    rows = "\n".join(f"{PLANETS},{key}" for key in ('"3,1"', "", "4", "2"))
    report = report_on(f"Question,Answer 1,Answer 2,Answer 3,Correct answer(s)\n{rows}")
    assert [(each.solution, each.choices) for each in report.pack.puzzles] == [
        ("Venus", ("Mercury",)),
        ("Mercury", ("Mars", "Venus")),
    ]
    assert marks(report) == [(cell, "warning") for cell in ("E2", "E3", "E4")]


@pytest.mark.parametrize(
    ("above", "cell", "clue"),
    [
        ("", "x < y &amp; <b>z</b>", "x < y &amp; <b>z</b>"),
        ("", "x < y<BR />&amp; <b>z</b>", "x < y & z"),
        ("#html:true\n", "<div>x &lt; y</div><div>z</div><img src=a>", "x < y z"),
        ("#html:false\n", "The <br> tag", "The <br> tag"),
    ],
)
def test_tags_are_html_only_where_the_file_says_so_or_has_a_line_break(above, cell, clue):
    assert rows_of(report_on(f"{above}Sum\t{cell}")) == [["Sum", clue]]


def test_ankis_other_lines_are_obeyed():
    text = (
        "#separator:Pipe\n#deck:Zoo::Birds\n#columns:Kind|Front|Back\n#notetype column:1\n"
        "Basic|Owl|Hunts, at; night\nCloze|The {{c1::swift::a bird}} sleeps {{c2::aloft}}|"
    )
    report = report_on(text)
    assert rows_of(report) == [["Owl", "Hunts, at; night"], ["swift", "The ___ sleeps aloft"]]
    assert report.pack.title == "Birds"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Owl,Eule,Hibou\nCat,Katze,Chat", "A, B and C all have text"),
        ("English,German,French\nOwl,Eule,Hibou", "which is the solution"),
        (f"Question,Answer 1,Answer 2,Answer 3\n{PLANETS}", "which answer is right"),
        ("1,Owl\n2,Cat\n3,Emu", "only numbers the rows"),
    ],
)
def test_columns_that_are_really_ambiguous_are_asked_about(text, cause):
    with pytest.raises(NoHeader, match=cause):
        report_on(text)


@pytest.mark.parametrize(
    ("solution", "clues"), [("german", ("French",)), ("B", ("c",)), ("2", ("3",))]
)
def test_a_column_is_chosen_by_its_heading_its_letter_or_its_number(solution, clues):
    data = b"English,German,French\nOwl,Eule,Hibou"
    assert rows_of(check(read_bytes(data, "a", Wishes("", "", solution, clues)))) == [
        ["Eule", "Hibou"]
    ]


@pytest.mark.parametrize(
    ("text", "wishes", "cause"),
    [
        ("Owl\nCat", Wishes(), "needs a clue"),
        ("Q: Who hoots?\nA: Owl", Wishes(), "line after its question"),
        ("Dear class, hello\nOwl\nCat\nEmu", Wishes(), "only one cell"),
        ('[{"term": "Owl", "definition": "A bird"}]', Wishes(), "not a spreadsheet"),
        ("Owl,A bird", Wishes(solution="Q"), 'no column "Q"'),
        ("Owl,A bird", Wishes(encoding="rot13"), "no encoding called"),
    ],
)
def test_any_other_refusal_names_its_cause(text, wishes, cause):
    with pytest.raises(Unreadable, match=cause):
        read_bytes(text.encode(), "a.txt", wishes)


@pytest.mark.parametrize("kind", MEDIA_TYPES)
def test_an_export_keeps_all_that_a_list_can_have(kind):
    text = (
        "#html:false\ntitle,Word list\nlanguage,German\nalphabet,a-z äöüß\n"
        "question,answer,wrong 1,wrong 2\nA <br> street,Straße,=Weg,\n007 is?,007,,A|B"
    )
    pack = report_on(text).sound_pack()
    assert (pack.title, pack.language, pack.alphabets[0][-5:]) == ("Word list", "de", "ZÄÖÜß")
    assert report_on(spreadsheet(draft_of(pack), kind)).pack == pack
