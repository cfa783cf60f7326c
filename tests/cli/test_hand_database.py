"""The commands of the hand database, each in a process of its own."""

import json
import signal
import subprocess
import time
from contextlib import contextmanager

from omahakit import Collection
from tests.collection.made import text, texts
from tests.support.server import OMAHA, UNTHROTTLED, Server, clean_environment, run_omaha


@contextmanager
def started(data, *arguments):
    command = [*OMAHA, *map(str, arguments), "--data", data]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=clean_environment(), text=True, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def omaha(data, *arguments):
    done = run_omaha(*arguments, "--data", data)
    return done.returncode, done.stdout, done.stderr


def test_files_are_listed_and_removed(tmp_path):
    with Collection.open(tmp_path) as hands:
        hands.add(*[(f"{at}.txt", text(at, at + 2)) for at in (0, 2, 4)])
    assert omaha(tmp_path, "files", "--remove", "1-2")[1] == "2 files and 4 hands removed\n"
    [file] = json.loads(omaha(tmp_path, "files", "--json")[1])["files"]
    assert (file["number"], file["name"], file["hands"]) == (3, "4.txt", 2)


def test_importing_beside_a_server_and_asking(tmp_path):
    data, file = tmp_path / "data", tmp_path / "a.txt"
    file.write_text(text(0, 30) + texts()[30].replace("collected $", "collected $1"))
    with Server(data, UNTHROTTLED) as server:
        status, out, errors = omaha(data, "import", file, "--json")
    imported = json.loads(out)
    assert imported.pop("link").startswith(f"{server.url}/hands/")
    assert (status, imported) == (1, {"added": 30, "repeated": 0, "left_out": {"mismatch": 1}})
    assert "mismatch   a.txt, hand 7000030: line " in errors

    filters = ("--position", "BTN", "--position", "co", "--not-all-in", "--json")
    kept, of_file = (json.loads(omaha(data, "stats", *f, *filters)[1]) for f in ([], [file]))
    assert kept == of_file and kept.keys() == {"hands", "left_out", "players"}
    rows = [*map(json.loads, omaha(data, "hands", "--sort", "-net", *filters)[1].splitlines())]
    assert len(rows) == kept["players"][0]["hands"] > 0
    assert sorted(rows, key=lambda row: -float(row["net"])) == rows
    assert omaha(data, "note", rows[0]["id"], "Well played", "--tags", "best")[0] == 0
    query = "SELECT id, tags FROM hands WHERE note <> ''"
    assert json.loads(omaha(data, "sql", query, "--json")[1])["rows"] == [[rows[0]["id"], ["best"]]]
    assert omaha(data, "report", "--by", "position", "--tag", "best")[1].count("\n") == 2
    assert "1 collection" in omaha(data, "storage")[1]


def test_bad_input_is_one_line_and_makes_no_database(tmp_path):
    for arguments, cause in [
        (["import", tmp_path / "gone"], "no such file"),
        (["stats"], "no hands have been imported"),
        (["hands", "--pot", "huge"], "pot: choose from"),
    ]:
        status, out, errors = omaha(tmp_path / "data", *arguments)
        assert (status, out, errors.count("\n")) == (2, "", 1) and cause in errors
    assert not list(tmp_path.iterdir())


def test_watching_adds_hands_as_they_are_written(tmp_path):
    folder = tmp_path / "site"
    folder.mkdir()
    with started(tmp_path / "data", "import", folder, "--watch", "--json") as process:
        assert json.loads(process.stdout.readline())["added"] == 0
        with (folder / "table.txt").open("w") as file:
            for piece in (texts()[0] + texts()[1][:300], texts()[1][300:]):
                file.write(piece)
                file.flush()
                news = json.loads(process.stdout.readline())
                assert (news["added"], news["left_out"]) == (1, {})
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
    with Collection.open(tmp_path / "data") as collection:
        assert (collection.hands().count, collection.faults()) == (2, [])


def test_a_kill_loses_nothing_doubles_nothing_and_leaves_no_process(tmp_path):
    data, folder = tmp_path / "data", tmp_path / "hands"
    folder.mkdir()
    # Large enough for several processes, and quick to read, since most of it is blank.
    for at in range(3):
        (folder / f"{at}.txt").write_text((" " * 60_000 + "\n").join(texts()[20 * at :][:20]))
    with started(data, "import", folder) as process:
        while process.poll() is None and not list(data.glob("hand-index/*/*/draft-*/hands.json")):
            time.sleep(0.005)
        # For those processes to start.
        time.sleep(0.3)
        process.kill()
        # The pipes close only when every process that it started has ended.
        process.communicate(timeout=60)
    imported = json.loads(omaha(data, "import", folder, "--json")[1])
    assert (imported["added"] + imported["repeated"], imported["left_out"]) == (60, {})
    with Collection.open(data) as collection:
        assert (collection.hands().count, collection.overview().left_out) == (60, {})
    assert not list(data.glob("hand-index/*/*/draft-*"))
