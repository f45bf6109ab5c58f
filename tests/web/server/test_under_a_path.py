"""`parlour serve --public-url` with a path. nginx refuses whatever strays from that path."""

from contextlib import closing
from types import SimpleNamespace

import httpx
import pytest
from playwright.sync_api import expect

from parlour import registry
from parlour.web.render.rooting import rooted
from tests.support.browsing import connected, follow, settled
from tests.support.serving import Client, ServerProcess, required
from tools import nginx
from tools.postgres import free_port

ROOT = "/Year-5/games"


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    program, https = required(nginx.find(), nginx.MISSING), free_port()
    url, home = f"https://127.0.0.1:{https}{ROOT}", tmp_path_factory.mktemp("home")
    flags = ["--port", "0", "--public-url", f"{url}/", "--database", f"sqlite:///{home}/parlour.db"]
    server = ServerProcess(home, *flags)
    try:
        with nginx.running(program, free_port(), https, server.port, ROOT):
            key = server.host_link.split("#")[1]
            yield SimpleNamespace(url=url, host_link=f"{url}/#{key}", server=server)
    finally:
        assert server.kill() == ""


@pytest.fixture
def host(proxied, open_page):
    page = open_page(proxied.host_link, ignore_https_errors=True)
    strays = []
    page.on("request", lambda r: r.url.startswith(proxied.url) or strays.append(r.url))
    yield page
    assert strays == []


def assert_links_keep_under_the_path(page):
    links = page.evaluate("""() => [...document.querySelectorAll("[href], [src], [action]")]
        .flatMap((each) => ["href", "src", "action"].map((name) => each.getAttribute(name)))""")
    assert [each for each in links if each and each[0] == "/" and not each.startswith(ROOT)] == []


def test_each_game_opens_and_a_move_is_made(proxied, host):
    for game in registry.shelf():
        host.goto(f"{proxied.url}/new/{game}")
        host.get_by_role("button", name="Play", exact=True).click()
        assert_links_keep_under_the_path(connected(host))
    host.locator("[data-line=roll]").click()
    settled(host)
    expect(host.locator("#stage")).to_have_attribute("data-move", "1")
    assert_links_keep_under_the_path(host)
    follow(host, "Parlour: back to the shelf")
    expect(host.locator(".bookmarks li")).to_have_count(len(registry.shelf()))


def test_the_pack_makers_scripts_find_their_way(proxied, host):
    host.goto(f"{proxied.url}/packs")
    host.locator("[data-start='/packs/template/draft']").click()
    host.wait_for_url(f"{proxied.url}/packs/edit?draft=*")
    expect(host.get_by_text("3 puzzles, ready to play")).to_be_visible()


@pytest.mark.parametrize("passed_on", [ROOT, ""])
def test_a_proxy_may_pass_the_path_on_or_take_it_off(proxied, passed_on):
    direct = f"http://127.0.0.1:{proxied.server.port}"
    with httpx.Client(base_url=direct + passed_on, trust_env=False) as client:
        assert client.post("/new/kruze").headers["location"].startswith(f"{ROOT}/table/")
        assert client.get("/daily/").headers["location"] == f"{direct}{ROOT}/daily"
        assert f'href="{ROOT}/"' in client.get("/nowhere").text
        lobby = client.post("/new/detective", data={"seat-1": "joining"}).headers["location"]
        assert f'href="{proxied.url}/join/' in client.get(lobby.removeprefix(ROOT)).text


def test_a_visit_to_the_bare_address_does_not_sign_the_host_out(proxied):
    with closing(Client(f"http://127.0.0.1:{proxied.server.port}", proxied.host_link)) as client:
        assert [client.get(path).status_code for path in ("/", f"{ROOT}/data")] == [200, 200]


@pytest.mark.parametrize("path", ["/a b", "/a/../b", "//a", '/a"b', "/a?b", "/é"])
def test_a_path_that_would_need_escaping_is_refused(cli, path):
    done = cli("serve", "--public-url", f"https://games.example{path}")
    assert (done.returncode, "Its path may have" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("kind", "text", "wanted"),
    [
        ("text/html", "<a href=\"/\"><img src='/a'>", "<a href=\"/r/\"><img src='/r/a'>"),
        ("text/html", '<a href="//a.example" data-key="/">href=&#34;/a', None),
        (
            "text/css",
            '@import "/static/a"; url(/static/b)',
            '@import "/r/static/a"; url(/r/static/b)',
        ),
        ("text/javascript", 'import "../static/a"; path.split("/")', None),
    ],
)
def test_only_the_parlours_own_paths_get_the_root(kind, text, wanted):
    assert rooted(text, "/r", kind) == (wanted or text)
