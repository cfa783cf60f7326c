"""Install the package into a clean environment outside the checkout, and use it there.

    .venv/bin/python -m scripts.check_install [wheel] [sdist] [git] [--lowest]

The wheel and the sdist are built from the working tree; `git` installs the last commit.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import tomllib
from contextlib import chdir
from pathlib import Path

from packaging.requirements import Requirement

from tests.history.samples import phh
from tests.support.client import Browser, check_or_call, whose_turn
from tests.support.server import UNTHROTTLED, Server, clean_environment

ROOT = Path(__file__).resolve().parents[1]
KINDS = ("wheel", "sdist", "git")


def run(*command: str | Path) -> str:
    done = subprocess.run(command, env=clean_environment(), capture_output=True, encoding="utf-8")
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def package(kind: str) -> str:
    if kind == "git":
        return f"git+{ROOT.as_uri()}"
    run(sys.executable, "-m", "build", f"--{kind}", "--outdir", "dist", ROOT)
    (built,) = Path("dist").resolve().iterdir()
    return str(built)


def lowest_versions() -> list[str]:
    """Each dependency, pinned at the least that pyproject.toml allows."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    stated = [*project["dependencies"], *project["optional-dependencies"]["postgresql"]]
    pins = []
    for needed in map(Requirement, stated):
        if needed.marker is None or needed.marker.evaluate():
            extras = f"[{','.join(needed.extras)}]" if needed.extras else ""
            least = [bound.version for bound in needed.specifier if bound.operator == ">="]
            pins += [f"{needed.name}{extras}=={version}" for version in least]
    return pins


def install(source: str, python: str, pins: list[str]) -> Path:
    """Returns the folder of the new environment's programs."""
    run(python, "-m", "venv", "env")
    programs = Path("env", "Scripts" if os.name == "nt" else "bin").resolve()
    # Without constraints.txt, as users install it.
    run(programs / "python", "-m", "pip", "install", "--no-compile", source, *pins)
    return programs


def check_files(programs: Path) -> None:
    where = "import omahakit; print(omahakit.__path__[0])"
    installed = Path(run(programs / "python", "-c", where).strip())
    assert installed.is_relative_to(programs.parent), f"omahakit came from {installed}"
    source = ROOT / "src" / "omahakit"
    names = run("git", "-C", source, "ls-files").splitlines()
    assert "py.typed" in names
    missing = [name for name in names if not (installed / name).is_file()]
    assert not missing, f"not installed: {missing}"


def check_equity(omaha: Path) -> None:
    exact = run(omaha, "equity", "AsAhKsKh", "JdTd9c8c")
    assert "61.48%" in exact, exact
    # A percent range reads the shipped order of starting hands.
    ranges = run(omaha, "equity", "15%", "*", "--trials", "20000", "--seed", "1", "--json")
    assert 0.55 < json.loads(ranges)["equities"][0] < 0.65, ranges


def check_import(omaha: Path) -> None:
    Path("hand.phh").write_text(phh(), "utf-8")
    run(omaha, "import", "hand.phh", "--data", "data")
    listed = run(omaha, "hands", "--data", "data", "--json")
    assert len(listed.splitlines()) == 1, listed


def check_solver(omaha: Path) -> None:
    spot = ["--board", "Kh9h4h2s7d", "--pot", "100", "--stack", "100"]
    solved = json.loads(run(omaha, "solve", "15%", "*", *spot, "--json"))
    assert 0 < solved["exploitability"] <= 0.005 and round(sum(solved["values"])) == 100, solved


def check_pages(browser: Browser) -> None:
    for path in ("/", "/new", "/study"):
        page = browser.http.get(path).raise_for_status().text
        assets = re.findall(r'"(/static/[^"]+)"', page)
        assert assets, page
        for asset in assets:
            browser.http.get(asset).raise_for_status()


def check_hand(ann: Browser, ben: Browser) -> None:
    table_id = ann.create_table("Ann")
    host, guest = tabs = [ann.visit(table_id), ben.visit(table_id)]
    guest.do("sit", name="Ben")
    whose_turn(tabs)
    # So that the result stays on the table.
    host.do("pause", paused=True)
    for _ in range(2 * 4):
        assert check_or_call(whose_turn(tabs))["type"] == "ok"
    view = host.wait_for(lambda view: view["hand"]["wins"])
    assert sum(win["amount"] for win in view["hand"]["wins"]) == 20, view


def check(kind: str, python: str, pins: list[str]) -> None:
    with tempfile.TemporaryDirectory(prefix="omahakit-") as folder, chdir(folder):
        programs = install(package(kind), python, pins)
        omaha = programs / "omaha"
        check_files(programs)
        check_equity(omaha)
        check_import(omaha)
        check_solver(omaha)
        server = Server("data", UNTHROTTLED, program=[omaha])
        with server, Browser(server) as ann, Browser(server) as ben:
            check_pages(ann)
            check_hand(ann, ben)
        assert "Traceback" not in server.output, server.output


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("kinds", nargs="*", help=f"any of {', '.join(KINDS)} (default: all)")
    parser.add_argument("--python", default=sys.executable, help="the Python to install into")
    parser.add_argument("--lowest", action="store_true", help="with the oldest dependencies")
    asked = parser.parse_args()
    if unknown := set(asked.kinds) - set(KINDS):
        parser.error(f"{', '.join(sorted(unknown))}: choose from {', '.join(KINDS)}")
    for name in ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE"):
        os.environ.pop(name, None)
    for kind in asked.kinds or KINDS:
        check(kind, asked.python, lowest_versions() if asked.lowest else [])
        print(f"{kind}: installs whole, answers equities, imports, solves and plays a hand")


if __name__ == "__main__":
    main()
