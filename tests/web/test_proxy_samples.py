"""The manual's nginx and Caddy samples, run by the real programs on loopback."""

import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from omahakit.web.routes.uploads import MOST_BYTES
from tests.history.samples import phh
from tests.support.client import COOKIE, Tab, eventually
from tests.support.uploads import post_files

MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"


def program(name):
    path = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"there is no {name} on PATH")
    return path


def sample(language, changes):
    (text,) = re.findall(rf"```{language}\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    return text


def nginx(folder, port, upstream):
    changes = {":8000": f":{upstream}", "443": f"127.0.0.1:{port}", "/etc/ssl/poker": str(folder)}
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; error_log stderr info; events {}"
        f"http {{ access_log /dev/stdout; {temporary} {sample('nginx', changes)} }}"
    )
    return [program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]


def caddy(folder, port, upstream):
    changes = {
        ":8000": f":{upstream}",
        # It must open no other port, and ask nobody for a certificate.
        "    log {": "admin off\nauto_https off\nlog {",
        "poker.example.org {": f"https://:{port} {{\nbind 127.0.0.1\ntls fullchain.pem privkey.pem",
    }
    (folder / "Caddyfile").write_text(sample("caddy", changes))
    return [program("caddy"), "run"]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running(proxy, folder, upstream):
    """Gives the proxy's port. All that it logs goes to `folder / "log"`."""
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=x -addext subjectAltName=IP:127.0.0.1"
    files = ["-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem"]
    subprocess.run([program("openssl"), *request.split(), *files], check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = proxy(folder, port, upstream)
    with (
        (folder / "log").open("ab") as log,
        subprocess.Popen(command, cwd=folder, env={"HOME": folder}, stdout=log, stderr=log) as run,
    ):
        try:
            eventually(lambda: run.poll() is not None or is_listening(port))
            assert run.poll() is None, (folder / "log").read_text()
            yield port
        finally:
            run.kill()


def test_nginx_leaves_it_to_the_server_to_refuse_an_upload():
    (megabytes,) = re.findall(r"client_max_body_size (\d+)m;", sample("nginx", {}))
    assert int(megabytes) << 20 > MOST_BYTES


@pytest.mark.parametrize("proxy", [nginx, caddy])
def test_a_sample_carries_play_and_a_large_upload_and_logs_no_link(own_server, tmp_path, proxy):
    server = own_server()
    with running(proxy, tmp_path, server.port) as port:
        trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        origin = f"https://127.0.0.1:{port}"
        with httpx.Client(
            base_url=origin, headers={"Origin": origin}, verify=trust, trust_env=False, timeout=60
        ) as http:
            made = http.post("/api/tables", json={"name": "Ann", "form": {}})
            assert "secure" in made.headers["set-cookie"].lower()
            link = made.json()["url"]
            with connect(
                f"wss://127.0.0.1:{port}{link}/socket",
                ssl=trust,
                origin=origin,
                additional_headers={"Cookie": f"{COOKIE}={http.cookies[COOKIE]}"},
                proxy=None,
                close_timeout=0.2,
            ) as table:
                assert Tab(table).you["host"]
            large = phh().encode().ljust(5 << 20)
            assert post_files(http, {"hand.phh": large}).status_code == 201
            server.stop()
            assert http.get(link, headers={"Referer": origin + link}).status_code == 502
    assert made.json()["id"] not in (tmp_path / "log").read_text()
