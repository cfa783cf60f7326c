import json
import signal
import subprocess
import sys

import pytest

from omahakit import OmahaError, solve
from omahakit.cli.solve_options import read_locks, read_sizes
from tests.support.server import run_omaha

SPOT = ["AA", "KQ", "--board", "Ks9d6h4c2s", "--pot", 100, "--stack", 400]


@pytest.fixture(autouse=True, scope="module")
def solution():
    return solve(["AA", "KQ"], "Ks9d6h4c2s", 100, 400, bets={0: [0.5], 1: [1]})


def test_it_gives_the_librarys_answer_and_opens_what_it_saved(solution, tmp_path):
    shown = ["--node", "check,100", "--hand", "AsAh9c9h"]
    sizes = ["--bets", "50%", "--bets", "second=1"]
    found = json.loads(
        run_omaha("solve", *SPOT, *sizes, *shown, "--save", tmp_path / "s", "--json").stdout
    )
    node = solution.node("check", 100)
    assert (found["values"], found["exploitability"]) == (solution.values, solution.exploitability)
    assert found["node"]["hands"]["AsAh9c9h"]["strategy"] == node.strategy("AsAh9c9h")
    lines = run_omaha("solve", "--open", tmp_path / "s", *shown).stdout.splitlines()
    assert lines[1].startswith(f"Exploitable for {solution.exploitability:.3%} of the pot, after")
    assert lines[5].split() == ["fold", "call", "raise", "to", "400"]
    assert lines[-1].split() == ["worth", *(f"{v:.2f}" for v in node.values("AsAh9c9h"))]


def test_a_slip_is_refused_before_a_long_solve():
    done = run_omaha("solve", "*", "*", "-b", "Kh9h4c2s", "--pot", 10, "--stack", 40, "--node", "7")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == "omaha: the moves at the start are check, 5, 10, not '7'\n"


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
def test_ctrl_c_gives_the_solution_so_far():
    spot = ["*", "*", "-b", "Kh9h4h2s7d", "--pot", "10", "--stack", "40", "--target", "1e-12"]
    command = [sys.executable, "-m", "omahakit", "solve", *spot, "--json"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as run:
        try:
            assert any("% solved" in line for line in run.stderr)
            run.send_signal(signal.SIGINT)
            found = json.loads(run.communicate(timeout=60)[0])
        finally:
            run.kill()
    assert run.returncode == 0 and not found["reached_target"]
    assert sum(found["values"]) == pytest.approx(10)


def test_the_narrowest_sizes_win():
    sizes = read_sizes("--bets", ["river:first=none", "turn=0.75", "first=1"], (0.5,))
    assert sizes == {
        "flop": {0: [1], 1: (0.5,)},
        "turn": {0: [0.75], 1: [0.75]},
        "river": {0: [], 1: (0.5,)},
    }
    for bad in (["rivr=1"], ["turn:river=1"], ["half"], ["1", "0.5"]):
        with pytest.raises(OmahaError, match="--bets"):
            read_sizes("--bets", bad, ())


def test_locks_are_read_for_ranges_and_for_all():
    locks = read_locks(["check,50=AA,KK=0,1,0", "check, 50=1,0,0", "=60%,40%"])
    assert locks == {("check", "50"): {"AA,KK": [0, 1, 0], "*": [1, 0, 0]}, (): {"*": [0.6, 0.4]}}
