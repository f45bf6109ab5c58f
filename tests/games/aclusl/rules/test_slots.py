from parlour.games.aclusl.rules.pack import Puzzle
from tests.games.aclusl.tables import OWL, Library, Table, numbered, pack_of


def rest_of_the_pack(table):
    while table.view.phase != "choosing":
        yield table.solution
        table.play("next")


def test_restore_goes_on_in_todays_version_of_the_pack_and_says_so():
    library, done = Library(numbered(6)), []
    first = Table(library=library)
    for _ in range(3):
        done.append(first.solution)
        first.play("next")
    first.play("save")
    kept = [name for name in (f"Owl {n}" for n in range(8, -1, -1)) if name != done[0]]
    reworded = ("Large eyes", *OWL.clues[1:])
    library.install(today := pack_of(*(Puzzle(name, reworded) for name in kept)))
    assert "has changed" not in first.play("restore")
    later = Table(library=library)
    assert "Birds has changed" in later.play("restore")
    assert later.view.pack == today.cover()
    assert sorted(rest_of_the_pack(later)) == sorted(set(kept) - set(done))


def test_of_two_puzzles_with_one_solution_only_the_one_played_is_done():
    other = Puzzle("Owl", ("Big eyes", "b", "c", "d"))
    library = Library(pack_of(OWL))
    Table(library=library).play("next", "save")
    library.install(pack_of(other, OWL))
    later = Table(library=library)
    later.play("restore")
    assert (later.match.state.board.texts[:4], later.view.remaining) == (other.clues, 0)
