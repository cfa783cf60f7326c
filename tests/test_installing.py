"""What `make run` does on other people's machines, short of fetching anything."""

import ast
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from scripts import make_venv

ROOT = Path(__file__).parents[1]
INTEL_MAC = {"sys_platform": "darwin", "platform_machine": "x86_64"}
ARM_MAC = {"sys_platform": "darwin", "platform_machine": "arm64"}
LINUX = {"sys_platform": "linux", "platform_machine": "x86_64"}


def applying(lines, machine):
    found = [Requirement(line) for line in lines if not line.startswith("#")]
    return [each for each in found if not each.marker or each.marker.evaluate(machine)]


@pytest.mark.parametrize("machine", [INTEL_MAC, ARM_MAC, LINUX])
@pytest.mark.parametrize("python", ["3.11", "3.15"])
def test_each_machine_has_one_pin_for_each_dependency_and_it_is_allowed(machine, python):
    machine = machine | {"python_version": python}
    pins = applying((ROOT / "constraints.txt").read_text().splitlines(), machine)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for needed in applying(project["dependencies"], machine):
        name = needed.name.replace("-", "_")
        [[pin]] = [each.specifier for each in pins if each.name.lower() == name]
        assert pin.version in needed.specifier, name


@pytest.mark.parametrize(
    ("machine", "fault"),
    [
        ("3.9.6 Darwin arm64", "is Python 3.9.6, and omahakit needs 3.11 to 3.15"),
        ("3.11.0 Linux x86_64", ""),
        ("3.15.0rc2 Darwin arm64", ""),
        ("3.16.0 Windows AMD64", "is Python 3.16.0, and omahakit needs 3.11 to 3.15"),
        ("3.13.1 Darwin x86_64", ""),
        ("3.14.0 Darwin x86_64", "needs 3.11 to 3.13 on an Intel Mac"),
    ],
)
def test_a_python_without_wheels_is_refused(machine, fault):
    said = make_venv.version_fault(*machine.split())
    assert said.endswith(fault) and bool(said) == bool(fault)


def test_an_unfit_python_leaves_no_environment_and_a_broken_one_is_named(tmp_path):
    def refusal(*arguments):
        command = [sys.executable, make_venv.__file__, *arguments]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 1
        return done.stderr

    assert "does not run" in refusal(tmp_path / "python")
    assert not list(tmp_path.iterdir())
    (tmp_path / ".venv").mkdir()
    assert "Delete .venv" in refusal()


def hidden_types(kind):
    """The names in a class's annotations that are also its own fields or methods."""
    fields = [each for each in kind.body if isinstance(each, ast.AnnAssign)]
    methods = [each for each in kind.body if isinstance(each, ast.FunctionDef)]
    own = {each.target.id for each in fields} | {each.name for each in methods}
    hints = [each.annotation for each in fields]
    hints += [hint for each in methods for hint in (each.args, each.returns) if hint]
    return own & {x.id for hint in hints for x in ast.walk(hint) if isinstance(x, ast.Name)}


def test_no_class_hides_a_type_that_it_names():
    """From Python 3.14, annotations are read late, and `date: date` names the field itself."""
    assert hidden_types(ast.parse("class Night: date: date").body[0]) == {"date"}
    for path in (ROOT / "src").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            assert not (isinstance(node, ast.ClassDef) and hidden_types(node)), (path, node.name)
