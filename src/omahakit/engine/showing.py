"""The end of a hand: who has shown or mucked, who shows next, and who is paid."""

from collections.abc import Mapping, Sequence

from omahakit.cards.card import UNSEEN
from omahakit.cards.ranking import Category
from omahakit.cards.variants import Variant
from omahakit.cards.winners import Winners, strengths, winners
from omahakit.engine.dealing import Dealing
from omahakit.engine.pots import Payout, Pot, divide
from omahakit.engine.rules import HouseRules
from omahakit.errors import IllegalAction

# The winners of each contested pot, board by board.
Verdict = Mapping[int, Sequence[Winners]]


def without_mucks(pots: Sequence[Pot], mucks: Sequence[int]) -> list[Pot]:
    """A muck gives up a claim, unless it is the last claim on that pot."""
    claimed = []
    for amount, players in pots:
        left = tuple([player for player in players if player not in mucks])
        claimed.append(Pot(amount, left or (max(players, key=mucks.index),)))
    return claimed


def showing_order(pots: Sequence[Pot], aggressor: int | None, count: int) -> list[int]:
    """The last side pot's players first, each group clockwise from the river's last raiser."""
    first = aggressor or 0
    order: dict[int, None] = {}
    for pot in reversed(pots):
        if len(pot.players) > 1:
            order |= dict.fromkeys(sorted(pot.players, key=lambda p: (p - first) % count))
    return list(order)


def judge(dealing: Dealing, pots: Sequence[Pot]) -> Verdict | None:
    """Read the cards of every claim. None if the boards or those hands are not all known."""
    contested = {number: pot.players for number, pot in enumerate(pots) if len(pot.players) > 1}
    if not contested:
        return {}
    holes = {player: dealing.holes[player] for players in contested.values() for player in players}
    if any(UNSEEN in cards for cards in (*holes.values(), *dealing.boards)):
        return None
    by_board = [strengths(dealing.variant, holes, board) for board in dealing.boards]
    return {
        number: [winners(dealing.variant, hands, players) for hands in by_board]
        for number, players in contested.items()
    }


def _is_verdict(verdict: Verdict) -> bool:
    try:
        sides = [
            side for boards in verdict.values() for high, low in boards for side in (high, low)
        ]
        return all(type(player) is int for side in sides for player in side)
    except (AttributeError, TypeError, ValueError):
        return False


def check_verdict(verdict: Verdict, pots: Sequence[Pot], variant: Variant, boards: int) -> None:
    if not _is_verdict(verdict):
        raise IllegalAction("name the winners by pot and board, as in {0: [Winners(high=(2,))]}")
    if unknown := [number for number in verdict if number not in range(len(pots))]:
        raise IllegalAction(f"there is no pot {unknown[0]}: they are 0 to {len(pots) - 1}")
    for number, pot in enumerate(pots):
        if len(pot.players) == 1 and number not in verdict:
            continue
        if len(verdict.get(number, ())) != boards:
            raise IllegalAction(f"pot {number} needs its winners, for each of {boards} board(s)")
        for high, low in verdict[number]:
            if low and not variant.low:
                raise IllegalAction(f"{variant.title} has no low")
            if not high and not (low and variant.high_qualifier > Category.HIGH_CARD):
                raise IllegalAction(f"pot {number} needs a winner for high")
            for side in (high, low):
                if len(set(side)) < len(side) or not set(side) <= set(pot.players):
                    allowed = ", ".join(f"p{player + 1}" for player in pot.players)
                    raise IllegalAction(f"pot {number} can go only to {allowed}, each named once")


def pay(pots: Sequence[Pot], verdict: Verdict, rules: HouseRules) -> list[Payout]:
    payouts = []
    for number, (amount, players) in enumerate(pots):
        if len(players) == 1:
            payouts.append(Payout(number, None, "all", players[0], amount))
        else:
            payouts += divide(number, amount, verdict[number], rules)
    return payouts
