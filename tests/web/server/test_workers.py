import os
import signal
import sys

import pytest

from benchmarks.crashing.server import is_running, workers_of
from parlour.club.tables import store
from parlour.web.server import network
from parlour.web.server.listeners import Listeners
from tests.support.serving import Client, eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Workers are found in /proc.")


def test_sqlite_is_refused_with_the_reason(cli):
    done = cli("serve", "--workers", 2, "--port", 0)
    assert (done.returncode, done.stdout) == (2, "")
    assert "needs PostgreSQL: SQLite takes one write at a time" in done.stderr


@pytest.mark.on("postgres")
def test_dead_workers_are_replaced_and_all_stop_cleanly(database, cluster, serve):
    server = serve("--port", 0, "--workers", 2)
    first = workers_of(server.process.pid)
    assert len(first) == 2
    for pid in first:
        os.kill(pid, signal.SIGKILL)
    eventually(lambda: not any(map(is_running, first)))

    host = Client(server.url, server.host_link)
    table = host.open_table("detective", "here", "joining")
    lobby = host.sit(table)
    assert 'role="switch"' not in lobby.html
    assert lobby.arrange("open")["code"] == "not_allowed"

    eventually(lambda: len(workers_of(server.process.pid)) == 2)
    second = workers_of(server.process.pid)
    server.process.terminate()
    output, log = server.process.communicate(timeout=30)
    host.close()
    assert (server.process.returncode, output) == (0, "")
    assert [line.split("] ")[1] for line in log.splitlines()] == [
        "A worker ended, and is being replaced. Its status was -9."
    ]
    assert not any(map(is_running, second))
    assert store.load(database, table.split("/")[-1]).visitors == ()


def test_the_workers_share_one_door_to_the_network(monkeypatch):
    monkeypatch.setattr(network, "lan_address", lambda: "127.0.0.2")
    with network.listen(network.LOOPBACK, 0) as own:
        port = own.getsockname()[1]
        listeners = Listeners(network.LOOPBACK, port, is_shared=True)
        with listeners.listen_to_lan() as shared:
            assert shared.getsockname() == ("127.0.0.2", port)
    assert (listeners.guest_url, listeners.has_switch) == (f"http://127.0.0.2:{port}", False)
