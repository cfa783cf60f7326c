"""Small PHH hands."""

import io
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

REAL_HANDS = Path(__file__).parents[3] / "shared" / "hands" / "phh"
INPUTS = Path(__file__).parents[1] / "inputs"
needs_real_hands = pytest.mark.skipif(
    not REAL_HANDS.is_dir(), reason="the real hand histories are not beside this checkout"
)

DEAL = ["d dh p1 ????????", "d dh p2 KsKdJcTc", "d dh p3 ????????"]
ACTIONS = [
    *DEAL,
    "p3 cbr 1.75 # the pot", "p1 f", "p2 cc",
    "d db Kh9s4c", "p2 cbr 2.10", "p3 cc",
    "d db 2d", "p2 cc", "p3 cc",
    "d db 7h", "p2 cc", "p3 cc",
    "p2 sm -", "p3 sm AsAdJsTs",
]  # fmt: skip
FIELDS = {
    "variant": "'PO'",
    "antes": "[0, 0, 0]",
    "blinds_or_straddles": "[0.25, 0.50, 0]",
    "min_bet": "0.50",
    "starting_stacks": "[50, 40.10, 50]",
    "finishing_stacks": "[49.75, 44.20, 46.15]",
    "players": "['Zoë', 'Ben', 'Cy']",
}


def phh(actions=ACTIONS, **changes):
    """A hand with any fields changed, or left out with None. An action stands on each line."""
    fields = [
        f"{name} = {value}" for name, value in (FIELDS | changes).items() if value is not None
    ]
    return "\n".join([*fields, "actions = [", *[f"  {action!r}," for action in actions], "]", ""])


def zipped(files, method=ZIP_DEFLATED):
    packed = io.BytesIO()
    with ZipFile(packed, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()
