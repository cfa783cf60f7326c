"""Each folder here has the examples of a released manual, and what that version answered."""

import doctest
import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.stored.reading import narrowed
from tests.support.server import OMAHA, UNTHROTTLED, Server, clean_environment

HERE = Path(__file__).parent


def in_each_release(pattern):
    paths = sorted(HERE.glob(f"*/{pattern}"))
    assert paths, pattern
    return paths


def commands(name):
    return [
        pytest.param(path.parent, command, answer, id=f"{path.parent.name} {command}")
        for path in in_each_release(name)
        for command, answer in json.loads(path.read_text("utf-8")).items()
    ]


def run(*command, **options):
    env = clean_environment(no_proxy="127.0.0.1")
    done = subprocess.run(
        command, capture_output=True, encoding="utf-8", env=env, timeout=120, **options
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def answers(release, command, folder):
    shutil.copytree(release, folder, dirs_exist_ok=True)
    lines = run(*OMAHA, *shlex.split(command), "--json", cwd=folder).splitlines()
    return [json.loads(line) for line in lines]


@pytest.mark.parametrize("page", in_each_release("*.txt"), ids=lambda page: page.stem)
def test_the_library_examples_run(page, tmp_path, monkeypatch):
    if "bots.environment" in page.read_text("utf-8"):
        pytest.importorskip("pettingzoo")
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testfile(
        str(page), module_relative=False, optionflags=doctest.ELLIPSIS, encoding="utf-8"
    )
    assert tried and not failed


@pytest.mark.parametrize(("release", "command", "answer"), commands("answers.json"))
def test_a_command_answers_as_it_did(release, command, answer, tmp_path):
    assert narrowed(answers(release, command, tmp_path), answer) == answer


@pytest.mark.parametrize(("release", "command", "fields"), commands("sampled.json"))
def test_a_command_that_samples_has_the_fields_that_it_had(release, command, fields, tmp_path):
    (answer,) = answers(release, command, tmp_path)
    assert set(fields) <= set(answer)


@pytest.mark.parametrize("client", in_each_release("client.py"), ids=lambda path: path.parent.name)
def test_the_protocol_client_plays(client, tmp_path):
    with Server(tmp_path, UNTHROTTLED, program=OMAHA) as server:
        printed = run(sys.executable, client, f"127.0.0.1:{server.port}")
    assert "Hand 3" in printed and re.search("Ann (folds|checks)", printed)
