"""`omaha replay`"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from omahakit.errors import OmahaError
from omahakit.history import replay as replaying
from omahakit.history.formats import NotAHistory
from omahakit.history.replay import Replay

_FAILED = {"mismatch", "illegal", "unreadable"}
# In a folder, other files that hold no history are passed over.
_SUFFIXES = (".phh", ".phhs")


def replay(
    paths: Annotated[
        list[Path], Argument(metavar="FILE...", help="PHH files. A folder stands for its files.")
    ],
    as_json: Annotated[bool, Option("--json", help="Print a line of JSON for each hand.")] = False,
) -> None:
    """Check every action and payout in hand histories."""
    files = [file for path in paths for file in _files(path.expanduser())]
    counts: Counter[str] = Counter()
    bad_files = []
    for file, named in files:
        statuses, fault = set(), ""
        for result in _replay_file(file, named):
            print(_json(file, result) if as_json else _line(file, result))
            counts[result.status] += 1
            statuses.add(result.status)
            fault = fault or f"{file}: {_reason(result)}"
        if statuses == {"unreadable"}:
            bad_files.append(fault)
    if not counts:
        raise OmahaError(f"no hand histories in {', '.join(map(str, paths))}")
    sys.stdout.flush()
    if bad_files:
        more = f" (and {len(bad_files) - 1} more unreadable)" if len(bad_files) > 1 else ""
        raise OmahaError(bad_files[0] + more)
    if not as_json:
        summary = ", ".join(f"{count} {status}" for status, count in counts.most_common())
        total = counts.total()
        print(f"{total} {'hand' if total == 1 else 'hands'}: {summary}", file=sys.stderr)
    if _FAILED & counts.keys():
        raise Exit(1)


def _files(path: Path) -> list[tuple[Path, bool]]:
    """Each file, and whether it is meant to be a history."""
    if not path.is_dir():
        if not path.exists():
            raise OmahaError(f"{path}: no such file or folder")
        return [(path, True)]
    return [
        (file, file.suffix.lower() in _SUFFIXES)
        for file in sorted(path.rglob("*"))
        if file.is_file() and not any(part[0] == "." for part in file.relative_to(path).parts)
    ]


def _replay_file(file: Path, named: bool) -> Iterator[Replay]:
    try:
        with file.open("rb") as stream:
            yield from replaying.replay(stream)
    except (OmahaError, OSError) as error:
        if named or not isinstance(error, NotAHistory):
            cause = getattr(error, "strerror", None) or str(error)
            yield Replay("", 0, "unreadable", cause)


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


def _line(file: Path, result: Replay) -> str:
    hand = f", hand {result.hand}" if result.hand else ""
    detail = _reason(result) or "stacks " + " ".join(map(_text, result.stacks or ()))
    line = f"{result.status:<10} {file}{hand}: {detail}"
    # A file's own text must not break the line or steer the terminal.
    return "".join(char if char.isprintable() else " " for char in line)
