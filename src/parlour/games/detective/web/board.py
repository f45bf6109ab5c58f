"""The town, the players, and whose turn it is."""

from parlour.games.detective.rules import answers, names
from parlour.games.detective.rules.view import View
from parlour.games.detective.web import claims
from parlour.games.detective.web.standings import Knowledge, Standing
from parlour.web.render.scene import Scene
from parlour.web.render.stencils import Lines, Memory, Stencils, fill

_ART = Stencils("detective/board.html", game=names, answers=answers)
CASE, _TOWN, _PLACE, _PLAYERS, _WHEREABOUTS = map(
    _ART.shared, ("case", "town", "place", "players", "whereabouts")
)
_TURN, _NUMBER, _WATCHING, _TASK, _OPENING = map(
    _ART.shared, ("turn", "turn_number", "watching", "task", "opening")
)
_OCCUPANT, _PLAYER, _WHOSE, _ADVICE = map(_ART.own, ("occupant", "player", "whose_turn", "advice"))

_SCENE, _NOT_THE_SCENE = Standing("certain"), Standing("")


def town(scene: Scene, knowledge: Knowledge, memory: Memory) -> Lines:
    view: View = scene.view
    reachable, standings = view.reachable, knowledge.standings["place"]
    offers = dict.fromkeys(reachable if scene.is_my_turn else (), "other")
    if offers:
        offers[reachable[0]] = "first"
    if view.ending:
        guilty = view.ending.solution.place
        standings = tuple(_SCENE if n == guilty else _NOT_THE_SCENE for n in names.NUMBERS)
    pieces: dict[int, list[str]] = {}
    for chair, place in zip(scene.chairs, view.positions, strict=True):
        pieces.setdefault(place, []).extend(memory(_OCCUPANT, chair.number, chair.name))
    places: list[str] = []
    for number, standing in enumerate(standings, 1):
        before, after = _PLACE(number, standing, number in reachable, offers.get(number))
        places += before, *pieces.get(number, ()), after
    return fill(_TOWN(), places)


def players(scene: Scene, memory: Memory) -> Lines:
    view: View = scene.view
    rows: list[str] = []
    for seat, chair in enumerate(scene.chairs):
        who = "Bot" if chair.is_minded else "Away" if chair.is_away else ""
        if seat == scene.seat and not scene.is_shared:
            who = "You"
        where = _WHEREABOUTS(seat, who, view.limit - view.taken[seat], view.positions[seat])
        rows += fill(memory(_PLAYER, seat, chair.name, seat == view.to_act), where)
    return fill(_PLAYERS(len(scene.chairs)), rows)


def turn(scene: Scene, memory: Memory) -> Lines:
    view: View = scene.view
    seat, is_mine, is_shared = view.to_act or 0, scene.is_my_turn, scene.is_shared
    if view.private and view.private.hint and not is_shared:
        news = memory(_ADVICE, view.private.hint.text)
    else:
        news = claims.latest(scene, memory) if view.turns else _OPENING()
    return fill(
        _TURN(seat, is_mine, view.throw, view.level),
        memory(_WHOSE, "" if is_mine and not is_shared else scene.chairs[seat].name),
        _NUMBER(view.taken[seat] + 1, view.limit),
        _TASK(view.phase, view.taken[seat] == 0, is_shared)
        if is_mine
        else _WATCHING(view.phase, view.throw, view.positions[seat]),
        news,
    )
