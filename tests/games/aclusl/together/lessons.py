"""A small word list, and a room of clients that plays it."""

from parlour.club.tables import store
from parlour.club.tables.store import encode
from parlour.engine.match import Match
from parlour.games.aclusl.rules.pack import BUNDLE, Pack, Puzzle, bundle_key, cover_key
from parlour.games.aclusl.store import installed
from parlour.games.aclusl.together.about import Options
from parlour.games.aclusl.together.game import GAME

WORDS = {"necessary": "Needed", "rhythm": "The beat", "island": "Land in the sea"}
LIST = Pack(
    "week", "Week", "", "solution-only", tuple(Puzzle(w, (c,)) for w, c in WORDS.items()), True
)
QUIZ = Pack("quiz", "Quiz", "", "solution-only", (Puzzle("él", ("He",), ("el", "ella")),), True)


class Shelf:
    def __init__(self, pack):
        cover = pack.cover()
        self._kept = {
            cover_key(cover.version): cover,
            bundle_key(cover.version, 0): pack.puzzles[:BUNDLE],
        }

    def kept(self, key, seat=None):
        return encode(self._kept[key]).encode() if key in self._kept else None


def match_of(pack=LIST, seats=3, clocks=False, **options):
    options = Options(pack=pack.cover().version, shuffle=False, **options)
    names = [f"P{seat}" for seat in range(seats)]
    return Match.deal(GAME, options, names, "seed", clocks, Shelf(pack))[0]


def play(match, *lines):
    """A line for each seat that is waited for. Returns what the last was told."""
    for seat, line in zip(match.acting(), lines, strict=True):
        played = match.play(line if line == "pass" else f"answer {line}", seat)
    return played.text


class Room:
    """A host at the projector, and a phone for each name."""

    def __init__(self, database, new_client, *names, host=None, **options):
        installed.install(database, LIST)
        self.database, self._new_client, self.host = database, new_client, host or new_client()
        options = {"together": True, "pack": "week", "shuffle": False} | options
        form = {f"option-{name}": value for name, value in options.items()}
        self.path = self.host.open_table("aclusl", "empty", **form)
        self.id = self.path.rpartition("/")[2]
        self.door = f"/join/{self.table.code}"
        self.projector, self.devices, self.phones = self.host.sit(self.path, max_queue=None), {}, {}
        for name in names:
            self.join(name)

    @property
    def table(self):
        return store.load(self.database, self.id)

    def join(self, name):
        self.devices[name] = device = self._new_client()
        device.post(self.door, data={"name": name}).raise_for_status()
        self.phones[name] = device.sit(self.path, max_queue=None)
        return self.phones[name]

    def start(self):
        assert self.projector.arrange("start")["type"] == "done"
        for phone in self.phones.values():
            phone.wait_for('id="desk"')
        return self

    def answer(self, **texts):
        for name, text in texts.items():
            line = text if text == "pass" else f"answer {text}"
            assert self.phones[name].play(line, move=self.table.move)["type"] == "done"

    def steer(self, *lines):
        for line in lines:
            reply = self.projector.play(line, move=self.table.move, confirmed=True)
            assert reply["type"] == "done", reply
