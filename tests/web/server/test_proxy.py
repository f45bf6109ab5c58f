"""docs/nginx.conf, run as it stands but for its addresses and paths."""

import ssl
from contextlib import ExitStack
from types import SimpleNamespace

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from parlour.club.tables import codes
from tests.support.serving import Client, ServerProcess, required
from tools import nginx
from tools.postgres import free_port


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    program, http, https = required(nginx.find(), nginx.MISSING), free_port(), free_port()
    origin, home = f"https://{nginx.NAME}:{https}", tmp_path_factory.mktemp("home")
    flags = ["--port", "0", "--public-url", origin, "--database", f"sqlite:///{home}/parlour.db"]
    server = ServerProcess(home, *flags)
    try:
        with nginx.running(program, http, https, server.port) as folder:
            tls = ssl.create_default_context(cafile=folder / "fullchain.pem")
            url = f"https://127.0.0.1:{https}"
            yield SimpleNamespace(
                server=server, origin=origin, url=url, http=http, tls=tls, folder=folder
            )
    finally:
        assert server.kill() == ""


@pytest.fixture
def device(site):
    """A client at one of loopback's many addresses."""
    with ExitStack() as stack:

        def make(address="127.0.0.1", url=site.url, host_link=None):
            transport = httpx.HTTPTransport(verify=site.tls, local_address=address)
            client = Client(url, host_link, transport=transport)
            stack.callback(client.close)
            return client

        yield make


def guess(client, **headers):
    return client.get("/join/AAAAA", headers=headers).status_code


def test_a_game_is_played_over_tls_and_the_log_has_no_link(site, device):
    host = device(host_link=site.server.host_link)
    table = host.open_table("diamond")
    screen = host.sit(table, ssl=site.tls, origin=site.origin)
    assert (screen.play("ask troll 13")["type"], screen.number("move")) == ("done", 1)
    assert f"{site.origin}/join/" in host.get(host.open_table("detective", "here", "joining")).text
    assert f"{site.origin}/#key=" in site.server.said
    log = (site.folder / "parlour.log").read_text()
    assert ("POST 303" in log, table.split("/")[-1] in log) == (True, False)


def test_plain_http_leads_to_tls_where_the_cookie_is_secure(site, device):
    plain = httpx.get(f"http://127.0.0.1:{site.http}/join", trust_env=False)
    assert plain.headers["location"] == f"https://{nginx.NAME}/join"
    page = device().get("/", headers={"x-forwarded-proto": "http"})
    assert page.headers["set-cookie"].endswith("; Secure")
    assert "max-age" in page.headers["strict-transport-security"]


def test_only_the_public_name_is_answered_to(site, device):
    client = device()
    assert client.get("/", headers={"host": site.origin.split("//")[1]}).status_code == 200
    assert client.get("/", headers={"host": "rebound.example"}).status_code == 403


def test_another_site_or_this_one_without_tls_can_neither_post_nor_sit(site, device):
    client = device()
    table = client.open_table("diamond")
    for origin in ("https://other.example", site.url.replace("https", "http")):
        assert client.post("/new/diamond", headers={"origin": origin}).status_code == 403
        with pytest.raises(InvalidStatus):
            client.sit(table, ssl=site.tls, origin=origin)


def test_wrong_codes_count_against_the_clients_own_address_whatever_it_claims(device):
    guesser = device("127.0.0.7")
    for number in range(codes.WRONG_GUESSES):
        assert guess(guesser, **{"x-forwarded-for": f"192.0.2.{number}"}) == 404
    assert (guess(guesser), guess(device("127.0.0.8"))) == (429, 404)


def test_forwarded_headers_from_anybody_else_are_ignored(site, device):
    direct = device("127.0.0.9", site.server.url)
    page = direct.get("/", headers={"x-forwarded-proto": "https"})
    assert "Secure" not in page.headers["set-cookie"]
    claims = ({"x-forwarded-for": f"192.0.2.{n}"} for n in range(codes.WRONG_GUESSES + 1))
    assert [guess(direct, **claim) for claim in claims][-2:] == [404, 429]


def test_with_no_proxy_named_not_even_loopback_is_believed(server):
    page = server.client().get("/", headers={"x-forwarded-proto": "https"})
    assert "Secure" not in page.headers["set-cookie"]


def test_a_proxy_must_be_an_address(cli):
    done = cli("serve", "--proxy", "*")
    assert (done.returncode, "--proxy is an address" in done.stderr) == (2, True)
