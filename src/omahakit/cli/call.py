"""`omaha call`"""

import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from omahakit.amounts import parse_amount
from omahakit.cards.variants import get_variant
from omahakit.cli.equity import say_hints
from omahakit.cli.options import AsJson, Board, Dead, Game, SecondBoard, Seed
from omahakit.cli.output import percent, say_compiling

if TYPE_CHECKING:
    from omahakit.odds.calling import Call

_VERDICTS = {"call": "Call", "fold": "Fold", "close": "Too close to say"}


def call(
    hand: Annotated[str, Argument(metavar="HAND", help="Yours.")],
    against: Annotated[
        list[str], Argument(metavar="RANGE", help="The bettor's hand or range, and each caller's.")
    ],
    pot: Annotated[str, Option(metavar="AMOUNT", help="The pot before the bet.")],
    bet: Annotated[str, Option(metavar="AMOUNT", help="The bet to call.")],
    board: Board = "",
    second_board: SecondBoard = None,
    dead: Dead = "",
    game: Game = "omaha",
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Should I call? The price, the equity, and the gain or loss in chips."""
    from omahakit.odds.calling import Race, pot_odds, should_call
    from omahakit.odds.compiling import on_compiling
    from omahakit.odds.equity import equity
    from omahakit.odds.two_boards import two_board_equity

    hands, amounts = [hand, *against], [parse_amount(text, 2) / 100 for text in (pot, bet)]
    pot_odds(*amounts)
    say_hints(hands, get_variant(game), board)
    race: Race
    with on_compiling(say_compiling):
        if second_board is None:
            race = equity(hands, board, dead, game, seed=seed)
        else:
            race = two_board_equity(hands, board, second_board, dead, game, seed=seed)
    result = should_call(race, amounts[0], amounts[1])
    print(json.dumps(asdict(result)) if as_json else "\n".join(_lines(result)))


def _lines(result: "Call") -> Iterator[str]:
    change = f"{'loses' if result.gain < 0 else 'gains'} {abs(result.gain):,.2f}"
    error = "" if result.exact else f" (±{result.error:,.2f})"
    yield f"{_VERDICTS[result.verdict]}: a call {change}{error} on average."
    yield f"price   {round(result.odds, 2):g} to 1, which needs {percent(result.needed)}"
    yield f"equity  {percent(result.equity)} of a final pot of {result.final_pot:,.2f}"
    yield "This counts no more betting."
