import tomllib

import pytest

from omahakit import replay
from tests.cli.test_replay import write
from tests.history.samples import INPUTS, phh
from tests.support.server import run_omaha


def test_one_hand_makes_a_phh_document_unless_the_name_says_phhs(tmp_path):
    path = write(tmp_path / "hand.phh", phh())
    done = run_omaha("convert", path, "--to", "phh")
    assert (done.returncode, done.stderr) == (0, "")
    assert tomllib.loads(done.stdout)["players"] == ["Zoë", "Ben", "Cy"]
    run_omaha("convert", path, "--to", "phh", "--output", tmp_path / "all.phhs")
    assert list(tomllib.loads((tmp_path / "all.phhs").read_text("utf-8"))) == ["1"]


def test_hands_left_out_are_reported_and_the_others_go_on(tmp_path):
    hands = [phh(), phh().replace("1.75", "1.76"), phh(_game="'seattle'", finishing_stacks=None)]
    path = write(tmp_path / "night.phhs", "".join([*hands, phh()]))
    done = run_omaha("convert", path, "--to", "pokerstars")
    assert done.returncode == 1
    assert [(hand.hand, hand.status) for hand in replay(done.stdout)] == [("1", "ok"), ("4", "ok")]
    illegal, refused, total = done.stderr.splitlines()
    assert f"{path}, hand 2: line 38: action 4, 'p3 cbr 1.76'" in illegal
    assert "hand 3: line 53: PokerStars text has no game like Seattle" in refused
    assert total == "2 of 4 hands written"


@pytest.mark.parametrize("source", ["hand.phh", "."])
def test_an_input_is_never_written_over(tmp_path, source):
    path = write(tmp_path / "hand.phh", phh())
    done = run_omaha("convert", tmp_path / source, "--to", "pokerstars", "--output", path)
    assert done.returncode == 2 and "among the files to read" in done.stderr
    assert path.read_text("utf-8") == phh()


def test_a_new_file_in_an_input_folder_is_not_read(tmp_path):
    for name in "az":
        write(tmp_path / f"{name}.phh", phh())
    done = run_omaha("convert", tmp_path, "--to", "phh", "--output", tmp_path / "m.phhs")
    assert done.returncode == 0
    assert len(list(replay((tmp_path / "m.phhs").read_bytes()))) == 2
    assert len(list(tmp_path.iterdir())) == 3


@pytest.mark.parametrize(("text", "to"), [("a letter", "phh"), (phh(), "csv")])
def test_bad_input_gives_status_2_and_leaves_the_output_alone(tmp_path, text, to):
    old = write(tmp_path / "old.txt", "kept")
    done = run_omaha("convert", write(tmp_path / "in.txt", text), "--to", to, "--output", old)
    assert done.returncode == 2 and done.stderr.splitlines()[-1].startswith("omaha: ")
    assert old.read_text() == "kept"


def test_what_fpdb_gets_wrong_is_said_once(tmp_path):
    (francs := tmp_path / "francs.phh").write_text(phh(currency="'CHF'") * 2, "utf-8")
    boards = INPUTS / "pokernow-bomb-pot-dead-button.csv"
    done = run_omaha("convert", francs, boards, INPUTS / "stars-rupees.txt", "--to", "pokerstars")
    assert (done.returncode, done.stdout.count("PokerStars Hand #")) == (0, 4)
    double, currency = done.stderr.splitlines()
    assert "double board" in double and "fpdb refuses hands in CHF" in currency
    assert run_omaha("convert", francs, boards, "--to", "phh").stderr == ""
