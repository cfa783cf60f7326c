"""Cash-outs at a site that never names them, told from amounts that are a hand's fair price."""

from collections.abc import Callable, Iterator
from copy import deepcopy

from omahakit.cards.card import UNSEEN
from omahakit.cards.variants import BOARD_CARDS
from omahakit.engine.actions import BETTING_VERBS
from omahakit.engine.open_hand import OpenHand
from omahakit.engine.pots import take_rake
from omahakit.history.building.account import Account
from omahakit.history.record import Record, played

# How far below a hand's worth its price may be, as a share of that, and how far it may be off
# either way, as a share of the pot.
_MOST_FEE = 0.03
_MOST_ERROR = 0.01


def with_unnamed_cash_outs(account: Account, settle: Callable[[Account], Record]) -> Record:
    if sum(account.collected.values()) + account.rake == account.total:
        return settle(account)
    record = settle(deepcopy(account))
    hand = played(record, record.setup)
    if hand is None or not hand.is_over or len(hand.live) < 2 or record.winnings is None:
        return record
    for player in hand.live:
        paid = record.winnings[player]
        if paid and paid != hand.winnings[player] and _is_fair(paid, player, hand):
            name = record.players[player]
            account.cashed_out[name] = account.collected[name]
    return settle(account) if account.cashed_out else record


def _is_fair(price: int, player: int, hand: OpenHand) -> bool:
    error = 1 + _MOST_ERROR * sum(hand.winnings)
    return any(
        worth * (1 - _MOST_FEE) - error <= price <= worth + error for worth in _worths(player, hand)
    )


def _worths(player: int, hand: OpenHand) -> Iterator[float]:
    """The player's share of the pots by equity, on each street from the end of the betting."""
    last_bet = max(at for at, action in enumerate(hand.log) if action.verb in BETTING_VERBS)
    turned = sum(len(action.cards) for action in hand.log[:last_bet] if action.verb == "db")
    boards = hand.dealing.boards[: hand.setup.boards]
    holes = {other: hand.hole(other) for other in hand.live}
    known = {card for hole in holes.values() for card in hole}
    if UNSEEN in known or any(UNSEEN in board for board in boards):
        return
    # The odds are slow to load, and most histories never need them.
    from omahakit.odds.equity import known_equities

    for size in (0, 3, BOARD_CARDS - 1):
        if size * len(boards) < turned:
            continue
        worth, out = 0.0, known.union(*[board[:size] for board in boards])
        for amount, players in take_rake(hand.pots, hand.setup.rake):
            if players == (player,):
                worth += amount
            elif player in players:
                rivals = [holes[other] for other in players]
                for board in boards:
                    dead = tuple(out.difference(board[:size], *rivals))
                    equities = known_equities(hand.game, rivals, board[:size], dead)
                    worth += amount * equities[players.index(player)] / len(boards)
        yield worth
