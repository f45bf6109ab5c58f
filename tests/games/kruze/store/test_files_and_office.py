"""The options menu's game files, and the Records Office."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from parlour import registry
from parlour.club.errors import Locked, MasterCodeNeeded, NotAllowed, NotFound, WrongCode
from parlour.club.history.records import records_of
from parlour.club.people import security
from parlour.club.people.devices import TERMINAL, Device
from parlour.club.tables import lifecycle, store
from parlour.club.tables.session import Session
from parlour.club.tables.table import Seat
from parlour.games.kruze.store import office
from parlour.games.kruze.store.files import GameFile, describe
from tests.games.kruze.years import completed_year
from tests.support.finishing import finish

PHONE = Device("phone")


@pytest.fixture
def ann(database):
    return GameFile(database, TERMINAL, "Ann")


def claim_of(database, name, score, **details):
    table_id = completed_year(database, name, score, **details)
    return office.claims(database, TERMINAL, table_id, name)[0]


def enter(database, name, score, **details):
    office.challenge(database, TERMINAL, claim_of(database, name, score, **details), name)


def listed(database, status="chicken", level=5):
    return [(each.name, each.points) for each in office.champions(database, status, level)]


def test_with_no_saved_game_a_new_one_is_the_only_way_to_play(ann):
    assert ann.file() is None
    for option in (ann.go_on, ann.reset, ann.delete):
        with pytest.raises(NotFound, match="Choose 4"):
            option()
    assert ann.new_game() == ann.go_on()


def test_switching_status_changes_the_next_game_only(database, ann):
    first = ann.new_game()
    assert (ann.switch_status(), GameFile(database, PHONE, "ann").status()) == (
        "gambler",
        "gambler",
    )
    assert store.load(database, first).options.status == "chicken"
    assert store.load(database, ann.new_game()).options.status == "gambler"
    assert store.load(database, first).status == "playing"


def test_a_reset_goes_back_to_january_1_on_a_new_deal(database, ann):
    played = Session(database, ann.new_game())
    played.play(TERMINAL, 0, "roll")
    assert describe(ann.file()) != "January 1, $1,000"
    ann.reset()
    assert describe(ann.file()) == "January 1, $1,000"
    assert ann.file().seed != played.table.seed
    assert store.load(database, played.table.id).status == "closed"


def test_deleting_the_game_file_leaves_its_place_in_the_list(database, ann):
    enter(database, "Ann", 40_000)
    ann.delete()
    assert ann.file() is None
    assert listed(database) == [("Ann", 40_000)]


def test_a_name_finds_its_game_on_any_device_but_no_name_finds_only_its_own(database, ann):
    table_id = ann.new_game()
    assert GameFile(database, PHONE, "ANN").go_on() == table_id
    Session(database, table_id).play(PHONE, 0, "roll")
    GameFile(database, TERMINAL, "Player").new_game()
    assert GameFile(database, PHONE, "Player").file() is None


def test_a_protected_name_has_no_menu_without_its_pin(database):
    phone = security.register(database, PHONE, "Ann", "4711")
    security.switch_on(database, TERMINAL, "open sesame")
    with pytest.raises(Locked):
        GameFile(database, TERMINAL, "Ann")
    assert GameFile(database, phone, "Ann").file() is None


def test_only_a_completed_game_can_challenge(database, ann):
    assert office.claims(database, TERMINAL, ann.new_game(), "Ann") == []
    assert office.claims(database, TERMINAL, completed_year(database, "Ann", 0), "Ann") == []


def test_each_status_and_level_has_a_list_of_its_own(database):
    enter(database, "Ann", 65_500)
    enter(database, "Bob", 65_501)
    enter(database, "Cy", 327_500, status="gambler")
    assert listed(database) == [("Ann", 65_500)]
    assert listed(database, level=4) == [("Bob", 1)]
    assert listed(database, "gambler", 1) == [("Cy", 65_500)]
    assert listed(database, "chicken", 1) == []


def test_a_list_keeps_ten_and_an_equal_score_does_not_displace_a_champion(database, clock):
    for number in range(1, 12):
        enter(database, f"P{number}", 1_000 * number)
    assert [name for name, _ in listed(database)] == [f"P{n}" for n in range(11, 1, -1)]
    assert claim_of(database, "Late", 5_000).place == 8
    with pytest.raises(NotAllowed, match="champions hold"):
        enter(database, "Late", 2_000)


def test_a_game_enters_once_even_from_two_tabs_or_after_its_list_is_deleted(database):
    claim = claim_of(database, "Ann", 9_000)

    def challenge(name):
        try:
            return office.challenge(database, TERMINAL, claim, name)
        except NotAllowed as refusal:
            return refusal.message

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(challenge, "ABCD")).count(None) == 1
    office.delete_list(database, TERMINAL, "chicken", 5, "")
    assert "already" in challenge("Ann")
    assert listed(database) == []


def test_players_who_finish_at_the_same_moment_all_get_their_place(database, clock):
    claims = [claim_of(database, name, 9_000) for name in "ABCD"]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda each: office.challenge(database, TERMINAL, each, each.name), claims))
    assert sorted(listed(database)) == [(name, 9_000) for name in "ABCD"]


def test_a_game_on_a_chosen_seed_is_kept_but_not_ranked(database):
    claim = claim_of(database, "Ann", 9_000, ranked=False)
    assert (claim.points, claim.standing) == (9_000, "unranked")
    with pytest.raises(NotAllowed, match="not ranked"):
        office.challenge(database, TERMINAL, claim, "Ann")


def test_hints_are_shown_beside_a_score_and_a_redo_keeps_it_off_the_list(database):
    enter(database, "Ann", 9_000, hints=2)
    with pytest.raises(NotAllowed, match="not ranked: the hall allows no redo"):
        enter(database, "Bob", 9_500, redos=1)
    (champion,) = office.champions(database, "chicken", 5)
    assert (champion.name, champion.remark) == ("Ann", "2 hints")


def test_somebody_elses_game_is_not_ours_to_enter(database):
    assert office.claims(database, PHONE, completed_year(database, "Ann", 9_000), "Bob") == []


def test_deleting_a_list_is_the_hosts_and_under_security_takes_the_master_code(database):
    enter(database, "Ann", 9_000)
    enter(database, "Bob", 70_000)
    with pytest.raises(NotAllowed, match="Only the host"):
        office.delete_list(database, PHONE, "chicken", 5, "")
    security.switch_on(database, TERMINAL, "open sesame")
    for code, refusal in (("", MasterCodeNeeded), ("let me in", WrongCode)):
        with pytest.raises(refusal):
            office.delete_list(database, TERMINAL, "chicken", 5, code)
    assert listed(database) == [("Ann", 9_000)]
    office.delete_list(database, TERMINAL, "chicken", 5, "open sesame")
    assert (listed(database), listed(database, level=4)) == ([], [("Bob", 4_500)])


@pytest.mark.parametrize("option", ["reset", "new_game", "delete"])
def test_a_finished_year_stays_in_the_records_and_can_still_be_entered(database, ann, option):
    table_id = completed_year(database, "Ann", 40_000)
    getattr(ann, option)()
    assert [each.table_id for each in records_of(database, TERMINAL, "Ann").finishes] == [table_id]
    file = ann.file()
    (claim,) = office.claims(database, PHONE, file and file.id, "Ann")
    office.challenge(database, PHONE, claim, "Ann")
    assert listed(database) == [("Ann", 40_000)]
    assert office.claims(database, PHONE, None, "Ann") == []


def test_a_race_can_be_entered_after_its_ending_has_been_left(database):
    seats, options = [Seat("Ann", PHONE.id), Seat(bot=1)], registry.about("kruze").options()
    table = lifecycle.open_table(database, PHONE, "kruze", options, seats)
    finish(database, table.id, PHONE)
    assert [claim.table_id for claim in office.claims(database, PHONE, None, "Ann")] == [table.id]
    assert office.claims(database, TERMINAL, None, "Bob") == []
