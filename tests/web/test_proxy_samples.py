"""The nginx and Caddy files, and the tunnel's recipe, with real proxies on loopback."""

import os
import re
import shlex
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager

import httpx
import pytest
from websockets.sync.client import connect

from omahakit.web.routes.uploads import MOST_BYTES
from tests.history.samples import phh
from tests.support.client import COOKIE, Tab, eventually
from tests.support.recipes import DEPLOY, changed, recipe
from tests.support.server import Server
from tests.support.uploads import post_files

PUBLIC = "poker.example.org"


def program(name):
    path = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"there is no {name} on PATH")
    return path


def sample(name, changes):
    return changed((DEPLOY / name).read_text("utf-8"), changes)


def nginx(folder, port, upstream):
    changes = {":8000": f":{upstream}", "443": f"127.0.0.1:{port}", "/etc/ssl/poker": str(folder)}
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; error_log stderr info; events {}"
        f"http {{ access_log /dev/stdout; {temporary} {sample('nginx.conf', changes)} }}"
    )
    return [program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]


def caddy(folder, port, upstream, headers=""):
    changes = {
        ":8000}": f":{upstream}}} {headers}",
        # It must open no other port, and ask nobody for a certificate.
        "\tlog {": "admin off\nauto_https off\nlog {",
        f"{PUBLIC}}} {{": f"https://:{port}}} {{\nbind 127.0.0.1\ntls fullchain.pem privkey.pem",
    }
    (folder / "Caddyfile").write_text(sample("Caddyfile", changes))
    return [program("caddy"), "run"]


def tunnel(folder, port, upstream):
    """Stands in for one: it keeps the Host, and adds only the scheme and the visitor's address."""
    headers = "{\nheader_up -X-Forwarded-Host\nheader_up X-Forwarded-For {header.Visitor}\n}"
    return caddy(folder, port, upstream, headers)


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
    (megabytes,) = re.findall(r"client_max_body_size (\d+)m;", sample("nginx.conf", {}))
    assert int(megabytes) << 20 > MOST_BYTES


@contextmanager
def visiting(folder, port):
    """A client that takes the proxy on loopback for the public name."""
    trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
    headers = {"Host": PUBLIC, "Origin": f"https://{PUBLIC}", "Visitor": "192.0.2.1"}
    address = f"https://127.0.0.1:{port}"
    with httpx.Client(
        base_url=address, headers=headers, verify=trust, trust_env=False, timeout=60
    ) as http:
        yield http, trust


def play_and_upload(http, trust, password=""):
    """Gives the table's id."""
    made = http.post("/api/tables", json={"name": "Ann", "password": password})
    assert "secure" in made.headers["set-cookie"].lower()
    table_id = made.json()["id"]
    invitation = http.get(f"/api/tables/{table_id}/invite").json()
    assert invitation == {"url": f"https://{PUBLIC}/t/{table_id}", "reach": "internet"}
    with connect(
        f"wss://{PUBLIC}/t/{table_id}/socket",
        sock=socket.create_connection(("127.0.0.1", http.base_url.port)),
        ssl=trust,
        server_hostname="127.0.0.1",
        origin=http.headers["origin"],
        additional_headers={"Cookie": f"{COOKIE}={http.cookies[COOKIE]}"},
        proxy=None,
        close_timeout=0.2,
    ) as table:
        tab = Tab(table)
        assert tab.you["host"]
        tab.do("chat", text="hello")
    large = phh().encode().ljust(5 << 20)
    assert post_files(http, {"hand.phh": large}, password).status_code == 201
    return table_id


@pytest.mark.parametrize("proxy", [nginx, caddy])
def test_a_sample_carries_play_and_a_large_upload_and_logs_no_link(own_server, tmp_path, proxy):
    server = own_server()
    with running(proxy, tmp_path, server.port) as port, visiting(tmp_path, port) as (http, trust):
        link = f"/t/{play_and_upload(http, trust)}"
        server.stop()
        assert http.get(link, headers={"Referer": f"https://{PUBLIC}{link}"}).status_code == 502
    assert link[3:] not in (tmp_path / "log").read_text()


def test_the_tunnels_recipe_needs_no_url_and_tells_visitors_apart(tmp_path):
    serve, _ = recipe("A laptop and a tunnel")
    _, _, *flags = shlex.split(serve)
    password = flags[flags.index("--password") + 1]
    with (
        Server(tmp_path / "data", {"OMAHA_TABLES_PER_HOUR": "2"}, flags) as server,
        running(tunnel, tmp_path, server.port) as port,
        visiting(tmp_path, port) as (http, trust),
    ):
        assert http.post("/api/practice").status_code == 403
        play_and_upload(http, trust, password)
        for visitor, status in (("192.0.2.1", 429), ("192.0.2.2", 201)):
            made = http.post(
                "/api/practice", json={"password": password}, headers={"Visitor": visitor}
            )
            assert made.status_code == status
