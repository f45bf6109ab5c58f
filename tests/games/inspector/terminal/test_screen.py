import re

import pytest

from parlour.club.db.schema import steps
from parlour.club.people.devices import TERMINAL
from parlour.club.tables import lifecycle, store
from parlour.club.tables.table import Seat
from parlour.engine.game import BEST
from parlour.engine.match import Match
from parlour.games.inspector.about import Options
from parlour.games.inspector.game import GAME
from parlour.games.inspector.rules.faces import FEATURES
from parlour.games.inspector.rules.state import Takings
from parlour.games.inspector.terminal.screen import SCREEN
from parlour.terminal.drawing.painting import paint
from tests.games.inspector.staging import SCENES, at, played
from tests.support.terminal import DOWN, ENTER, ESCAPE, RIGHT, UP, Terminal

ADA = ("play", "inspector", "--name", "Ada")
F1, CTRL_S = "\x1bOP", "\x13"


def seat(database, match):
    """Store a staged match as Ada's game in hand."""
    seats = [Seat("Ada", TERMINAL.id)]
    table = lifecycle.open_table(database, TERMINAL, "inspector", Options(), seats, "staged", False)
    with database.write() as connection:
        row = steps.update().filter_by(table_id=table.id)
        connection.execute(row.values(state=store.encode(match.state)))
    return table.id


def shown(screen, match, width=80):
    lines = paint(screen.draw(match.view(0), match.names, width), width, print)
    return ["".join(fragment[1] for fragment in line) for line in lines]


def new_screen(now=lambda: 0, height=17):
    screen = SCREEN(now)
    screen.height = height
    return screen


def plain(cli, *arguments, lines):
    done = cli(*arguments, input="\n".join(lines))
    assert not re.search("[\x1b\r\u2500-\u28ff]", done.stdout), "plain mode is words, appended"
    return done.stdout + done.stderr


@pytest.mark.parametrize("name", SCENES)
def test_every_scene_and_page_fits_the_screen_and_can_be_heard(name):
    match = SCENES[name]()
    for width, height in ((80, 17), (140, 40)):
        for key in ("", "i", "n", "m"):
            screen = new_screen(height=height)
            screen.press(key, match.view(0), match.names)
            lines = shown(screen, match, width)
            assert len(lines) <= height
            assert lines[1].rstrip()[-1] == "╮"
            assert len(screen.key_help(match.view(0))) <= 64
    assert all(new_screen().describe(match.view(0), match.names))


@pytest.mark.parametrize(
    ("name", "keys", "line"),
    [
        ("street", ["7"], "trail 7"),
        ("street", ["L"], "switch"),
        ("street", ["e"], "end"),
        ("station", ["2"], None),
        ("station", ["2", "right", " "], "pick 3"),
        ("gallery", ["4", "9", " "], "pick 4"),
        ("pawn", ["down", "down", "s"], "sell charge 1"),
        ("alley", ["k"], "karate"),
        ("alley", ["up"], None),
        ("bribe", ["right"] * 30 + ["o"], "bribe 10000"),
        ("bomb", ["0"], "code 0"),
        ("bar", ["t", "left", "up", " "], "track even 250"),
        ("arrest", ["enter"], "stay"),
        ("arrest", ["escape"], None),
        ("cab", ["aim 30 1", "up", "right", "down", " "], "cab 30 2"),
        ("saved", [" "], "resume"),
    ],
)
def test_keys_become_lines(name, keys, line):
    match, screen = SCENES[name](), new_screen()
    assert [screen.press(key, match.view(0), match.names) for key in keys][-1] == line


@pytest.mark.parametrize("bet", ["circle 4 100", "track odd 100"])
def test_a_bet_is_played_out_before_its_result_is_shown(bet):
    now, match = [0], played(at("bar"), "bar")
    screen = new_screen(lambda: now[0])
    [event] = match.play(bet).events
    screen.follow(event)
    result, pictures = GAME.narrate(event, match.names), []
    for moment in (0, 700, 1400, 5000):
        now[0] = moment
        pictures.append("\n".join(shown(screen, match)))
    assert len(set(pictures)) > 2
    assert [result in picture for picture in pictures] == [False, False, False, True]
    assert screen.caption(event, match.names).startswith("You put $100")


def test_the_transmitter_works_on_single_keys_and_by_mouse(database):
    seat(database, at("cab"))
    with Terminal(*ADA, "--resume") as terminal:
        terminal.wait_for("This corner")
        terminal.send("3", "Your trail is now green")
        terminal.send("l", "Locator on number 1")
        terminal.send("i", "99 of 500")
        terminal.send("n", "The notebook is empty")
        terminal.send(ENTER + "[red]hat" + ENTER, "1. [red]hat")
        terminal.send(ESCAPE, "This corner")
        terminal.send(F1, "The job:")
        terminal.send(ENTER + CTRL_S, "The game is safe")
        terminal.click(terminal.screen.display[17].index("CAB"), 17, "Cab, $100")
        terminal.send(DOWN + RIGHT, "Ride to avenue")
        terminal.send(" ", "$11,900")
        terminal.send(UP, "Move 1")
        terminal.send(ENTER + "save" + ENTER, "To go on: parlour play inspector --resume")
        assert terminal.exit_status() == 0


def test_the_assignment_stays_until_dismissed_and_is_then_gone_for_good(database):
    match = at("station", has_reported=False)
    seat(database, match)
    secrets = [match.setup.passcode, *(getattr(match.setup.grinbow, each) for each in FEATURES)]
    with Terminal(*ADA, "--resume", NO_COLOR="1") as terminal:
        terminal.wait_for("REPORT")
        terminal.send(ENTER + "report" + ENTER, "Your bank passcode is")
        terminal.send(UP + CTRL_S, "The game is safe")
        assert match.setup.passcode in terminal.text
        terminal.send(" ", "commit it to memory")
        assert [word for word in secrets if word in terminal.text] == []
    with Terminal(*ADA, "--resume") as terminal:
        terminal.wait_for("commit it to memory")
        assert [word for word in secrets if word in terminal.text] == []


def test_what_is_to_be_remembered_can_be_copied_straight_into_the_notebook(database):
    match = SCENES["briefing"]()
    seat(database, match)
    with Terminal(*ADA, "--resume") as terminal:
        terminal.wait_for("I have it by heart")
        terminal.send("n", "The notebook is empty")
        assert match.setup.passcode in terminal.text
        terminal.send("Mole, bald head" + ENTER, "1. Mole, bald head")
        terminal.send(ESCAPE, "I have it by heart")
        terminal.send(" ", "commit it to memory")
        terminal.send("n", "1. Mole, bald head")
        assert match.setup.passcode not in terminal.text


@pytest.mark.parametrize(
    ("name", "needed"),
    [
        ("bribe", ["$10,000 is certain", "banned for good", "bribe and a sum"]),
        ("station", ["pick and a number"]),
        ("arrest", ["the square that he steps onto", "leave lets him go"]),
    ],
)
def test_plain_mode_says_what_to_do_and_what_is_at_stake(name, needed):
    match = SCENES[name]()
    said = " ".join(new_screen().describe(match.view(0), match.names))
    assert [words for words in needed if words not in said] == []


def test_a_typed_passcode_is_in_neither_the_log_nor_the_history(database):
    match = played(at("bank"), "bank", "deposit 5000")
    seat(database, match)
    with Terminal(*ADA, "--resume") as terminal:
        terminal.wait_for("CITY BANK")
        terminal.send(f"w1000 {match.setup.passcode}{ENTER}", "You take $1,000")
        terminal.send(ENTER + UP + "zz", "/zz")
        assert match.setup.passcode not in terminal.text


def test_an_arrest_opens_with_a_captioned_bell(database):
    seat(database, SCENES["briefing-grinbow"]())
    with Terminal(*ADA, "--resume") as terminal:
        terminal.wait_for("Face to face")
        terminal.send(" ", "beep")
        terminal.send(ENTER + CTRL_S, "The game is safe")
        assert "\a" in terminal.written
        assert "Arresting Grinbow" in terminal.text


def test_the_last_screen_shows_the_hall_of_fame(database):
    seat(database, at("station", wanted=(None,) * 10, takings=Takings(arrests=50_000)))
    with Terminal(*ADA, "--resume") as terminal:
        terminal.wait_for("END")
        terminal.send("e", "Press Y or N")
        terminal.send("y", "Ada, $12,000 (this game)")


def test_a_city_is_finished_in_words_alone(cli):
    match, step = Match.deal(GAME, Options(), ["Ada"], "x", False)
    bot, lines = GAME.bot(BEST), []
    while match.outcome() is None:
        for event in step.events:
            bot.observe(event)
        action = bot.choose(match.view(0), match.bot_dice())
        lines += [match.format(action), *["yes"] * bool(GAME.confirmation(action))]
        step = match.play(action)
    said = plain(cli, *ADA, "--seed", "x", "--no-clock", lines=lines)
    for expected in ["Needle ", "One step away:", "You can type arrest", "He is at column"]:
        assert expected in said
    assert re.search(rf"Ada, .*\${match.outcome().scores[0]:,}.* \(this game\)", said)


def test_a_saved_game_is_loaded_by_name_in_another_run(cli):
    said = plain(cli, *ADA, "--seed", "x", lines=["north", "save", "north"])
    assert said.endswith("parlour play inspector --resume --name Ada\n")
    assert "15, 13" not in said
    said = plain(cli, "play", "inspector", lines=["load Bob", "load ada", "south", "save"])
    for expected in ["Bob has no other", "Ada's game is loaded", "at avenue 15, street 14"]:
        assert expected in said
    assert "North to 15, 14" in plain(cli, *ADA, "--resume", lines=["north"])


def test_a_ban_outlasts_the_run(cli, database):
    seat(database, SCENES["bribe"]())
    assert "banned for good" in plain(cli, *ADA, "--resume", lines=["refuse", "yes"])
    assert "Play under another name" in plain(cli, *ADA, lines=[])
    assert "middle of the city" in plain(cli, "play", "inspector", "--name", "Bob", lines=[])
