import json

import pytest

from tests.history.samples import ACTIONS, phh
from tests.support.server import run_omaha


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "hand.phh").write_text(phh(), "utf-8")
    (tmp_path / "again.phhs").write_text(f"[1]\n{phh()}[2]\n{phh(ACTIONS[:4])}", "utf-16")
    return tmp_path


def test_a_line_for_each_player(folder):
    done = run_omaha("stats", folder)
    assert done.returncode == 0
    assert " ".join(done.stdout.splitlines()[1].split()) == "Ben 1 +4.10 +4.10 +820.0 100% 0% 1 1 0"
    assert "again.phhs, hand 2" in done.stderr
    assert done.stderr.endswith("1 hand counted; left out: 1 unfinished, 1 repeated\n")


def test_json_keeps_amounts_exact(folder):
    found = json.loads(run_omaha("stats", folder, "--player", "cy", "--json").stdout)
    (cy,) = found["players"]
    assert (found["hands"], cy["name"], cy["net"], cy["preflop_raises"]) == (1, "Cy", "-3.85", 1)


def test_a_failed_hand_gives_status_1(folder):
    (folder / "wrong.phh").write_text(phh(finishing_stacks="[1, 2, 3]"), "utf-8")
    done = run_omaha("stats", folder)
    assert (done.returncode, "1 mismatch" in done.stderr, "Ben" in done.stdout) == (1, True, True)


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [("--player", "Al", "nobody is called 'Al'"), ("--game", "plo8", "3 other game")],
)
def test_a_choice_that_leaves_nothing_is_refused(folder, option, value, cause):
    done = run_omaha("stats", folder, option, value)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_a_file_that_is_no_history_is_refused_in_one_line(tmp_path):
    (path := tmp_path / "empty.txt").touch()
    done = run_omaha("stats", path)
    assert (done.returncode, done.stderr) == (2, f"omaha: {path}: the file is empty\n")


def test_money_in_no_named_currency_is_cash(tmp_path):
    (path := tmp_path / "hand.phh").write_text(phh(currency="'¤'"), "utf-8")
    assert run_omaha("stats", path).stdout.split()[0] == "cash"
