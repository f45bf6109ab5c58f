import pytest

from parlour.engine.dice import Dice
from parlour.engine.errors import GameOver, IllegalAction
from parlour.engine.match import Match
from parlour.games.kruze.about import Options
from parlour.games.kruze.game import GAME
from parlour.games.kruze.rules import year
from tests.games.kruze.staging import find, first, fresh, in_stretch, landed, me, roll, verbs
from tests.support.remarks import remark

GOING_BACK = pytest.mark.parametrize("back", ["redo", "leave unsaved"])


@GOING_BACK
def test_the_start_is_the_first_save(back):
    match = fresh()
    roll(match, 5)
    assert (match.view().saved_day, match.view().unsaved) == (1, True)
    match.play(back)
    player = me(match)
    assert (player.day, player.cash, player.rolls, player.redos) == (1, 1000, 1, 1)
    assert not match.view().unsaved


@pytest.mark.parametrize("save", ["save", "leave saved"])
def test_a_redo_brings_back_the_saved_day_cash_goods_and_chart(save):
    day, face, _ = find("good", lambda result: result.goods)
    match = landed(day)
    assert match.play(save).kind == "table"
    saved = me(match)
    assert (match.view().saved_day, match.view().unsaved) == (day, False)
    roll(match, face)
    roll(match, 8)
    assert match.play("redo").kind == "move"
    player = me(match)
    assert (player.day, player.phase, player.cash, player.goods) == (day, "special", 1000, ())
    assert (player.ledger, player.luckiest, player.rolls) == (saved.ledger, None, 2)


def test_the_dice_do_not_go_back():
    match, faces = fresh(), []
    for _ in range(12):
        faces.append(match.play("roll").events[0].face)
        match.play("redo")
    stream = Dice("staged").stream("move")
    assert faces == [stream.between(1, 8) for _ in faces]
    assert (me(match).rolls, me(match).redos) == (12, 12)


def test_a_saved_offer_of_the_transporter_is_the_same_offer():
    match = landed(first("plain", 6), months=-3)
    offer = match.view().offer
    for line in ("save", "ride", "redo"):
        match.play(line)
    assert (match.view().phase, match.view().offer) == ("transporter", offer)


@GOING_BACK
def test_tries_stay_spent(back):
    match = in_stretch()
    match.play("save")
    for _ in range(9):
        roll(match, 1)
        match.play(back)
    roll(match, 1)
    assert (me(match).ending, me(match).rolls) == ("ten rolls", 70)


@GOING_BACK
def test_overshoots_stay_spent_even_from_a_save_before_the_stretch(back):
    match = fresh(day=year.day_of(12, 22))
    match.play("save")
    for spent in range(4):
        assert roll(match, 8)[1].tries_left == 10 - spent
        roll(match, 8)
        if spent < 3:
            match.play(back)
    assert me(match).ending == "seized"


@GOING_BACK
def test_a_game_that_has_ended_cannot_be_redone(back):
    match = landed(first("rent"), cash=1)
    assert not match.view().unsaved
    with pytest.raises(GameOver):
        match.play(back)


def test_with_nothing_unsaved_no_redo_is_counted():
    match = fresh()
    assert "redo" not in verbs(match)
    with pytest.raises(IllegalAction, match="nothing to redo"):
        match.play("redo")
    before = match.state
    match.play("leave unsaved")
    assert match.state == before


def test_a_redo_is_asked_about_first_and_shown_with_the_hints():
    match = in_stretch()
    assert GAME.confirmation(match.parse("redo"))
    assert remark(match) == ""
    match.play("save")
    match.play("hint")
    assert (remark(match), match.view().unsaved) == ("1 hint", False)
    roll(match, 1)
    match.play("hint")
    match.play("redo")
    assert remark(match) == "2 hints, 1 redo"
    assert match.view().hint is None


def test_bots_play_with_no_redo():
    match, _ = Match.deal(GAME, GAME.for_bots(Options()), ["Bot"], "bots")
    match.play("roll")
    assert not {"save", "redo"} & set(verbs(match))
    with pytest.raises(IllegalAction, match="no redo in this game"):
        match.play("redo")


def test_no_mix_of_saves_and_redos_strands_a_player_or_lowers_a_count():
    for number in range(60):
        match, dice = fresh(seed=str(number), day=300), Dice(str(number)).stream("mix")
        match.play("save")
        counts = (0, 0, 0, 0, 0)
        while match.outcome() is None:
            assert any(choice.kind == "move" for choice in match.choices())
            lines = [choice.example for choice in match.choices() if choice.verb != "concede"]
            match.play(dice.pick([*lines, lines[0], lines[0], "leave unsaved"]))
            p = me(match)
            before, counts = counts, (p.rolls, p.tries, p.overshoots, p.hints, p.redos)
            assert all(now >= then for now, then in zip(counts, before, strict=True))
            assert p.tries <= 10
            assert p.overshoots <= 4
