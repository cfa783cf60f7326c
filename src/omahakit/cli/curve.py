"""`omaha curve`"""

import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from omahakit.cards.variants import get_variant
from omahakit.cli.equity import say_hints
from omahakit.cli.options import AsJson, Board, Dead, Game
from omahakit.cli.output import columns, percent, say_compiling

if TYPE_CHECKING:
    from omahakit.odds.curves import Curves

_SHOWN = (100, 99, 95, 90, 80, 70, 60, 50, 40, 30, 20, 10, 0)


def curve(
    first: Annotated[str, Argument(metavar="FIRST", help="A range or a hand.")],
    second: Annotated[str, Argument(metavar="SECOND", help="The range or hand against it.")],
    board: Board = "",
    dead: Dead = "",
    game: Game = "omaha",
    seed: Annotated[int, Option(help="Another seed gives another sample.")] = 0,
    as_json: AsJson = False,
) -> None:
    """Show how equity is spread over two ranges, and who holds the nuts."""
    from omahakit.odds.compiling import on_compiling
    from omahakit.odds.curves import equity_curves

    say_hints([first, second], get_variant(game), board)
    with on_compiling(say_compiling):
        result = equity_curves([first, second], board, dead, game, seed=seed)
    print(json.dumps(asdict(result)) if as_json else "\n".join(_lines(result, first, second)))


def _lines(result: "Curves", first: str, second: str) -> Iterator[str]:
    board = " ".join(result.board)
    title = get_variant(result.game).title + (board and f" on {board}")
    yield f"{title}: each hand's equity, {'exact' if result.exact else 'sampled'}"
    yield ""
    rows = [["percentile", f"1. {first}", "such as", f"2. {second}", "such as"]]
    for at in _SHOWN:
        cells = [(f"{each.equities[at]:.1%}", each.hands[at]) for each in result.players]
        rows.append([str(at), *cells[0], *cells[1]])
    one, other = result.players
    for name, a, b in (("nuts", one.nuts, other.nuts), ("nut low", one.nut_low, other.nut_low)):
        if a is not None and b is not None:
            rows.append([f"{name} now", percent(a), "", percent(b), ""])
    yield from map(str.rstrip, columns(rows))
