"""What a host who leaves the server running relies on: health, logs and a clean stop."""

import logging
import threading

import pexpect
import pytest

from parlour.club.db import settings
from parlour.club.errors import StoreError
from parlour.club.people import devices
from parlour.club.tables import store
from parlour.club.tables.session import Session
from parlour.web.routes import home as home_routes
from parlour.web.server import logs, network
from tests.support.serving import PARLOUR, PATIENCE, Server, eventually


@pytest.mark.on("postgres")
def test_health_follows_the_database(server, cluster):
    client = server.client()
    cluster.stop()
    try:
        answer, page = client.get("/health"), client.get("/")
    finally:
        cluster.start()
    assert (answer.status_code, answer.json()["status"]) == (503, "unavailable")
    assert (page.status_code, "cannot be reached" in page.text) == (503, True)
    assert cluster.password not in answer.text + page.text
    assert client.get("/health").json() == {"status": "ok"}


def test_a_database_that_hangs_is_not_healthy(server, monkeypatch):
    client, answered = server.client(), threading.Event()
    monkeypatch.setattr(home_routes, "HEALTH_SECONDS", 0.05)
    monkeypatch.setattr(settings, "get", lambda *_: answered.wait(PATIENCE))
    assert client.get("/health").status_code == 503
    answered.set()


def test_a_stop_answers_the_move_in_flight_and_ends_the_visits(database, monkeypatch):
    server, play, began = Server(database), Session.play, threading.Event()
    winding_down, wind_down = threading.Event(), server.hub.wind_down

    def slowly(*arguments):
        began.set()
        winding_down.wait(PATIENCE)
        play(*arguments)

    monkeypatch.setattr(Session, "play", slowly)
    monkeypatch.setattr(server.hub, "wind_down", lambda: winding_down.set() or wind_down())
    client = server.client()
    table = client.open_table("diamond")
    screen = client.sit(table)
    screen.socket.send('{"type": "play", "id": "a", "seat": 0, "move": 0, "line": "ask troll 13"}')
    assert began.wait(PATIENCE)
    server.stop()
    assert screen.reply()["type"] == "done"
    server.close()
    stored = store.load(database, table.split("/")[-1])
    assert (stored.move, stored.visitors, stored.clock.since) == (1, (), None)


def test_output_that_is_the_log_has_no_key_but_the_terminal_does(database, cli, tmp_path):
    log, key = tmp_path / "log", devices.host_key(database)
    script = f'exec "$@" serve --no-browser --port 0 > {log} 2>&1'
    with pexpect.spawn("sh", ["-c", script, "sh", *PARLOUR], timeout=PATIENCE) as terminal:
        terminal.expect(f"http://[0-9.:]+/#key={key}")
        eventually(lambda: "Ctrl-C" in log.read_text())
        assert cli("serve", "--link").stdout == f"{terminal.after.decode()}\n"
    assert key not in log.read_text()
    assert "parlour serve --link" in log.read_text()


def test_no_link_keeps_the_key_out_of_a_pipe(serve):
    assert "key" not in serve("--port", 0, "--no-link").said


def test_behind_a_proxy_a_busy_port_does_not_give_way(cli):
    with network.listen(network.LOOPBACK, 0) as busy:
        done = cli("--port", busy.getsockname()[1], "--public-url", "https://games.example")
    assert (done.returncode, "Another program" in done.stderr) == (1, True)


def record(message, *arguments, error=None, level=logging.ERROR):
    info = error and (type(error), error, error.__traceback__)
    return logging.LogRecord("parlour.web", level, "", 0, message, arguments, info)


def test_the_log_tells_where_an_unforeseen_error_was_but_not_what_it_said(monkeypatch):
    secret = "the butler"
    with pytest.raises(KeyError) as raised:
        {}[secret]
    entry = record("Held up: %s", raised.value, error=raised.value)
    lines = logs.Discreet().format(entry).splitlines()
    assert lines[0].endswith("] Held up: KeyError")
    assert "test_running.py" in lines[2]
    assert secret not in str(lines)
    monkeypatch.setenv("PARLOUR_DEBUG", "1")
    assert secret in logs.Discreet().format(entry)


def test_the_log_has_the_stores_trouble_on_one_plain_line():
    line = logs.Discreet().format(record("%s", StoreError("The disk\n\x1b[31mis full.")))
    assert line.endswith("] The disk??[31mis full.")


def test_one_outage_is_logged_once_and_so_is_the_next():
    down, up = record("Down."), record("Up.", level=logging.INFO)
    passed = list(filter(logs.Unrepeated().filter, [down, down, up, down, down]))
    assert passed == [down, up, down]
