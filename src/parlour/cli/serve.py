"""`parlour serve`."""

import re
from ipaddress import ip_network
from typing import Annotated
from urllib.parse import urlsplit

import typer

from parlour.engine.errors import InvalidOption
from parlour.terminal.arguments import DatabaseUrl, database_at

_LOOPBACK = ("127.0.0.1", "::1")
_PATH = re.compile(r"(/[\w~-][\w.~-]*)*", re.ASCII)


def serve(
    host: Annotated[str, typer.Option(metavar="H", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="P", help="By default, the one used last time."),
    ] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let devices on this network in.")] = False,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the link.")] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address to put in links and QR codes.")
    ] = None,
    proxy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDRESS",
            help="Trust the forwarded headers of this address or network. "
            "With --public-url, the default is loopback.",
        ),
    ] = None,
    workers: Annotated[
        int, typer.Option(min=1, max=256, metavar="N", help="Processes. Above 1 needs PostgreSQL.")
    ] = 1,
    no_link: Annotated[
        bool, typer.Option("--no-link", help="Keep the host's link out of the output.")
    ] = False,
    link: Annotated[
        bool, typer.Option("--link", help="Print the host's link, and do not serve.")
    ] = False,
    database: DatabaseUrl = None,
) -> None:
    """Serve the games to browsers."""
    from parlour.club.people.devices import host_key
    from parlour.web.server import logs, process
    from parlour.web.server.listeners import Listeners

    public = _public(public_url) if public_url else None
    proxies = tuple(map(_network, proxy or (_LOOPBACK if public else ())))
    how = host, port, lan, not no_browser, public, proxies, not no_link
    with database_at(database) as opened:
        if link:
            own_url = Listeners(host, port or process.last_port(opened)).own_url
            print(f"{public or own_url}/#key={host_key(opened)}")
            return
        logs.start()
        if workers == 1:
            process.serve(opened, *how)
        else:
            from parlour.web.server import workers as several

            several.serve(opened, workers, *how)


def _network(text: str) -> str:
    try:
        return str(ip_network(text.strip(), strict=False))
    except ValueError:
        raise InvalidOption("--proxy is an address or a network, such as 10.0.0.0/24") from None


def _public(url: str) -> str:
    """`url` as a browser gives it in the Origin header, and then its path."""
    try:
        parts = urlsplit(url.strip())
        usual, path = {"http": 80, "https": 443}.get(parts.scheme), parts.path.rstrip("/")
        extras = parts.query or parts.fragment or parts.username
        if usual and parts.hostname and parts.port != 0 and _PATH.fullmatch(path) and not extras:
            return f"{parts.scheme}://{parts.netloc.lower().removesuffix(f':{usual}')}{path}"
    except ValueError:
        pass
    raise InvalidOption(
        "--public-url is an address such as https://games.example or https://school.example/games. "
        "Its path may have letters, digits and - _ . ~"
    )
