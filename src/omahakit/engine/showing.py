"""The end of a hand: who has shown or mucked, who shows next, and who is paid."""

from collections.abc import Mapping, Sequence

from omahakit.cards.card import UNSEEN
from omahakit.cards.ranking import Category
from omahakit.cards.variants import Variant
from omahakit.cards.winners import Winners, strengths, winners
from omahakit.engine.actions import make
from omahakit.engine.betting import CLOCKWISE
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
    order = []
    for _, players in reversed(pots):
        if len(players) > 1:
            for player in CLOCKWISE[count][aggressor or 0]:
                if player in players and player not in order:
                    order.append(player)
    return order


def judge(dealing: Dealing, pots: Sequence[Pot], shown: Sequence[int]) -> Verdict | None:
    """Read the cards of every claim. None unless the boards are known and those hands shown."""
    variant, holes = dealing.variant, {}
    verdict: dict[int, list[Winners]] = {}
    for number, (_, players) in enumerate(pots):
        if len(players) > 1:
            verdict[number] = []
            for player in players:
                holes[player] = hole = dealing.holes[player]
                if player not in shown or UNSEEN in hole:
                    return None
    for board in dealing.boards if verdict else ():
        if UNSEEN in board:
            return None
        hands = strengths(variant, holes, board)
        for number, by_board in verdict.items():
            by_board.append(winners(variant, hands, pots[number].players))
    return verdict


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
            payouts.append(make(Payout, (number, None, "all", players[0], amount)))
        else:
            payouts += divide(number, amount, verdict[number], rules)
    return payouts
