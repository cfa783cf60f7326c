"""`omaha showdown`"""

import json
from collections.abc import Iterator
from typing import Annotated

from typer import Argument, Option

from omahakit.cards import showdown as judging
from omahakit.cards.showdown import Showdown, ShownHand


def showdown(
    hands: Annotated[
        list[str],
        Argument(metavar="HAND...", help='One for each player, as AhKcQdJs or "Ah Kc Qd Js".'),
    ],
    board: Annotated[str, Option("--board", "-b", help="The five board cards.")],
    game: Annotated[str, Option("--game", "-g", help="Such as plo8, big-o or boise.")] = "omaha",
    as_json: Annotated[bool, Option("--json", help="Print JSON.")] = False,
) -> None:
    """Say who wins, with which five cards, and why."""
    result = judging.showdown(hands, board, game)
    print(json.dumps(_fields(result)) if as_json else "\n".join(_lines(result)))


def _fields(result: Showdown) -> dict[str, object]:
    return {
        "game": result.game.name,
        "board": result.board,
        "shares": [str(share) for share in result.shares],
        "winners": result.winners._asdict(),
        "players": [_player_fields(player) for player in result.players],
    }


def _player_fields(player: ShownHand) -> dict[str, object]:
    high, low = player.high, player.low
    return {
        "hole": player.hole,
        "high": {
            "name": high.name,
            "cards": high.cards,
            "category": str(high.category),
            "qualifies": high.qualifies,
        },
        "low": low and {"name": low.name, "cards": low.cards},
        "share": str(player.share),
        "why_not": player.why_not,
    }


def _lines(result: Showdown) -> Iterator[str]:
    yield f"{result.game.title} on {' '.join(result.board)}"
    for number, player in enumerate(result.players):
        yield ""
        yield f"{number + 1}. {' '.join(player.hole)}  {_outcome(result, number)}"
        yield f"   high  {' '.join(player.high.cards)}  {player.high.name}"
        if player.low:
            yield f"   low   {' '.join(player.low.cards)}  {player.low.name}"
        elif result.game.low:
            yield "   low   none"
        yield from (f"   note  {reason}" for reason in player.why_not)
    if remark := _remark(result):
        yield from ("", remark)


def _outcome(result: Showdown, number: int) -> str:
    share = result.shares[number]
    if not share:
        return "loses"
    won = "wins the pot" if share == 1 else f"wins {share} of the pot"
    if not result.game.low:
        return won
    halves = [
        half if len(side) == 1 else f"tied {half}"
        for half, side in result.winners._asdict().items()
        if number in side
    ]
    return f"{won} ({' and '.join(halves)})"


def _remark(result: Showdown) -> str | None:
    high, low = result.winners
    if not high:
        return "No high qualifies, so low takes the whole pot."
    if not result.players[high[0]].high.qualifies:
        if result.game.unqualified == "split":
            return "Nobody qualifies, so the hands split the pot."
        return "Nobody qualifies, so the best high wins."
    if result.game.low and not low:
        return "Nobody has a low, so high takes the whole pot."
    return None
