"""What can be run of the recipes without systemd or a container engine."""

import html
import json
import re
import shlex
import subprocess
import sys

from tests.support.client import Browser
from tests.support.recipes import DEPLOY, ROOT, changed, recipe
from tests.support.server import Server, clean_environment


def test_the_page_gives_the_manuals_commands(server, browser):
    page = browser(server).http.get("/hosting").text
    _, *shown = map(html.unescape, re.findall(r"<pre>(.*?)</pre>", page, re.DOTALL))
    laptop, rented, docker = map(recipe, ("A laptop and a tunnel", "A small VPS", "Docker"))
    assert shown == [*laptop, rented[0], docker[0]]


def test_the_files_that_the_vps_recipe_writes_start_a_room(tmp_path):
    for folder in ("systemd/system", "caddy"):
        (tmp_path / folder).mkdir(parents=True)
    of_the_system = ("apt-get", "python3", "/opt/", "useradd", "systemctl")
    lines = [
        line for line in recipe("A small VPS")[0].split("\n") if not line.startswith(of_the_system)
    ]
    script = changed("\n".join(lines), {"/etc/": f"{tmp_path}/", "=poker.example": "=den.example"})
    subprocess.run(["sh", "-ec", script], cwd=ROOT, check=True)
    assert "den.example.org} {" in (tmp_path / "caddy" / "Caddyfile").read_text()

    text = (tmp_path / "systemd" / "system" / "omahakit.service").read_text()
    unit = dict(re.findall(r"^(\w+)=(.*)", text, re.MULTILINE))
    assert unit["ExecStart"].endswith(f"/omaha serve --data /var/lib/{unit['StateDirectory']}")
    settings = tmp_path / unit["EnvironmentFile"].removeprefix("/etc/")
    assert settings.stat().st_mode & 0o077 == 0
    env = dict(line.split("=") for line in shlex.split(settings.read_text()))
    with Server(tmp_path / "data", env) as server, Browser(server) as ann:
        assert ann.http.post("/api/practice").status_code == 403
        invite = f"/api/tables/{ann.create_table(password='choose a password')}/invite"
        assert ann.http.get(invite).json()["url"].startswith("https://den.example.org/t/")


def test_the_images_health_check_tells_whether_the_room_is_up(own_server):
    (check,) = re.findall(r'CMD (\["python".*)', (ROOT / "Dockerfile").read_text())
    server = own_server()
    _, *arguments = json.loads(changed(check, {":8000": f":{server.port}"}))

    def is_healthy():
        env = clean_environment(no_proxy="127.0.0.1")
        return not subprocess.run(
            [sys.executable, *arguments], env=env, capture_output=True
        ).returncode

    assert is_healthy()
    server.stop()
    assert not is_healthy()


def test_the_files_set_only_variables_that_exist():
    text = "".join(file.read_text() for file in (ROOT / "Dockerfile", *DEPLOY.glob("[!.]*")))
    surface = (ROOT / "tests" / "public_surface.txt").read_text("utf-8")
    known = set(re.findall(r"command serve \$(\w+)", surface))
    assert set(re.findall(r"OMAHA_\w+", text)) - known == set()
