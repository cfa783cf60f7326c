"""`omaha range`"""

import json
import sys
from math import comb
from typing import Annotated

from typer import Argument, Option

from omahakit.cli.options import AsJson, Board, Game
from omahakit.cli.output import say


def show_range(
    text: Annotated[
        str, Argument(metavar="EXPR", help="In single quotes, as 'AA$ds' or '15%!RR'.")
    ],
    game: Game = "omaha",
    board: Board = "",
    list_all: Annotated[bool, Option("--list", "-l", help="Print every hand.")] = False,
    as_json: AsJson = False,
) -> None:
    """Count the starting hands in a range, or list them."""
    from omahakit.odds.ranges import Range

    hands = Range(text, game, board)
    total = comb(52 - len(hands.board), hands.game.hole_cards)
    if as_json:
        fields = {
            "range": text,
            "game": hands.game.name,
            "count": len(hands),
            "total": total,
            "share": hands.share,
            "hints": hands.hints,
            "examples": hands.examples(),
        }
        if not list_all:
            print(json.dumps(fields))
            return
        # Streamed, since there may be twenty million.
        sys.stdout.write(json.dumps(fields).removesuffix("}") + ', "hands": [')
        sys.stdout.writelines(f'{", " if n else ""}"{hand}"' for n, hand in enumerate(hands))
        print("]}")
        return
    if list_all:
        sys.stdout.writelines(f"{hand}\n" for hand in hands)
    else:
        percent = f"{100 * hands.share:.{2 if hands.share >= 1e-4 or not hands else 6}f}%"
        print(f"{len(hands):,} of {total:,} hands in {hands.game.title} ({percent})")
        if hands:
            print("Such as", *hands.examples())
    for hint in hands.hints:
        say(hint)
