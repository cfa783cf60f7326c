"""`omaha rate`"""

import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from omahakit.cards.variants import get_variant
from omahakit.cli.options import AsJson, Game
from omahakit.cli.output import say_compiling

if TYPE_CHECKING:
    from omahakit.odds.starting import Rating


def rate(
    hand: Annotated[list[str], Argument(metavar="HAND", help='As AsAhKsKh or "As Ah Ks Kh".')],
    game: Game = "omaha",
    as_json: AsJson = False,
) -> None:
    """Describe a starting hand, with its percentile and equity."""
    from omahakit.odds import compiling, rivals, starting

    hole = rivals.read_hand(hand, get_variant(game))
    if not compiling.is_compiled():
        say_compiling()
    rating = starting.rate(hole, game)
    print(json.dumps(asdict(rating)) if as_json else "\n".join(_lines(rating)))


def _lines(rating: "Rating") -> Iterator[str]:
    yield f"{' '.join(rating.hand)} in {get_variant(rating.game).title}"
    yield ""
    yield f"suits       {rating.suits}"
    yield f"pairs       {rating.pairs}"
    yield f"connected   {rating.connectedness}; can make {rating.straights} of the 10 straights"
    yield f"dangler     {rating.dangler or 'none'}"
    if rating.low:
        yield f"low         {rating.low}"
    if rating.top is not None:
        top = f"{max(rating.top, 0.01):.{2 if rating.top < 1 else 1}f}"
        yield f"percentile  {rating.percentile:.1f} (in the top {top}% at a full table)"
    yield ""
    yield "random hands  equity        fair share"
    for row in rating.equities:
        fair = 1 / (row.opponents + 1)
        yield f"{row.opponents:>12}  {row.equity:>5.1%} ±{row.error:.1%}  {fair:>11.1%}"
