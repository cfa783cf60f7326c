"""Shared code asks a table's Dealer and Format, and never what kind of table it is."""

import re
from pathlib import Path

import omahakit

SOURCE = Path(omahakit.__file__).parent
KIND = re.compile(r"\.plan\b|form\.kind|form\.tournament|game\.tournament|is_tournament|is_ledger")
# These read or describe the settings, store a tournament's events, or pick the two.
MAY_ASK = {"model/settings.py", "model/apply.py", "view/describe.py", "view/forms.py", "table.py"}


def test_only_a_tournaments_own_code_knows_of_one():
    table = SOURCE / "table"
    shared = [
        path
        for path in (*table.rglob("*.py"), *(SOURCE / "review").rglob("*.py"))
        if not {path.stem, path.parent.name} & {"tournament", "directed"}
        and path not in {table / name for name in MAY_ASK}
    ]
    assert len(shared) > 40
    assert [path.name for path in shared if KIND.search(path.read_text("utf-8"))] == []
