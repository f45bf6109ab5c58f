"""A player is told what is ranked beforehand, at the moment that it matters, and at the end."""

from parlour import registry
from parlour.club.history import daily, halls, results
from parlour.club.people.devices import TERMINAL
from parlour.club.tables import lifecycle, remarks, store
from parlour.club.tables.session import Session
from parlour.club.tables.table import Seat
from parlour.web.render.scene import Viewer, scene_of
from parlour.web.render.screens import Address, render_scene
from tests.support.finished import finished


def sit(database, game, seed=None, **options):
    options, seats = registry.about(game).options(**options), [Seat("Ann", TERMINAL.id)]
    table = lifecycle.open_table(database, TERMINAL, game, options, seats, seed)
    return Session(database, table.id)


def test_what_would_cost_the_ranking_asks_first_and_only_once(database):
    session = sit(database, "kruze")
    assert session.submit(TERMINAL, 0, "roll") is None
    assert session.submit(TERMINAL, 0, "leave unsaved").question == (
        "The hall allows no redo, so the result would not be ranked. Go on?"
    )
    assert session.submit(TERMINAL, 0, "redo").question.endswith("would not be ranked.")
    assert session.table.position.state.players[0].redos == 0
    session.submit(TERMINAL, 0, "redo", confirmed=True)
    session.submit(TERMINAL, 0, "roll")
    assert "ranked" not in session.submit(TERMINAL, 0, "redo").question


def test_a_game_on_a_chosen_seed_has_no_ranking_to_lose(database):
    session = sit(database, "kruze", "chosen")
    session.submit(TERMINAL, 0, "roll")
    assert session.submit(TERMINAL, 0, "leave unsaved") is None


def test_restoring_statistics_asks_and_restoring_only_the_place_does_not(database):
    session = sit(database, "aclusl", pack="states")
    session.submit(TERMINAL, 0, "save 1")
    assert session.submit(TERMINAL, 0, "restore 1") is None
    assert "no restored score" in session.submit(TERMINAL, 0, "restore 1 with-stats").question


def test_handing_a_seat_to_a_bot_asks_only_where_there_is_a_ranking_to_lose(database):
    seats, options = (
        [Seat(name, TERMINAL.id) for name in ("Ann", "Ben")],
        registry.about("kruze").options(),
    )
    for seed in (None, "chosen"):
        table = lifecycle.open_table(database, TERMINAL, "kruze", options, seats, seed)
        page = render_scene(scene_of(table, Viewer(TERMINAL)), Address("", False, False))
        assert ('data-confirm="Let a bot play for Ben?' in page) == (seed is None)


def test_the_ending_says_why(database):
    session = sit(database, "aclusl", "chosen", pack="states")
    assert results.why_unranked(database, session.table) == ()
    session.play(TERMINAL, 0, "end")
    assert results.why_unranked(database, store.load(database, session.table.id)) == (
        "Not ranked: the deal could have been rehearsed.",
    )


def test_the_days_list_follows_the_halls_judgement(database):
    day, pay = daily.FIRST_DAY, {"takings": {"arrests": 90_000, "line_up": 0, "painting": 0}}
    for name, score, table in (
        ("Untimed", 90_000, {}),
        ("Minded", 80_000, {"clocks": True, "remark": '{"bot move": 1}'}),
        ("Timed", 70_000, {"clocks": True}),
    ):
        finished(database, "inspector", name, score=score, state=pay, daily=str(day), **table)
    assert [each.name for each in daily.board(database, "inspector", day)] == ["Timed", "Untimed"]


def test_the_help_that_format_1_stored_in_words_is_counted():
    assert remarks.counts("1,002 hints, 1 redo") == {"hint": 1002, "redo": 1}


def test_a_plug_ins_own_reason_is_given_with_the_names_of_those_it_touches(database, auction):
    seats = [Seat(name, TERMINAL.id) for name in ("Ann", "Ben")]
    options = registry.about("auction").options()
    table = lifecycle.open_table(database, TERMINAL, "auction", options, seats)
    session = Session(database, table.id)
    while (seat := session.table.to_act) is not None:
        session.play(TERMINAL, seat, f"bid {1 - seat}")
    assert results.why_unranked(database, session.table) == ("Not ranked for Ben: it won no lot.",)
    _, shared = halls.hall_of(database, "auction").divisions
    assert [[each.name for each in part] for part in (shared.ranked, shared.apart)] == [
        ["Ann"],
        ["Ben"],
    ]


def test_the_terminal_warns_and_says_why(cli):
    said = cli(
        "play",
        "aclusl",
        "--pack=states",
        "--plain",
        input="rules\nsave 1\nrestore 1 with-stats\nyes\nend\nyes\n",
    ).stdout
    for words in (
        "The hall of fame:\nThe best scores a puzzle",
        "so the result would not be ranked. Go on?",
        "Not ranked: the hall allows no restored score.",
    ):
        assert words in said
