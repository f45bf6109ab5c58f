import asyncio
import os
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from parlour.club.db import settings
from parlour.web.server import network
from parlour.web.server import process as starting
from tests.support.serving import PARLOUR, Client, eventually


def test_a_killed_server_has_lost_no_acknowledged_move_and_comes_back_on_its_port(serve):
    first = serve("--port", 0)
    client = Client(first.url)
    table = client.open_table("diamond")
    screen = client.sit(table)
    for hour in range(13, 20):
        assert screen.play(f"ask troll {hour}", id=f"ask-{hour}")["type"] == "done"
    first.kill()

    second = serve()
    assert second.host_link == first.host_link
    screen = client.sit(table)
    assert screen.play("ask troll 19", id="ask-19", move=6)["type"] == "done"
    assert screen.number("move") == 7
    client.close()


def test_a_busy_port_gives_way_to_a_free_one(serve):
    with network.listen(network.LOOPBACK, 0) as busy:
        port = busy.getsockname()[1]
        server = serve("--port", port)
    assert server.port != port
    client = Client(server.url)
    assert client.get("/health").json() == {"status": "ok"}
    client.close()
    assert f"Port {port} is busy" in server.kill()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_cleanly_with_a_table_open(serve, number):
    server = serve("--port", 0)
    client = Client(server.url)
    client.sit(client.open_table("diamond"))
    server.process.send_signal(number)
    assert server.process.communicate(timeout=30) == ("", "")
    assert server.process.returncode == 0
    client.close()


@pytest.mark.parametrize(
    ("lan", "guests", "opens"), [(True, False, True), (False, True, True), (False, False, False)]
)
def test_the_network_is_opened_by_the_flag_or_for_guests_who_were_cut_off(
    database, monkeypatch, capsys, lan, guests, opens
):
    monkeypatch.setattr(network, "lan_address", lambda: "127.0.0.2")
    monkeypatch.setattr(starting.unfinished, "has_guests", lambda _database: guests)
    monkeypatch.setattr(starting, "_stopped", lambda: asyncio.sleep(0))
    settings.put(database, "lan", "127.0.0.2")
    with ThreadPoolExecutor(1) as thread:
        thread.submit(starting.serve, database, network.LOOPBACK, 0, lan, False, None).result()
    assert ("join at:\n  http://127.0.0.2:" in capsys.readouterr().out) == opens


def test_the_command_opens_the_hosts_link_in_the_browser(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}\n')
    browser.chmod(0o755)
    environment = os.environ | {"BROWSER": str(browser)}
    with subprocess.Popen(
        [*PARLOUR, "--port", "0"], env=environment, stdout=subprocess.PIPE
    ) as process:
        try:
            eventually(lambda: opened.exists() and "#key=" in opened.read_text())
        finally:
            process.terminate()
        assert opened.read_bytes() in process.stdout.read()
