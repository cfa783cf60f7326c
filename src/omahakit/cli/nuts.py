"""`omaha nuts`"""

import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

from typer import Option

from omahakit.cards.variants import get_variant
from omahakit.cli.options import AsJson, Dead, Game

if TYPE_CHECKING:
    from omahakit.odds.nuts import Rung, Standing

_WAYS_SHOWN = 4


def nuts(
    board: Annotated[str, Option("--board", "-b", metavar="CARDS", help="A flop, turn or river.")],
    hand: Annotated[
        str | None, Option("--hand", metavar="CARDS", help="Show where this hand stands.")
    ] = None,
    dead: Dead = "",
    game: Game = "omaha",
    top: Annotated[int, Option(min=1, help="How many hands to list. JSON has all.")] = 10,
    as_json: AsJson = False,
) -> None:
    """List the best hands on a board, and the cards that make them."""
    from omahakit.odds.nuts import nuts as find

    result = find(board, game, hand, dead=dead)
    if as_json:
        print(json.dumps(asdict(result)))
        return
    print(f"{get_variant(game).title} on {' '.join(result.board)}")
    for side, rungs, standing in (
        ("High", result.high, result.hand_high),
        ("Low", result.low, result.hand_low),
    ):
        if rungs:
            print("", side, *_ladder(rungs, top), sep="\n")
            if result.hand:
                print(f"{' '.join(result.hand)}: {_standing(standing)}")
        elif rungs is not None:
            print("\nNo low is possible on this board.")


def _ladder(rungs: list["Rung"], top: int) -> Iterator[str]:
    shown = [(number, rung) for number, rung in enumerate(rungs, 1) if number <= top or rung.held]
    width = max(len(rung.name) for _, rung in shown)
    for number, rung in shown:
        ways = ", ".join(rung.needs[:_WAYS_SHOWN])
        if len(rung.needs) > _WAYS_SHOWN:
            ways += f" and {len(rung.needs) - _WAYS_SHOWN} more"
        note = "  <- this hand" if rung.held else "" if rung.combos_left else "  (blocked)"
        if not rung.qualifies:
            note = f"  (does not qualify){note}"
        yield f"{number:>3}. {rung.name:<{width}}  {ways}{note}"


def _standing(standing: "Standing | None") -> str:
    if standing is None:
        return "no low"
    said = f"{standing.name} ({' '.join(standing.cards)}), {standing.label}"
    if standing.blocks:
        said += ", given the cards that it blocks"
    return said if standing.qualifies else f"{said}; it does not qualify"
