"""This machine's addresses, and sockets that listen on them."""

import errno
import os
import re
import socket
import sys
from contextlib import suppress
from functools import cache
from ipaddress import IPv4Address, ip_address

import ifaddr

from parlour.engine.errors import ParlourError
from parlour.engine.text import quoted
from parlour.web.server import routing

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8417
_OPEN_FILES = 65_536

# Adapters that a phone on the same Wi-Fi cannot reach. A VPN's may well have the default route.
_TUNNEL = re.compile(r"^(u?tun|tap|wg|ppp|ipsec|tailscale)|tunnel|vpn", re.I)
# Nor can it reach those of containers and virtual machines, unless they lead out of the machine.
_VIRTUAL = re.compile(r"docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtual|waydroid", re.I)


class CannotListen(ParlourError):
    code = "cannot_listen"


class PortBusy(CannotListen):
    pass


def lan_address() -> str | None:
    """The address at which other devices are likeliest to reach this machine."""
    return best_address(
        [
            (adapter.nice_name, address.ip)
            for adapter in ifaddr.get_adapters()
            for address in adapter.ips
            if isinstance(address.ip, str)
        ],
        routing.default_routes(),
    )


def best_address(adapters: list[tuple[str, str]], default_routes: list[str]) -> str | None:
    """The default route's. A network that leads nowhere else has none, and then names decide."""

    def rank(adapter: tuple[str, str]) -> tuple[int, ...]:
        name, address = adapter
        routes = (place for place, route in enumerate(default_routes) if route in adapter)
        return (
            bool(_TUNNEL.search(name)),
            next(routes, len(default_routes)),
            bool(_VIRTUAL.search(name)),
            not IPv4Address(address).is_private,
            not address.startswith("192.168."),
        )

    usable = [a for a in adapters if not (is_loopback(a[1]) or IPv4Address(a[1]).is_link_local)]
    return min(usable, key=rank)[1] if usable else None


def is_address(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True


@cache
def is_loopback(host: str) -> bool:
    return host == "localhost" or (is_address(host) and ip_address(host).is_loopback)


@cache
def is_wildcard(host: str) -> bool:
    return is_address(host) and ip_address(host).is_unspecified


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def allow_many_sockets() -> None:
    """Each screen is an open file, and a process commonly starts with leave for only 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        if 0 <= soft < most:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, TypeError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        if number == errno.EADDRINUSE:
            raise PortBusy(
                f"Another program is using port {port} on {host}. "
                "Stop it, or choose another with --port."
            ) from None
        reason = os.strerror(number) if number > 0 else "no such address"
        raise CannotListen(
            f"Parlour cannot listen on {quoted(host)}, port {port}: {reason}. "
            "Choose another with --host or --port."
        ) from None


def listen_on_any_port(host: str, port: int) -> socket.socket:
    """Listen on `port`, or on a free one if that is busy."""
    try:
        return listen(host, port)
    except PortBusy:
        return listen(host, 0)
