"""Costs that could grow with the night, at the usual size and at ten times it."""

import argparse
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from peer import AGAINST_HELP, ROOT, beside, source_of
from players import UNTHROTTLED, Server, report

from tests.support.client import Browser
from tests.support.server import clean_environment

HANDS, UNDOS = (300, 3000), (100, 1000)
# A table seats no more than ten.
PAID_PLACES = (3, 10)


def part(source: Path, *arguments: object) -> str:
    command = [sys.executable, Path(__file__).with_name("night_parts.py"), *map(str, arguments)]
    settings = clean_environment(PYTHONPATH=str(source))
    return subprocess.check_output(command, env=settings, text=True).strip()


def serving(source: Path, folder: str) -> Server:
    return Server(folder, UNTHROTTLED | {"PYTHONPATH": str(source)})


def opening(source: Path, hands: int) -> dict[str, float]:
    """A hand from the middle of the night, on a server that has just started; then others."""
    with TemporaryDirectory() as folder:
        short, night = (part(source, "night", folder, count) for count in (1, hands))
        with serving(source, folder) as server, Browser(server) as browser:

            def milliseconds(table_id: str, number: int) -> float:
                began = time.perf_counter()
                path = f"/api/tables/{table_id}/hands/{number}"
                browser.http.get(path, timeout=300).raise_for_status()
                return 1000 * (time.perf_counter() - began)

            # Whatever any first request costs is not the night's.
            milliseconds(short, 1)
            first, *later = (milliseconds(night, hands // 2 + 1 + 2 * n) for n in range(6))
    return {f"open_first_of_{hands}_ms": first, f"open_next_of_{hands}_ms": median(later)}


def undoing(source: Path, undos: int) -> dict[str, float]:
    """What that many undos in a row add to a ledger's events and snapshots."""
    with (
        TemporaryDirectory() as folder,
        serving(source, folder) as server,
        Browser(server) as browser,
    ):
        players = ["Ann", "Ben", "Cy"]
        tab = browser.visit(
            browser.create_table("", {"kind": "ledger"}, sit=False, players=players)
        )
        for step in range(undos):
            tab.do("fold" if step % 3 else "start_hand")
        before = stored_bytes(folder)
        for _ in range(undos):
            tab.do("undo")
        return {f"undos_{undos}_kb": (stored_bytes(folder) - before) / 1000}


def stored_bytes(folder: str) -> int:
    with closing(sqlite3.connect(Path(folder) / "omahakit.db")) as database:
        sizes = (f"SELECT total(length(body)) FROM {name}" for name in ("events", "snapshots"))
        return sum(int(database.execute(query).fetchone()[0]) for query in sizes)


def figures_of(source: Path) -> dict[str, float]:
    figures: dict[str, float] = {}
    for hands in HANDS:
        figures |= opening(source, hands)
    for undos in UNDOS:
        figures |= undoing(source, undos)
    for places in PAID_PLACES:
        figures[f"icm_{places}_places_ms"] = 1000 * float(part(source, "icm", places))
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="PATH-OR-COMMIT", help=AGAINST_HELP)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if options.against is None:
        figures: dict[str, object] = {
            name: round(value, 1) for name, value in figures_of(ROOT / "src").items()
        }
    else:
        with source_of(options.against) as peer:
            ours, theirs = figures_of(ROOT / "src"), figures_of(peer)
        figures = beside(ours, theirs)
    report(figures, as_json=options.json)


if __name__ == "__main__":
    main()
