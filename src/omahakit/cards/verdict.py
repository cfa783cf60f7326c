"""A showdown in words and as JSON, the same for the command line and the pages."""

from omahakit.cards.showdown import Showdown, ShownHand
from omahakit.text import Text, say, worded


def showdown_fields(result: Showdown) -> dict[str, object]:
    return {
        "game": result.game.name,
        "board": result.board,
        "shares": [str(share) for share in result.shares],
        "winners": result.winners._asdict(),
        "players": [
            _player_fields(player) | {"outcome": outcome(result, number)}
            for number, player in enumerate(result.players)
        ],
        "remark": remark(result),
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


def outcome(result: Showdown, number: int) -> str:
    share = result.shares[number]
    if not share:
        return worded(say("verdict.loses"))
    won = say("verdict.wins") if share == 1 else say("verdict.wins_part", part=str(share))
    if not result.game.low:
        return worded(won)
    halves: list[Text] = [
        say(f"half.{half}") if len(side) == 1 else say(f"verdict.tied.{half}")
        for half, side in result.winners._asdict().items()
        if number in side
    ]
    return worded(say("verdict.with_halves", won=won, halves=halves))


def remark(result: Showdown) -> str | None:
    high, low = result.winners
    if not high:
        return worded(say("verdict.no_high"))
    if not result.players[high[0]].high.qualifies:
        if result.game.unqualified == "split":
            return worded(say("verdict.neither_split"))
        return worded(say("verdict.neither_high"))
    if result.game.low and not low:
        return worded(say("verdict.no_low"))
    return None
