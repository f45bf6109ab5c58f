"""Runs docs/nginx.conf on loopback, with a self-signed certificate."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

MISSING = "NO NGINX: the set-up behind a proxy is not tested. Install nginx and openssl."
NAME = "games.example"
SITE = Path(__file__).resolve().parent.parent / "docs" / "nginx.conf"
PATIENCE = 30

_AROUND_THE_SITE = """
daemon off;
master_process off;
pid nginx.pid;
error_log error.log;
http {
    access_log access.log;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    include site.conf;
}
"""


def find() -> str | None:
    if sys.platform == "win32" or not shutil.which("openssl"):
        return None
    return shutil.which("nginx", path=f"{os.environ.get('PATH', '')}:/usr/sbin")


@contextmanager
def running(program: str, http: int, https: int, upstream: int, path: str = "") -> Iterator[Path]:
    """Only addresses and paths are changed. Gives the folder of fullchain.pem and the logs."""
    with TemporaryDirectory(prefix="parlour-nginx-") as name:
        folder, site = Path(name), SITE.read_text("utf-8")
        for old, new in {
            "listen 80;": f"listen 127.0.0.1:{http};",
            "listen 443 ssl;": f"listen 127.0.0.1:{https} ssl;",
            "127.0.0.1:8417": f"127.0.0.1:{upstream}",
            "location / {": f"location {path}/ {{",
            "/etc/ssl/parlour": name,
            "/var/log/nginx": name,
        }.items():
            assert old in site, f"{SITE} no longer has {old}"
            site = site.replace(old, new)
        (folder / "site.conf").write_text(site)
        (folder / "nginx.conf").write_text(_room_for_a_crowd() + _AROUND_THE_SITE)
        _certify(folder)
        with subprocess.Popen([program, "-p", name, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
            try:
                _wait_for(nginx, https)
                yield folder
            finally:
                nginx.terminate()


def _room_for_a_crowd() -> str:
    page = SITE.with_name("crowd.md").read_text("utf-8")
    return "".join(re.findall(r"```nginx\n(.*?)```", page, re.S))


def _certify(folder: Path) -> None:
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 "
        f"-subj /CN={NAME} -addext subjectAltName=DNS:{NAME},IP:127.0.0.1 "
        "-keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)


def _wait_for(nginx: subprocess.Popen[bytes], port: int) -> None:
    give_up = time.monotonic() + PATIENCE
    while nginx.poll() is None and time.monotonic() < give_up:
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.02)
    raise RuntimeError("nginx did not start.")
