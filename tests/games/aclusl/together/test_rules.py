import json

import pytest
from msgspec.structs import replace

from parlour import IllegalAction, InvalidAction, InvalidOption, new_match
from parlour.agents import env
from parlour.engine.leaders import leaders
from parlour.engine.match import Ruling
from parlour.games.aclusl.rules.bundled import NAMES
from parlour.games.aclusl.rules.pack import Puzzle
from tests.games.aclusl.together.lessons import LIST, QUIZ, match_of, play


def admit(match, seat):
    match.names = (*match.names, "Late")[: max(seat + 1, len(match.names))]
    return match.play(Ruling.ADMIT, seat)


@pytest.mark.parametrize("pack", NAMES)
def test_a_right_answer_earns_four_points_and_then_fewer(pack):
    match = new_match("aclusl", "a", together=True, seats=5, pack=pack, puzzles=1)
    puzzle = match.setup.tasks[0].puzzle
    for clue in range(4):
        assert match.view().clues == puzzle.clues[: clue + 1]
        for seat in reversed(match.acting()):
            match.play(f"answer {puzzle.solution}" if seat == clue else "pass", seat)
    assert match.view().solution == puzzle.solution
    match.play("go")
    assert (match.outcome().scores, match.outcome().winners) == ((4, 3, 2, 1, 0), (0,))


def test_it_takes_one_to_sixty_seats_and_the_turn_taking_game_still_eight():
    assert len(new_match("aclusl", together=True, seats=60).acting()) == 60
    assert new_match("aclusl", together=False).game.about.name == "aclusl"
    for refused in ({"together": True, "seats": 61}, {"seats": 9}, {"together": "maybe"}):
        with pytest.raises(InvalidOption):
            new_match("aclusl", **refused)


def test_a_seat_has_one_go_at_each_clue_and_a_slip_does_not_use_it():
    match = match_of()
    for slip in ("necessary", "answer", "pass it on", "answer " + "x" * 201):
        with pytest.raises(InvalidAction):
            match.play(slip, 1)
    assert match.play("a necesary", 1).text == "Very close. Is it spelt right, and whole?"
    with pytest.raises(IllegalAction, match="had your go"):
        match.play("answer necessary", 1)
    assert match.acting() == (0, 2)


def test_a_short_puzzles_later_steps_uncover_letters_but_never_all():
    match, seen = match_of(seats=1), []
    for _ in range(3):
        play(match, "pass")
        seen.append(match.view().letters)
    assert [sum(map(bool, cells)) for cells in seen] == [2, 4, 6]
    assert all(cells[0] == "n" for cells in seen)
    assert all(a in ("", b) for a, b in zip(seen[1], seen[2], strict=True))
    assert match.view().clues[3] == " ".join(cell or "_" for cell in seen[2])
    tiny = match_of(replace(LIST, puzzles=(Puzzle("I", ("Me",)), Puzzle("o x", ("?",)))), seats=1)
    assert [task.letters[-1] for task in tiny.setup.tasks] == [("",), ("o", " ", "")]


def test_a_quiz_has_one_try_whose_verdict_waits_for_the_reveal():
    match = match_of(QUIZ)
    choices = match.view().choices
    assert sorted(choices) == ["el", "ella", "él"]
    for slip in ("pick 4", "answer nosotros", "answer EL"):
        with pytest.raises(IllegalAction):
            match.play(slip, 0)
    assert match.play(f"pick {'abc'[choices.index('él')]}", 0).text == "Your choice is in."
    assert (match.view(0).points, match.view(0).tries[0].verdict) == (0, "held")
    play(match, "el", "ELLA")
    assert match.view().scores == (4, 0, 0)
    match.play("accept el")
    assert match.view().scores == (4, 4, 0)
    assert match_of(QUIZ, choices=False).view().choices == ()


@pytest.mark.parametrize(("speed", "scores"), [(False, (4, 4, 4)), (True, (6, 5, 4))])
def test_speed_counts_only_if_the_host_asks(speed, scores):
    match = match_of(speed=speed)
    for seat, now in enumerate((5_000, 10_000, 10_001)):
        match.play("answer necessary", seat, now)
    assert match.view().scores == scores


def test_the_clock_or_the_host_opens_the_next_clue():
    match = match_of(clocks=True, seconds=20)
    with pytest.raises(IllegalAction):
        match.play(Ruling.EXPIRE, now=19_999)
    match.play(Ruling.EXPIRE, now=20_000)
    assert (match.view().worth, match.view().deadline) == (3, 40_000)
    match.play("next", now=21_000)
    assert (match.view().worth, match.view().deadline) == (2, 41_000)
    assert match_of().view().deadline is None


def test_no_clue_is_opened_just_for_those_who_are_away():
    match = match_of()
    match.play("answer necessary", 0)
    match.play("pass", 1)
    match.play(Ruling.SKIP)
    assert match.acting() == (1, 2)
    match.play("answer necessary", 1)
    match.play(Ruling.SKIP)
    assert match.view().phase == "reveal"


def test_the_host_accepts_a_group_of_wrong_answers_and_can_take_it_back():
    match = match_of(seats=4)
    with pytest.raises(IllegalAction, match="secret"):
        match.play("accept needed")
    play(match, "Essential", "essential!", "necesary", "pass")
    play(match, "necessary", "pass", "pass", "essential")
    while match.view().phase == "guessing":
        match.play("next")
    wrong = [(each.text, each.players, each.is_near) for each in match.view().wrong]
    assert wrong == [("Essential", 3, False), ("necesary", 1, True)]
    match.play("accept ESSENTIAL")
    assert match.view().scores == (4, 4, 0, 3)
    match.play("reject essential")
    assert match.view().scores == (3, 0, 0, 0)
    with pytest.raises(IllegalAction, match="not among"):
        match.play("accept banana")


def test_a_team_scores_its_average_and_is_not_dragged_down_by_a_silent_phone():
    match = match_of(seats=5, teams=2)
    play(match, *["necessary"] * 5)
    assert (match.view().teams, match.view().team_scores) == ((0, 1, 0, 1, 0), (4, 4))
    for word, expected in (("rhythm", (6.7, 8)), ("island", (10.7, 12))):
        match.play("go")
        for seat in range(4):
            match.play(f"answer {word}", seat)
        match.play(Ruling.SKIP)
        assert match.view().team_scores == expected
    match.play("team 1 blue")
    match.play("go")
    assert match.outcome().winners == (0, 1, 3)


def test_a_teams_place_is_shared_by_those_who_took_part():
    match = match_of(seats=6, teams=3, puzzles=2)
    for word in ("necessary", "rhythm"):
        for seat, line in {0: f"a {word}", 1: "pass", 2: "pass", 4: "pass"}.items():
            match.play(line, seat)
        match.play("next")
        match.play(f"a {word}", 1)
        match.play(Ruling.SKIP)
        match.play("go")
    assert match.game.places(match.setup, match.state) == {0: 1, 1: 2, 4: 2}
    assert match.outcome().winners == (0,)


def test_a_latecomer_plays_the_open_clue_and_inherits_nothing_from_a_removed_player():
    match = match_of(teams=2)
    admit(match, 3)
    assert (match.acting(), match.view(3).teams[3]) == ((0, 1, 2, 3), 1)
    play(match, *["necessary"] * 4)
    match.play("go")
    match.play("answer rude", 1)
    match.play(Ruling.DISMISS, 1)
    admit(match, 1)
    assert (match.view(1).score, match.view(1).tries, match.view(1).may_answer) == (0, (), True)


def test_a_game_goes_on_when_everybody_has_been_removed():
    match = match_of(seats=1)
    match.play(Ruling.DISMISS, 0)
    match.play("go")
    admit(match, 0)
    play(match, "rhythm")
    match.play("end")
    assert match.outcome().scores == (4,)


def test_whoever_is_last_is_never_among_the_leaders():
    def shown(*scores):
        return [(each.place, each.who) for each in leaders(dict(enumerate(scores)))]

    assert shown(1, 9, 5) == [(1, 1), (2, 2)]
    assert shown(9, 9, 2, 2) == [(1, 0), (1, 1)]
    assert shown(3, 3) == [(1, 0), (1, 1)]
    assert shown(0, 0) == shown() == []
    assert len(shown(*range(60))) == 5


def test_bots_know_nothing_of_a_pack_of_ones_own_but_its_letters():
    match, bot = match_of(seats=1), new_match("aclusl", together=True).game.bot(3)
    dice = match.bot_dice()
    assert {match.format(bot.choose(match.view(), dice)) for _ in range(20)} == {"pass"}
    for _ in range(3):
        play(match, "pass")
    assert "answer necessary" in {match.format(bot.choose(match.view(), dice)) for _ in range(20)}


def test_it_is_played_in_json_lines_and_resumed_in_plain_words(cli):
    flags = "play", "aclusl", "--together", "--seed", "a", "--puzzles", 2
    solution = new_match("aclusl", "a", together=True).setup.tasks[0].puzzle.solution
    done = cli(*flags, "--name", "Ann", "--name", "Bo", "--json", input=f"pass\na {solution}\n")
    first, second, third = map(json.loads, done.stdout.splitlines())
    assert (first["seat"], second["seat"], third["seat"]) == (0, 1, 0)
    assert len(third["view"]["clues"]) == 2
    assert solution not in done.stdout

    lines = f"answer nothing\nanswer {solution}\nscores\n"
    said = cli("play", "aclusl", "--resume", "--name", "Ann", "--plain", input=lines).stdout
    assert "Ann: That is not it.\nClue 3, for 2 points:" in said
    assert "2 of 2 found it. Bo leads with 4 points." in said
    assert "no daily deal" in cli("play", "aclusl", "--together", "--daily").stderr


def test_agents_play_it_to_the_end():
    table = env("aclusl", together=True, seats=2, puzzles=2)
    table.reset(seed=1)
    errors = []
    for agent in table.agent_iter(100):
        *_, is_over, _, info = table.last()
        errors.append(info["error"])
        table.step(None if is_over else table.action_space(agent).sample())
    assert (table.agents, any(errors)) == ([], False)
