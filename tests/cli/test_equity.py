import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import omahakit
from omahakit.odds.compiling import warm_up
from tests.support.server import run_omaha


@pytest.fixture(autouse=True, scope="module")
def compiled():
    warm_up()


def test_known_hands():
    done = run_omaha("equity", "A♠ A♥ K♠ K♥", "JdTd9c8c")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines() == [
        "Omaha: exact, 1,086,008 deals",
        "",
        "                equity",
        "1. A♠ A♥ K♠ K♥  61.48%",
        "2. JdTd9c8c     38.52%",
    ]


def test_json_has_the_librarys_answer_and_the_breakdowns():
    options = "-g plo8 -b 2c3d9h --trials 5000 --seed 1 --outcomes --categories --next-cards --json"
    found = json.loads(run_omaha("equity", "A2", "*", *options.split()).stdout)
    result = omahakit.equity(["A2", "*"], "2c3d9h", game="plo8", trials=5000, seed=1)
    for name in ("equities", "errors", "exact", "samples", "scoops", "quartered", "next_cards"):
        assert found[name] == getattr(result, name)
    assert sum(found["categories"][0].values()) == pytest.approx(1)


def test_impossible_ranges_get_one_line():
    done = run_omaha("equity", "AA", "AA", "AA")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "cannot be dealt together" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_a_long_run_shows_progress_and_stops_on_ctrl_c():
    command = [sys.executable, "-m", "omahakit", "equity", "*", "*", "--trials", str(10**12)]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        text=True,
        # A shell has its background jobs ignore the signal.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert process.stderr.readline() == "omaha: 0% dealt\n"
            process.send_signal(signal.SIGINT)
            assert (process.wait(10), process.stderr.read()) == (130, "")
        finally:
            process.kill()


def test_it_compiles_and_says_so_where_no_cache_can_be_written(tmp_path):
    package = tmp_path / "omahakit"
    source = Path(omahakit.__file__).parent
    shutil.copytree(source, package, ignore=shutil.ignore_patterns("__pycache__", "static"))
    # A file where a folder is needed stops even root.
    blocked = package / "odds" / "kernels" / "__pycache__"
    blocked.touch()
    places = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"), str(blocked))
    done = subprocess.run(
        [sys.executable, "-m", "omahakit", "equity", "AsAhKsKh", "JdTd9c8c"],
        env=os.environ | places | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert "61.48%" in done.stdout
    assert done.stderr.startswith("omaha: compiling") and done.stderr.count("\n") == 1
