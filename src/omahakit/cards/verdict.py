"""A showdown in words and as JSON, the same for the command line and the pages."""

from omahakit.cards.showdown import Showdown, ShownHand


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


def remark(result: Showdown) -> str | None:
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
