"""The short forms of `python -m benchmarks crashes`. A party checks that every table goes on."""

import sys
from contextlib import closing

import pytest

if sys.platform != "linux":
    pytest.skip("The server's processes are found in /proc.", allow_module_level=True)

from sqlalchemy import select

from benchmarks import crashes
from benchmarks.crashing.audit import FAULTS, audit
from benchmarks.crashing.disk import small_disk
from benchmarks.crashing.party import party
from parlour.club.db import steps
from parlour.club.db.opening import open_database
from parlour.club.db.schema import tables


@pytest.fixture(autouse=True)
def little_calm(monkeypatch):
    monkeypatch.setattr(crashes, "LONGEST_CALM", 1)


def assert_nothing_lost(guests):
    found = audit(guests)
    assert {fault: found[fault] for fault in FAULTS} == dict.fromkeys(FAULTS, 0)
    assert min(found["acknowledged"], found["bots' moves"], found["expiries"]) > 0


def test_killing_the_server_loses_nothing_and_the_audit_would_have_seen_it(tmp_path):
    with party(f"sqlite:///{tmp_path}/parlour.db") as guests:
        crashes.kill(guests, 2)
    assert_nothing_lost(guests)

    acknowledged = next(each for each in guests.requests if (each.reply or {})["type"] == "done")
    with closing(open_database(guests.server.database)) as database, database.write() as connection:
        for table_id in connection.scalars(select(tables.c.id)).all():
            for head in steps.heads(connection, table_id):
                if (head.request or "").endswith(f" {acknowledged.message['id']}"):
                    steps.forget_requests(connection, table_id, head.request)
    found = audit(guests)
    assert (found["missing"], found["doubled"]) == (1, 1)


def test_nor_does_killing_a_worker_all_of_them_or_the_parent_or_restarting_postgres(cluster):
    with party(cluster.new_database(), workers=2) as guests:
        crashes.kill(guests, 3)
        crashes.restart(guests, cluster, 1)
    assert_nothing_lost(guests)
    log = "".join(guests.server.log)
    assert ("cannot be reached" in log, "answers again" in log) == (True, True)
    assert cluster.password not in log


def test_a_full_disk_refuses_moves_in_words_and_play_resumes():
    with small_disk() as disk:
        with party(disk.url) as guests:
            crashes.fill(guests, disk, 1)
        assert_nothing_lost(guests)
    assert "is full" in "".join(guests.server.log)
