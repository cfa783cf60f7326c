"""`omaha showdown`"""

import json
from collections.abc import Iterator
from typing import Annotated

from typer import Argument, Option

from omahakit.cards import showdown as judging
from omahakit.cards.showdown import Showdown
from omahakit.cards.verdict import outcome, remark, showdown_fields
from omahakit.cli.options import AsJson, Game


def showdown(
    hands: Annotated[
        list[str],
        Argument(metavar="HAND", help='One for each player, as AhKcQdJs or "Ah Kc Qd Js".'),
    ],
    board: Annotated[str, Option("--board", "-b", metavar="CARDS", help="The five board cards.")],
    game: Game = "omaha",
    as_json: AsJson = False,
) -> None:
    """Say who wins, with which five cards, and why."""
    result = judging.showdown(hands, board, game)
    print(json.dumps(showdown_fields(result)) if as_json else "\n".join(_lines(result)))


def _lines(result: Showdown) -> Iterator[str]:
    yield f"{result.game.title} on {' '.join(result.board)}"
    for number, player in enumerate(result.players):
        yield ""
        yield f"{number + 1}. {' '.join(player.hole)}  {outcome(result, number)}"
        yield f"   high  {' '.join(player.high.cards)}  {player.high.name}"
        if player.low:
            yield f"   low   {' '.join(player.low.cards)}  {player.low.name}"
        elif result.game.low:
            yield "   low   none"
        yield from (f"   note  {reason}" for reason in player.why_not)
    if said := remark(result):
        yield from ("", said)
