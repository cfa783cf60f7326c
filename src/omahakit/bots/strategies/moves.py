"""What any way of playing needs to know of a spot: position, price and legal sizes."""

from omahakit.bots.bot import Move, Spot


def rivals(spot: Spot) -> list[int]:
    return [player for player in spot.live if player != spot.player]


def in_position(spot: Spot) -> bool:
    """Whether nobody with chips acts later after the flop."""
    return not any(spot.stacks[player] for player in spot.live if player > spot.player)


def pot_to_win(spot: Spot) -> int:
    """The pot, less the bets that this player's stack cannot match."""
    reach = spot.stacks[spot.player] + spot.bets[spot.player]
    return spot.pot - sum(max(bet - reach, 0) for bet in spot.bets)


def price(spot: Spot) -> float:
    """The share of the pot at which a call breaks even."""
    return spot.options.call / max(pot_to_win(spot) + spot.options.call, 1)


def behind(spot: Spot) -> int:
    """The most that can still be bet after a call."""
    level = spot.bets[spot.player] + spot.options.call
    covered = max(spot.stacks[player] + spot.bets[player] for player in rivals(spot)) - level
    return max(min(spot.stacks[spot.player] - spot.options.call, covered), 0)


def raise_by(spot: Spot, of_pot: float) -> Move:
    """The legal bet or raise nearest to this part of the pot, or a call if there is none."""
    _, call, least, most = spot.options
    if least is None or most is None:
        return "call"
    to = spot.bets[spot.player] + call + round((spot.pot + call) * of_pot)
    return min(max(to, least), most)


def give_up(spot: Spot) -> Move:
    return "fold" if spot.options.call else "check"
