"""`omaha replay`"""

import json
import sys
from collections import Counter
from typing import Annotated

from typer import Exit, Option

from omahakit.cli.options import Histories
from omahakit.cli.output import counted


def replay(
    paths: Histories,
    as_json: Annotated[bool, Option("--json", help="Print a line of JSON for each hand.")] = False,
) -> None:
    """Check every action and payout in hand histories."""
    from omahakit.cli.files import FAILED, Reading, reason_of, stack_text
    from omahakit.history.replay import replay_hand

    counts: Counter[str] = Counter()
    reading = Reading(paths)
    for result in map(replay_hand, reading):
        counts[result.status] += 1
        if as_json:
            fields = {
                "file": str(reading.file),
                "hand": result.hand or None,
                "status": result.status,
                "reason": reason_of(result),
                "stacks": list(map(stack_text, result.stacks)) if result.stacks else None,
            }
            print(json.dumps(fields))
        else:
            print(reading.line(result))
    reading.check()
    if not as_json:
        summary = ", ".join(f"{count:,} {status}" for status, count in counts.most_common())
        print(f"{counted(counts.total(), 'hand')}: {summary}", file=sys.stderr)
    if FAILED & counts.keys():
        raise Exit(1)
