"""Make .venv with a Python for which every pinned package has a wheel, or say what is missing.

    python3 scripts/make_venv.py [PYTHON]

With no PYTHON it tries this one, then others on the path. It must itself run on old Pythons.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

OLDEST, NEWEST = 11, 15
# Numba's last wheels for these.
NEWEST_ON_INTEL_MACS = 13

VENV = Path(".venv")
_DESCRIBE = "import platform as p; print(p.python_version(), p.system(), p.machine())"


def version_fault(version: str, system: str, machine: str) -> str:
    intel_mac = (system, machine) == ("Darwin", "x86_64")
    newest = NEWEST_ON_INTEL_MACS if intel_mac else NEWEST
    if (3, OLDEST) <= tuple(map(int, version.split(".")[:2])) <= (3, newest):
        return ""
    where = " on an Intel Mac" if intel_mac else ""
    return f"is Python {version}, and omahakit needs 3.{OLDEST} to 3.{newest}{where}"


def fault(python: str, module: str) -> str:
    """Why this Python will not do, or nothing if it will."""
    try:
        said = subprocess.check_output([python, "-c", _DESCRIBE], stderr=subprocess.DEVNULL)
        version, system, machine = said.decode().split()
    except (OSError, ValueError, subprocess.CalledProcessError):
        return "does not run as Python 3"
    wrong = version_fault(version, system, machine)
    if not wrong and subprocess.call([python, "-c", f"import {module}"], stderr=subprocess.DEVNULL):
        return f"lacks {module} (on Debian and Ubuntu, install python3-venv)"
    return wrong


def choose(asked: str) -> str:
    first = asked or sys.executable
    others = [] if asked else [f"python3.{minor}" for minor in range(NEWEST, OLDEST - 1, -1)]
    for python in (first, *others):
        if not fault(python, "ensurepip"):
            return python
    sys.exit(f"{first} {fault(first, 'ensurepip')}. To use another: make run PYTHON=/its/path")


def main(asked: str = "") -> None:
    if VENV.exists():
        python = str(VENV / ("Scripts" if os.name == "nt" else "bin") / "python")
        wrong = fault(python, "pip")
        if wrong:
            sys.exit(f"{python} {wrong}. Delete {VENV} and try again.")
        return
    python = choose(asked)
    try:
        subprocess.check_call([python, "-m", "venv", str(VENV)])
    except (subprocess.CalledProcessError, KeyboardInterrupt):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit(f"{VENV} was not made.")


if __name__ == "__main__":
    main(*sys.argv[1:])
