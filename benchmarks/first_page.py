"""From typing `omaha serve` until the home page has come, beside another version."""

import argparse
import os
import socket
import subprocess
import sys
import time
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil
from peer import AGAINST_HELP, ROOT, source_of

PATIENCE = 60


def first_page(source: Path, folder: str) -> tuple[float, float]:
    """Seconds by the clock, and of the processor."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [sys.executable, "-m", "omahakit", "serve", "--data", folder, "--port", str(port)]
    env = {name: value for name, value in os.environ.items() if not name.startswith("OMAHA_")}
    env |= {"PYTHONPATH": str(source), "PYTHONDONTWRITEBYTECODE": ""}
    start = time.perf_counter()
    server = psutil.Popen(command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        while time.perf_counter() < start + PATIENCE and server.poll() is None:
            connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
            try:
                connection.request("GET", "/")
                if connection.getresponse().status == 200:
                    return time.perf_counter() - start, sum(server.cpu_times()[:2])
            except ConnectionRefusedError:
                time.sleep(0.005)
            finally:
                connection.close()
        sys.exit(f"the server in {source} gave no page")
    finally:
        server.terminate()
        server.wait()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", default="3304b77", help=AGAINST_HELP)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--cpu-time", action="store_true", help="for a machine that is not quiet")
    options = parser.parse_args()
    with source_of(options.against) as peer:
        times: dict[tuple[str, Path], list[float]] = {}
        # The first round writes the bytecode, as an install does.
        for counts in (False, *[True] * options.rounds):
            for source in (ROOT / "src", peer):
                with TemporaryDirectory() as folder:
                    for case in ("A new data folder", "The same again"):
                        seconds = first_page(source, folder)[options.cpu_time]
                        times.setdefault((case, source), []).extend([seconds] * counts)
    for case in dict.fromkeys(case for case, _ in times):
        ours, theirs = (median(times[case, source]) for source in (ROOT / "src", peer))
        print(f"{case:20}{ours:6.2f} s, against {theirs:.2f} s: {ours / theirs:.2f}")


if __name__ == "__main__":
    main()
