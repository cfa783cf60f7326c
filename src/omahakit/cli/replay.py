"""`omaha replay`"""

import json
import sys
from collections import Counter
from decimal import Decimal
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from omahakit.cli.files import hands_in
from omahakit.errors import OmahaError
from omahakit.history.replay import Replay, replay_hand

FAILED = {"mismatch", "illegal", "unreadable"}


def replay(
    paths: Annotated[
        list[Path], Argument(metavar="FILE...", help="Histories. A folder stands for its files.")
    ],
    as_json: Annotated[bool, Option("--json", help="Print a line of JSON for each hand.")] = False,
) -> None:
    """Check every action and payout in hand histories."""
    counts: Counter[str] = Counter()
    # The first fault of each file, for as long as it has given nothing but unreadable hands.
    faults: dict[Path, str | None] = {}
    for file, hand in hands_in(paths):
        result = replay_hand(hand)
        print(_json(file, result) if as_json else result_line(file, result))
        counts[result.status] += 1
        if result.status == "unreadable":
            faults.setdefault(file, f"{file}: {_reason(result)}")
        else:
            faults[file] = None
    bad_files = list(filter(None, faults.values()))
    sys.stdout.flush()
    if bad_files:
        more = f" (and {len(bad_files) - 1} more unreadable)" if len(bad_files) > 1 else ""
        raise OmahaError(bad_files[0] + more)
    if not as_json:
        summary = ", ".join(f"{count} {status}" for status, count in counts.most_common())
        total = counts.total()
        print(f"{total} {'hand' if total == 1 else 'hands'}: {summary}", file=sys.stderr)
    if FAILED & counts.keys():
        raise Exit(1)


def _reason(result: Replay) -> str | None:
    if result.reason and result.line:
        return f"line {result.line}: {result.reason}"
    return result.reason


def _text(stack: Decimal) -> str:
    return f"{stack:f}" if stack.is_finite() else "inf"


def _json(file: Path, result: Replay) -> str:
    return json.dumps(
        {
            "file": str(file),
            "hand": result.hand or None,
            "status": result.status,
            "reason": _reason(result),
            "stacks": result.stacks and list(map(_text, result.stacks)),
        }
    )


def result_line(file: Path, result: Replay) -> str:
    hand = f", hand {result.hand}" if result.hand else ""
    detail = _reason(result) or "stacks " + " ".join(map(_text, result.stacks or ()))
    line = f"{result.status:<10} {file}{hand}: {detail}"
    # A file's own text must not break the line or steer the terminal.
    return "".join(char if char.isprintable() else " " for char in line)
