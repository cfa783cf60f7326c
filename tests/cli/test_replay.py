import json

import pytest

from tests.history.samples import ACTIONS, phh, zipped
from tests.support.server import run_omaha


def write(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def test_json_has_a_line_for_each_hand(tmp_path):
    path = write(tmp_path / "night.phhs", f"[1]\n{phh()}[2]\n{phh(ACTIONS[:4])}[3]\nvariant='NT'")
    done = run_omaha("replay", path, "--json")
    first, *others = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, done.stderr) == (0, "")
    assert first == {
        "file": str(path),
        "hand": "1",
        "status": "ok",
        "reason": None,
        "stacks": ["49.75", "44.20", "46.15"],
    }
    assert [hand["status"] for hand in others] == ["unfinished", "skipped"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (phh().replace("1.75", "1.76"), "line 12: action 4, 'p3 cbr 1.76'"),
        (phh().replace("44.20", "44.30"), "p2 ends with 44.20, but the file has 44.30"),
        (phh() + phh(antes=None), "antes is missing"),
    ],
    ids=["illegal", "mismatch", "one hand unreadable"],
)
def test_a_hand_that_fails_gives_status_1(tmp_path, text, words):
    done = run_omaha("replay", write(tmp_path / "hand.phh", text))
    assert done.returncode == 1
    assert words in done.stdout


def test_a_folder_stands_for_the_histories_in_it(tmp_path):
    for name in ("a.phh", "march/b.txt", ".hidden/c.phh"):
        write(tmp_path / name, phh())
    write(tmp_path / "notes.txt", "Ben owes 5")
    with (tmp_path / "film.mp4").open("wb") as sparse:
        sparse.truncate(300_000_000)
    done = run_omaha("replay", tmp_path)
    assert (done.returncode, done.stderr) == (0, "2 hands: 2 ok\n")


def test_a_file_that_is_no_history_gives_status_2_after_the_others(tmp_path):
    files = write(tmp_path / "a.txt", "Ben owes 5"), write(tmp_path / "b.phh", phh())
    done = run_omaha("replay", *files, "--json")
    assert [json.loads(line)["status"] for line in done.stdout.splitlines()] == ["unreadable", "ok"]
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "a.txt: not a hand history" in done.stderr


@pytest.mark.parametrize(("name", "cause"), [("gone.phh", "no such file"), ("", "no hand histor")])
def test_nothing_to_read(tmp_path, name, cause):
    done = run_omaha("replay", tmp_path / name)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


@pytest.mark.parametrize(
    ("command", "summary"),
    [
        (["replay"], "2 hands: 1 unreadable, 1 ok"),
        (["stats"], "1 hand counted; left out: 1 unreadable"),
        (["convert", "--to", "phh"], "1 of 2 hands written"),
    ],
)
def test_a_broken_file_gives_status_1_among_good_ones_and_2_alone(tmp_path, command, summary):
    broken = write(tmp_path / "a.phh", phh(antes=None))
    write(tmp_path / "b.phh", phh())
    done = run_omaha(*command, tmp_path)
    assert (done.returncode, done.stderr.splitlines()[-1]) == (1, summary)
    done = run_omaha(*command, broken)
    assert done.returncode == 2
    assert done.stderr.splitlines()[-1].startswith(f"omaha: no hand could be read: {broken}")


def test_a_tilde_that_is_nobodys_home_is_part_of_the_name():
    done = run_omaha("replay", "~$night.csv")
    assert (done.returncode, done.stderr) == (2, "omaha: ~$night.csv: no such file or folder\n")


def test_a_zip_is_read_like_a_folder(tmp_path):
    files = {"march/a.phh": phh(), "b.phh": phh(antes=None), "notes.txt": "Ben owes 5"}
    (tmp_path / "all.zip").write_bytes(zipped(files))
    done = run_omaha("replay", tmp_path, "--json")
    hands = [(hand["file"], hand["status"]) for hand in map(json.loads, done.stdout.splitlines())]
    assert hands == [
        (str(tmp_path / "all.zip/b.phh"), "unreadable"),
        (str(tmp_path / "all.zip/march/a.phh"), "ok"),
    ]
    assert done.returncode == 1


def test_a_pattern_that_no_shell_filled_in(tmp_path):
    for name in ("a.txt", "[b].txt", "c.phh"):
        write(tmp_path / name, phh())
    done = run_omaha("replay", tmp_path / "*.txt", tmp_path / "[b].txt")
    assert (done.returncode, done.stderr) == (0, "3 hands: 3 ok\n")
    done = run_omaha("convert", tmp_path / "*.txt", "--to", "phh", "-o", tmp_path / "a.txt")
    assert "among the files to read" in done.stderr
