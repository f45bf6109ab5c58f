"""A table to test at: a match, a library that keeps what it is told to, and a clock."""

import msgspec

from parlour.engine.effects import Keep
from parlour.engine.match import Match, Ruling
from parlour.games.aclusl.about import Options
from parlour.games.aclusl.game import GAME
from parlour.games.aclusl.rules.letters import VOWELS
from parlour.games.aclusl.rules.pack import BUNDLE, SHELF_KEY, Pack, Puzzle, bundle_key, cover_key
from parlour.games.aclusl.rules.wheel import REACTION_MS, WEDGE_MS, wedge_at
from tests.games.aclusl.letters import keys_of
from tests.games.aclusl.store.sheets import report_on

OWL = Puzzle("Owl", ("Big eyes", "Hunts at night", "Turns its head", "It hoots"))
NAMES = ("Tom", "Ralph", "Ada", "Bea", "Cy", "Di", "Ed", "Flo")


def pack_of(*puzzles, name="birds", mode="solution-only"):
    return Pack(name, name.title(), "Name the bird.", mode, puzzles)


def numbered(size, name="birds"):
    return pack_of(*(Puzzle(f"Owl {n}", OWL.clues) for n in range(size)), name=name)


def table_of(text, **options):
    """A table at the pack that this text is read as."""
    return Table(library=Library(report_on(text, "birds.csv").sound_pack()), **options)


class Library:
    def __init__(self, *packs):
        self.data, self.reads, self.covers = {}, [], {}
        for pack in packs:
            self.install(pack)

    def kept(self, key, seat=None):
        self.reads.append(key)
        return self.data.get((key, seat))

    def store(self, pack):
        cover = pack.cover()
        self.data[cover_key(cover.version), None] = msgspec.json.encode(cover)
        for first in range(0, cover.size, BUNDLE):
            bundle = msgspec.json.encode(pack.puzzles[first : first + BUNDLE])
            self.data[bundle_key(cover.version, first), None] = bundle
        return cover

    def install(self, pack):
        self.covers[pack.name] = self.store(pack)
        self.data[SHELF_KEY, None] = msgspec.json.encode(list(self.covers.values()))


class Table:
    def __init__(
        self, seats=1, puzzle=OWL, library=None, seed="x", clocks=True, fresh=True, **options
    ):
        self.library = library or Library(pack_of(puzzle))
        self.now, self.log, self.effects = 0, [], ()
        options = Options(**{"pack": "birds"} | options)
        self.match, step = Match.deal(
            GAME, options, NAMES[:seats], seed, clocks, self.library, not fresh
        )
        self._note(step)

    @property
    def view(self):
        return self.match.view()

    @property
    def solution(self):
        return self.match.state.board.texts[-1]

    def row(self, number=None):
        row = self.view.rows[self.view.current if number is None else number]
        return "".join(cell or "_" for cell in row.cells)

    def mark(self, letter):
        return self.view.alphabet[ord(letter) - ord("a")]

    def each(self, statistic):
        return [getattr(player, statistic) for player in self.view.players]

    def play(self, *lines, seat=None):
        """What is said of these lines."""
        first = len(self.log)
        for line in lines:
            self._note(self.match.play(line, seat, self.now))
        return self.said(first)

    def said(self, first=0):
        return " ".join(GAME.narrate(event, self.match.names) for event in self.log[first:])

    def spell(self):
        """Complete the row in play with no miss and no spin."""
        if self.view.phase == "spinning":
            self.play("solve")
        number = self.view.current
        left = keys_of(self.match.state.board.texts[number]) - keys_of(self.row())
        return self.play(*sorted(left - VOWELS), *sorted(left & VOWELS))

    def finish(self):
        while self.view.turn is not None:
            self.spell()

    def stop_on(self, wedge):
        wheel = self.view.wheel
        moments = range(REACTION_MS, 5_000, WEDGE_MS)
        moment = next(m for m in moments if wheel.layout[wedge_at(wheel, m)] == wedge)
        self.now = wheel.began + moment + 40
        return self.play(f"stop {moment}")

    def run_out(self):
        self.now = self.view.deadline
        return self.play(Ruling.EXPIRE)

    def _note(self, step):
        self.log += step.events
        self.effects = step.effects
        for effect in step.effects:
            if isinstance(effect, Keep):
                self.library.data[effect.key, effect.seat] = effect.data
