import signal
import socket
import subprocess
import sys

import pytest

from omahakit.web.addresses import lan_addresses
from tests.support.client import Browser
from tests.support.server import OMAHA, Server, clean_environment


def refusal(*arguments):
    """The one line with which `omaha serve` refuses to start."""
    done = subprocess.run(
        [*OMAHA, "serve", *map(str, arguments)],
        capture_output=True,
        text=True,
        timeout=60,
        env=clean_environment(),
    )
    assert (done.returncode, done.stdout) == (2, "")
    (line,) = done.stderr.splitlines()
    return line


def test_a_busy_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is in use" in refusal("--data", tmp_path, "--port", port)


@pytest.mark.parametrize(
    ("option", "value"), [("--port", "70000"), ("--pace", "nan"), ("--url", "poker.example.org")]
)
def test_a_bad_option_is_named(tmp_path, option, value):
    assert option in refusal("--data", tmp_path, option, value)


@pytest.mark.parametrize(
    ("bots", "words"),
    [(["gone:Bot"], "no module"), (["hard=tight"], "levels"), (["tight", "easy=caller"], "both")],
)
def test_a_bad_bot_is_refused_at_the_start(tmp_path, bots, words):
    assert words in refusal("--data", tmp_path, *(f"--bot={bot}" for bot in bots))


def test_a_file_is_no_data_folder(tmp_path):
    (tmp_path / "notes").touch()
    assert "notes is a file" in refusal("--data", tmp_path / "notes", "--port", 0)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send one process a Ctrl-C")
def test_a_second_server_is_refused_and_the_first_ends_quietly_at_ctrl_c(tmp_path):
    with Server(tmp_path, program=OMAHA) as server, Browser(server) as ann:
        tab = ann.visit(ann.create_table())
        assert "another server is using" in refusal("--data", tmp_path, "--port", 0)
        tab.do("chat", text="still here")
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(15) == 0
    assert not any(word in server.output for word in ("Traceback", "ERROR", "WARNING"))


def test_lan_prints_the_address_and_a_code_and_invites_by_it(tmp_path):
    if not lan_addresses():
        pytest.skip("this machine is on no network")
    with Server(tmp_path, args=["--lan"]) as server, Browser(server) as ann:
        address = f"http://{lan_addresses()[0]}:{server.port}"
        table_id = ann.create_table()
        invitation = ann.http.get(f"/api/tables/{table_id}/invite").json()
    assert invitation["url"] == f"{address}/t/{table_id}"
    assert address in server.output
    assert sum("█" in line for line in server.output.splitlines()) >= 12
