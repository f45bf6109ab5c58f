from itertools import permutations, product

from hypothesis import given, settings

from parlour.games.detective.rules.names import BY_SLUG, CATEGORIES, NUMBERS
from parlour.games.detective.rules.notebook import KnownCode, notebook
from tests.games.detective.disguise import conceivable, deal_for
from tests.games.detective.replaying import positions, replayed
from tests.games.detective.staging import staged, turn


def status(match, seat, slug):
    return notebook(match.view(seat)).status(BY_SLUG[slug])


def test_at_the_start_only_your_own_character_is_ruled_out():
    match = staged(3)
    assert [slug for slug in BY_SLUG if status(match, 0, slug) != "possible"] == ["madam-wicked"]
    assert notebook(match.view(0)).solutions == 9 * 8 * 9 * 9
    assert notebook(match.view(None)).solutions == 9**4


def test_a_level_one_answer_settles_each_part():
    match = staged()
    turn(match, "woods", "call jack dagger fame")
    book = notebook(match.view())
    assert [book.certain(category) for category in CATEGORIES] == [3, None, 2, None]
    assert (status(match, 0, "black-jack"), book.solutions) == ("ruled-out", 7 * 8)


def test_a_rivals_answer_tells_of_the_place_but_not_of_what_is_in_code():
    match = staged(2)
    turn(match, "woods", "call jack dagger fame")
    assert status(match, 1, "woods") == status(match, None, "woods") == "certain"
    assert status(match, 1, "dagger") == status(match, 1, "black-jack") == "possible"


def test_on_level_two_a_rivals_claims_are_read_together():
    match = staged(2, level=2)
    turn(match, "meadow", "call jack dagger fame")
    turn(match, "meadow")
    assert status(match, 1, "woods") == "possible"
    turn(match, "woods", "call jack dagger fame")
    assert status(match, 1, "woods") == "certain"


def test_a_moved_piece_shows_that_the_character_was_not_the_part_that_was_right():
    match = staged(2, level=2)
    turn(match, "woods", "call john dagger money")
    assert status(match, None, "woods") == "certain"


def test_only_the_caller_and_the_called_can_name_the_character_that_moved():
    match = staged(3)
    turn(match, "meadow", "call john axe fame")
    caller, called, third = (notebook(match.view(seat)) for seat in range(3))
    assert (caller.character_of(1), caller.player_of(6), third.character_of(1)) == (6, 1, None)
    assert called.codes == (KnownCode(0, "character", 7, fetches=1, number=6),)
    assert third.codes == (KnownCode(0, "character", 7, fetches=1, number=None),)
    assert status(match, 2, "long-john") == "possible"


def test_pieces_that_never_moved_leave_the_rival_one_character_to_be():
    match = staged(2, level=2)
    for name in ("shark", "sam", "jack", "colonel", "pigmalion", "king", "knight"):
        for line in ("move 1", f"call {name} dagger fame", "move 1", "pass"):
            match.play(line)
    assert notebook(match.view(0)).character_of(1) == 6
    assert status(match, 0, "long-john") == "ruled-out"


def test_a_rivals_code_is_named_once_you_have_found_the_same_thing():
    match = staged(2)
    turn(match, "meadow", "call jack dagger fame")
    turn(match, "meadow", "call jack dagger fame")
    assert notebook(match.view(1)).codes == (KnownCode(0, "weapon", 3, fetches=None, number=2),)


def worlds(view, seat, own_code=None):
    """By brute force, in `seat`'s codes: each solution, with each cast of rivals that fits."""
    turns = [each for each in view.turns if each.seat == seat and each.codes]
    rivals = [other for other in range(view.seats) if other != seat]
    casts = [
        dict(zip(codes, rivals, strict=True))
        for codes in permutations(set(NUMBERS) - {own_code}, len(rivals))
    ]
    casts = [c for c in casts if all(c.get(each.codes[0]) == each.summoned for each in turns)]

    def fits(solution, each):
        right = [a == b for a, b in zip(solution, (each.place, *each.codes), strict=True)]
        if view.level == 1:
            return right == [letter == "Y" for letter in each.answer]
        return sum(right) == each.answer.count("Y")

    return [
        (solution, cast)
        for solution in product(NUMBERS, repeat=4)
        if solution[1] != own_code and all(fits(solution, each) for each in turns)
        for cast in casts
        if solution[1] not in cast
    ]


@settings(derandomize=True, max_examples=30, deadline=None)
@given(positions(most_seats=3))
def test_the_notebook_agrees_with_brute_force(match):
    view = match.view(0)
    card, book = view.private.card, notebook(view)
    found = worlds(view, 0, card.code("character", view.private.character))
    for rival in range(1, view.seats):
        scenes = {solution[0] for solution, _ in worlds(view, rival)}
        found = [world for world in found if world[0][0] in scenes]
    solutions = {card.decode(place, codes).numbers for place, *codes in {s for s, _ in found}}
    assert book.solutions == len(solutions)
    for category, values in zip(CATEGORIES, zip(*solutions, strict=True), strict=True):
        assert set(book.possible[category]) == set(values)
    pairs = {pair for _, cast in found for pair in cast.items()}
    for rival in range(1, view.seats):
        may_be = {card.meaning("character", code) for code, seat in pairs if seat == rival}
        assert set(book.playing[rival]) == may_be


@settings(derandomize=True, max_examples=120, deadline=None)
@given(positions())
def test_the_notebook_never_rules_out_the_truth(match):
    setup = match.setup
    for seat in (None, *range(len(match.names))):
        book = notebook(match.view(seat))
        assert all(book.status(part) != "ruled-out" for part in setup.solution.items)
        assert all(map(tuple.__contains__, book.playing, setup.characters))
        truth = dict(zip(CATEGORIES, setup.solution.numbers, strict=True))
        for known in book.codes:
            meant = setup.cards[known.seat].meaning(known.category, known.code)
            guilty = known.fetches is None
            assert meant == (truth[known.category] if guilty else setup.characters[known.fetches])
            assert known.number in (None, meant)


@settings(derandomize=True, max_examples=25, deadline=None)
@given(positions())
def test_whatever_is_left_could_really_have_given_the_same_game(match):
    setup, state, dice = match.setup, match.state, match.bot_dice()
    solutions = conceivable(setup, state, 0)
    assert len(solutions) == notebook(match.view(0)).solutions
    for solution in {dice.pick(solutions) for _ in range(4)}:
        other = deal_for(solution, setup, state, 0, dice)
        assert replayed(other, state, 0) == replayed(setup, state, 0)
