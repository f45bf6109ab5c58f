"""Where the server can be reached: its own address, and the local network once that is opened."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

import uvicorn
from starlette.types import ASGIApp

from parlour.web import limits
from parlour.web.server import network


class Listener(uvicorn.Server):
    """One listening socket. The process has several, so none of them takes the signals."""

    def __init__(self, app: ASGIApp, sock: socket.socket, proxies: tuple[str, ...]) -> None:
        config = uvicorn.Config(
            app,
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=bool(proxies),
            forwarded_allow_ips=list(proxies),
            ws="websockets-sansio",
            # Only changed lines are sent. Compressing them would cost CPU, and memory a screen.
            ws_per_message_deflate=False,
            ws_max_size=limits.FRAME_BYTES,
            ws_ping_interval=limits.SILENT_SECONDS / 2,
            ws_ping_timeout=limits.SILENT_SECONDS / 2,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        self._serving = asyncio.create_task(self.serve([sock]))

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield

    async def close(self) -> None:
        while not (self.started or self._serving.done()):
            await asyncio.sleep(0.01)
        self.should_exit = True
        await self._serving


class Listeners:
    def __init__(
        self,
        host: str,
        port: int,
        public_url: str | None = None,
        proxies: tuple[str, ...] = (),
        is_shared: bool = False,
    ) -> None:
        self.host = host
        self.port = port
        self.public_url = public_url
        self.root = urlsplit(public_url or "").path
        """The path under which every page is, if the public address has one."""
        self.public_origin = public_url and public_url.removesuffix(self.root)
        self.proxies = proxies
        """The addresses whose word is taken for a client's own, and for its use of TLS."""
        self._is_shared = is_shared
        self.lan_address: str | None = None
        self._lan: Listener | None = None
        machine = socket.gethostname().lower()
        public = urlsplit(public_url or "").hostname
        self._names = {"localhost", host.lower(), machine, f"{machine}.local", public}
        self._every_address = network.lan_address() if network.is_wildcard(host) else None

    @property
    def own_url(self) -> str:
        """For a browser on this machine."""
        host = self.host
        if network.is_wildcard(host):
            host = "::1" if ":" in host else network.LOOPBACK
        return network.url_of(host, self.port) + self.root

    @property
    def guest_url(self) -> str | None:
        """For other devices; None while they cannot reach us."""
        if self.public_url:
            return self.public_url
        address = self.lan_address or self._every_address
        if not (address or network.is_loopback(self.host) or network.is_wildcard(self.host)):
            address = self.host
        return network.url_of(address, self.port) if address else None

    @property
    def has_switch(self) -> bool:
        """Whether opening to the network is still the host's to decide.

        Of several workers, only the one that served the lobby would hear of it.
        """
        return network.is_loopback(self.host) and not (self.public_url or self._is_shared)

    def answers_to(self, hostname: str) -> bool:
        """A stranger's site can point its own name at this machine, but not a bare address."""
        return network.is_address(hostname) or hostname.rstrip(".") in self._names

    def open_lan(self, app: ASGIApp) -> None:
        if not self._lan and network.is_loopback(self.host):
            self._lan = Listener(app, self.listen_to_lan(), self.proxies)

    def listen_to_lan(self) -> socket.socket:
        """Listen on the network's own address too: 0.0.0.0 cannot share a port with loopback."""
        address = network.lan_address()
        if address is None:
            raise network.CannotListen(
                "This computer is not on a network. Connect it to the Wi-Fi, then try again."
            )
        sock = network.listen(address, self.port)
        self.lan_address = address
        return sock

    async def close_lan(self) -> None:
        sock, self._lan, self.lan_address = self._lan, None, None
        if sock:
            await sock.close()
