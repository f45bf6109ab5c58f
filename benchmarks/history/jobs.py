"""One job on a parlour, by whichever release this process imports. It prints what that cost."""

import json
import re
import time
from contextlib import closing
from hashlib import sha256
from pathlib import Path

from sqlalchemy import select

from benchmarks import school
from parlour.club.db.database import Database
from parlour.club.db.opening import open_database
from parlour.club.db.schema import tables
from parlour.club.history.replay import Replay
from parlour.club.people.devices import TERMINAL
from parlour.club.transfer.exporting import export_file
from parlour.club.transfer.importing import import_file


def replays(database: Database, games: int) -> tuple[int, str]:
    """The number of frames in the earliest games, and a hash of all that they show."""
    query = select(tables.c.id).filter_by(status="ended").order_by(tables.c.updated_at)
    with database.read() as connection:
        ids = connection.scalars(query.limit(games)).all()
    digest, frames = sha256(), 0
    for table_id in ids:
        replay = Replay(database, table_id, TERMINAL)
        for frame in map(replay.frame, range(replay.last + 1)):
            shown = frame.position.state, frame.deed, frame.told, frame.secrets, frame.notes
            digest.update(repr(shown).encode())
            frames += 1
    return frames, digest.hexdigest()


def main(job: str, file: str, detail: str = "") -> None:
    began = time.perf_counter()
    answer: object = None
    with closing(open_database(f"sqlite:///{file}")) as database:
        if job != "open":
            began = time.perf_counter()
        match job:
            case "make":
                school.make(database, int(detail))
            case "export":
                answer = export_file(database, Path(detail), "").exported
            case "import":
                answer = import_file(database, Path(detail), "").imported
            case "replay":
                answer = replays(database, int(detail))
    peak = int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) * 1024
    cost = {"seconds": time.perf_counter() - began, "memory": peak, "answer": answer}
    print(json.dumps(cost))
