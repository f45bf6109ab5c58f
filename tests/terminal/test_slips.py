"""On the full screen, an input belongs to the scene that was seen, and a doubled key acts once."""

from unittest.mock import Mock, patch

import pytest
from prompt_toolkit.buffer import Buffer

import parlour
from parlour.club.people.devices import TERMINAL
from parlour.club.tables.table import Seat
from parlour.games.inspector.rules.state import Bomb
from parlour.terminal.client import Client
from parlour.terminal.full_screen import keyboard
from parlour.terminal.full_screen.attention import Attention
from parlour.terminal.full_screen.display import Display
from parlour.terminal.play.dialogue import Dialogue
from tests.games.aclusl.letters import keys_of
from tests.games.inspector.staging import SCENES, at, played
from tests.support.staged import table_for


class Desk:
    """The full screen's keyboard, with a clock and a redraw that the test works by hand."""

    def __init__(self, database, table_id):
        self.now, self.heard = 0.0, []
        self.dialogue = Dialogue(Client(database, table_id, TERMINAL))
        self.display, self.line = Display(self.dialogue, print), Buffer()
        self.attention = Attention(self.display.scene, lambda: self.now)
        self.keyboard = keyboard.Keyboard(self.dialogue, self.display, self.line, self.attention)

    @property
    def table(self):
        return self.dialogue.client.table

    def press(self, *keys, every=0.1):
        """Keys in turn, with time for each to be played and drawn."""
        for key in keys:
            self.ahead(key, every=every)
            self.catch_up()

    def ahead(self, *keys, every=0.0):
        for key in keys:
            self.now += every
            if key == "enter" and self.line.text:
                if not self.keyboard.accept(self.line):
                    self.line.reset()
            elif self.line.text:
                self.line.insert_text(key)
            else:
                (self.keyboard.character if len(key) == 1 else self.keyboard.press)(key)

    def catch_up(self):
        while not self.keyboard.inputs.empty():
            if self.keyboard.is_meant(waiting := self.keyboard.inputs.get_nowait()):
                self.heard.append(waiting.line)
                if (reply := self.dialogue.hear(waiting.line)).kind == "page":
                    self.display.open_page(reply)
                self.dialogue.news(briefly=True)
        self.attention.drawn()

    def pause(self):
        self.now += 1


@pytest.fixture
def staged(database):
    return lambda match: Desk(database, table_for(database, match))


@pytest.fixture
def opened(database, open_table):
    def open_one(game, names=("Ann",), **options):
        seats = [Seat(name, TERMINAL.id) for name in names]
        return Desk(database, open_table(game, *seats, **options))

    return open_one


def with_letters_waiting(desk, keys):
    """Keys in quick succession, and then long enough for a lone letter to count as a key."""
    loop = Mock()
    with patch.object(keyboard, "get_running_loop", return_value=loop):
        desk.press(*keys)
    for timer in loop.call_later.call_args_list:
        timer.args[1]()
    desk.catch_up()


def test_a_held_arrow_leaves_no_steps_waiting(staged):
    desk = staged(at("bank"))
    desk.ahead(*["up"] * 20)
    assert desk.keyboard.inputs.qsize() == 1


def test_a_steady_key_stops_at_the_next_scene_until_the_player_pauses(staged):
    desk = staged(SCENES["briefing-grinbow"]())
    desk.press(" ", " ", "enter", " ", every=0.45)
    assert (desk.heard, desk.keyboard.has_ignored) == (["ok"], True)
    desk.pause()
    desk.press(" ", " ", "up", "up")
    assert desk.heard == ["ok", "stay", "stay", "north", "north"]


def test_a_second_key_does_not_dismiss_the_briefing(staged):
    desk = staged(at("station", has_reported=False))
    desk.press("enter", *"report", "enter", "enter", " ")
    assert (desk.heard, desk.line.text) == (["report"], "")
    assert desk.table.view(0).scene.name == "briefing"


def test_a_line_that_was_typed_ahead_is_given_back_unplayed(staged):
    desk = staged(at("station", has_reported=False))
    desk.ahead("/", *"report", "enter", "/", *"ok", "enter")
    desk.catch_up()
    assert (desk.heard, desk.line.text) == (["report"], "/ok")


def test_digits_meant_for_a_bomb_do_not_run_on_after_it_goes_off(staged):
    desk = staged(at("trash", scene=Bomb("4071", None)))
    desk.press("/", "1", "2")
    session = desk.dialogue.client.session
    while desk.table.view(0).scene.name == "bomb":
        session.play(TERMINAL, 0, "9")
    desk.catch_up()
    desk.press("3", "4", "enter")
    assert (desk.heard, desk.line.text) == ([], "/1234")


def test_a_doubled_key_buys_once(staged):
    desk = staged(played(at("pawn"), "pawn"))
    with_letters_waiting(desk, "bb")
    desk.press("b")
    desk.pause()
    with_letters_waiting(desk, "b")
    assert [line.split()[0] for line in desk.heard] == ["buy", "buy"]


@pytest.mark.parametrize("word", ["report", "pawn", "eat", "locator", "north", "help"])
def test_a_word_typed_with_no_prompt_works_none_of_its_letters_keys(staged, word):
    desk = staged(SCENES["alley" if word == "help" else "street"]())
    with_letters_waiting(desk, word)
    assert (desk.heard, desk.line.text) == ([], f"/{word}")


def test_a_slow_typist_begins_a_word_with_a_letter_that_is_no_key(staged):
    desk = staged(SCENES["street"]())
    for letter in "report":
        with_letters_waiting(desk, letter)
    assert (desk.heard, desk.line.text) == ([], "/report")


def test_letter_keys_work_on_a_russian_layout_and_a_note_keeps_its_letters(staged, opened):
    desk = staged(SCENES["street"]())
    for letter in "дтж":
        desk.pause()
        with_letters_waiting(desk, letter)
    assert (desk.heard, desk.line.text) == (["switch"], "/note ж")
    desk = opened("aclusl", pack="states")
    desk.press("ф", "f3")
    desk.press("т")
    assert desk.heard == ["guess a", "next", "n"]


def test_a_doubled_letter_is_no_miss_at_expert_and_none_runs_into_the_next_row(opened):
    desk = opened("aclusl", pack="states", skill="expert")
    letters = sorted(keys_of(desk.table.position.state.board.texts[0]), key="AEIOU".__contains__)
    desk.press(*(each for letter in letters for each in letter * 2), "q", "x")
    assert desk.heard == [f"guess {letter}" for letter in letters]
    assert desk.table.view(0).players[0].misses == 0


def test_the_key_that_dismisses_a_description_is_no_guess(opened):
    desk = opened("aclusl", pack="states")
    desk.press("f6", "x", "x")
    assert (desk.heard, desk.display.page) == (["describe"], None)


def test_space_rolls_on_until_a_doubtful_day_and_takes_no_risk(staged):
    match = parlour.new_match("kruze", seed="x", status="chicken")
    desk = staged(match)
    while (phase := desk.table.view(0).phase) != "doubtful":
        desk.ahead(*("n" if phase == "transporter" else "  "), every=1)
        desk.catch_up()
    desk.press(" ", "enter", every=1)
    assert (desk.table.view(0).phase, desk.dialogue.asking) == ("doubtful", None)


def test_codes_typed_before_a_pass_are_not_the_next_players(opened):
    desk = opened("detective", ("Ann", "Bob"), first=1)
    for line in ("move 1", "pass", "move 1"):
        desk.line.insert_text(line)
        desk.ahead("enter")
    desk.catch_up()
    assert (desk.heard, desk.line.text) == (["move 1", "pass"], "")
