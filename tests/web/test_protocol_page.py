"""The protocol's page in the manual stays true."""

import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

from omahakit.table import AnyCommand, View
from tests.support.server import clean_environment

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "protocol.md").read_text("utf-8")
MESSAGES = (DOCS / "reference" / "table-messages.md").read_text("utf-8")


def test_the_example_client_plays(server):
    (example,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    done = subprocess.run(
        [sys.executable, "-c", example, f"127.0.0.1:{server.port}"],
        capture_output=True,
        encoding="utf-8",
        timeout=30,
        env=clean_environment(no_proxy="127.0.0.1"),
    )
    assert done.returncode == 0, done.stderr
    assert "Hand 3" in done.stdout and re.search("Ann (folds|checks)", done.stdout)


def test_every_command_and_part_of_a_view_is_described():
    commands = [command.__struct_config__.tag for command in get_args(AnyCommand)]
    names = (*commands, *View.__struct_fields__)
    assert [name for name in names if f"`{name}`" not in MESSAGES] == []
