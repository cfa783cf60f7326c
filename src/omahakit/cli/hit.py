"""`omaha hit`"""

import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from omahakit.cards.variants import get_variant
from omahakit.cli.options import AsJson, Dead, Game
from omahakit.cli.output import counted, percent, say
from omahakit.cli.progress import progress_bar

if TYPE_CHECKING:
    from omahakit.odds.hit import Hit, Part


def hit(
    text: Annotated[str, Argument(metavar="RANGE", help="Such as 15% or '15%:flop(set,wrap)'.")],
    board: Annotated[str, Option("--board", "-b", metavar="CARDS", help="A flop, turn or river.")],
    dead: Dead = "",
    game: Game = "omaha",
    as_json: AsJson = False,
) -> None:
    """Show a range's made hands and draws on a board as it lies."""
    from omahakit.odds.hit import board_hit
    from omahakit.odds.ranges import Range

    hands = Range(text, game, board)
    for hint in hands.hints:
        say(hint)
    with progress_bar("counted") as progress:
        result = board_hit(hands, board, dead=dead, progress=progress)
    print(json.dumps(asdict(result)) if as_json else "\n".join(_lines(result)))


def _lines(result: "Hit") -> Iterator[str]:
    title, board = get_variant(result.game).title, " ".join(result.board)
    yield f"{title}: {counted(result.hands, 'hand')} on {board}, as the board lies"
    sections = [list(_rows(parts)) for parts in (result.made, result.draws, [result.nuts])]
    width = max(len(name) for rows in sections for name, _ in rows)
    for rows in filter(None, sections):
        yield ""
        yield from (f"{name:<{width}}  {percent(p.share):>7}  {p.words}" for name, p in rows)


def _rows(parts: list["Part"], depth: int = 0) -> Iterator[tuple[str, "Part"]]:
    for part in parts:
        yield "  " * depth + part.name, part
        yield from _rows(part.parts, depth + 1)
