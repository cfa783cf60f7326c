"""Which figures each player had a chance of in a hand. See docs/reference/statistics.md."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from omahakit.engine.open_hand import OpenHand
from omahakit.engine.pots import Payout, Pot
from omahakit.engine.setup import Setup, blind_players
from omahakit.history.turns import Turn

# A figure's bit is its place here.
FIGURES = (
    "vpip",
    "preflop_raise",
    "three_bet",
    "fold_to_three_bet",
    "four_bet",
    "steal",
    "fold_to_steal",
    "saw_flop",
    "cbet",
    "fold_to_cbet",
    "check_raise",
    "aggression",
    "went_to_showdown",
    "won_showdown",
    "won_when_saw_flop",
    "scoop",
    "quartered",
)
(
    VPIP,
    PREFLOP_RAISE,
    THREE_BET,
    FOLD_TO_THREE_BET,
    FOUR_BET,
    STEAL,
    FOLD_TO_STEAL,
    SAW_FLOP,
    CBET,
    FOLD_TO_CBET,
    CHECK_RAISE,
    AGGRESSION,
    WENT_TO_SHOWDOWN,
    WON_SHOWDOWN,
    WON_WHEN_SAW_FLOP,
    SCOOP,
    QUARTERED,
) = (1 << place for place in range(len(FIGURES)))

# In the order of acting before the flop.
POSITIONS = ("UTG", "MP", "HJ", "CO", "BTN", "SB", "BB")
AGGRESSIVE = ("bet", "raise")
# The figures that each move is the doing of, where there was the chance.
_DOINGS = {
    "fold": FOLD_TO_THREE_BET | FOLD_TO_STEAL | FOLD_TO_CBET,
    "check": 0,
    "call": VPIP,
    "bet": VPIP | PREFLOP_RAISE | CBET | AGGRESSION,
    "raise": VPIP | PREFLOP_RAISE | THREE_BET | FOUR_BET | STEAL | CHECK_RAISE | AGGRESSION,
}


def positions(setup: Setup) -> tuple[str, ...]:
    return _positions(setup.posts, *setup.blinds)


@lru_cache(256)
def _positions(posts: tuple[int, ...], small: int, big: int) -> tuple[str, ...]:
    count = len(posts)
    is_small_blind_dead = small > 0 and blind_players(posts, small, big) == (None, 0)
    blinds = ("BB",) if count == 2 or is_small_blind_dead else ("SB", "BB")
    others = count - len(blinds)
    return blinds + ("UTG", *["MP"] * (others - 4), "HJ", "CO", "BTN")[-others:]


def flop_players(hand: OpenHand, turns: Sequence[Turn]) -> list[int]:
    """Those who were still in after the first round, if there were two."""
    late_folds = [turn.player for turn in turns if turn.street and turn.kind == "fold"]
    players = sorted(hand.betting.live + late_folds)
    return players if len(players) > 1 else []


def count_figures(
    hand: OpenHand, turns: Sequence[Turn], pots: Sequence[Pot]
) -> tuple[list[int], list[int]]:
    """For each player, the figures that they had a chance of, and those that came about."""
    count = len(hand.setup.stacks)
    could, did = [SAW_FLOP] * count, [0] * count
    for turn, chances in zip(turns, _chances(hand.setup, turns), strict=True):
        could[turn.player] |= chances
        did[turn.player] |= chances & _DOINGS[turn.kind]
    live = hand.betting.live
    for player in flop_players(hand, turns):
        could[player] |= WENT_TO_SHOWDOWN | WON_WHEN_SAW_FLOP
        did[player] |= SAW_FLOP
        if live == [player]:
            did[player] |= WON_WHEN_SAW_FLOP
    payouts = hand.payouts
    contests = [
        (pot.players, {payout.player for payout in payouts if payout.pot == number})
        for number, pot in enumerate(pots)
        if len(pot.players) > 1
    ]
    if not contests:
        return could, did
    has_low = hand.game.low
    splits = has_low or len(hand.dealing.boards) > 1
    chances = WON_SHOWDOWN | (SCOOP if splits else 0) | (QUARTERED if has_low else 0)
    for player in contests[0][0]:
        own = [winners for players, winners in contests if player in players]
        could[player] |= chances
        did[player] |= WENT_TO_SHOWDOWN
        if any(player in winners for winners in own):
            did[player] |= WON_SHOWDOWN | WON_WHEN_SAW_FLOP
        if splits and all(winners == {player} for winners in own):
            did[player] |= SCOOP
        if has_low and 0 < 4 * _share_of_main_pot(payouts, player) <= 1:
            did[player] |= QUARTERED
    return could, did


def _chances(setup: Setup, turns: Sequence[Turn]) -> list[int]:
    """What each turn was a chance of."""
    seats = positions(setup)
    found = []
    raisers: list[int] = []
    is_entered = is_steal = False
    for turn in turns:
        if turn.street:
            break
        player, kind, could_raise = turn.player, turn.kind, turn.could_raise
        chances = VPIP | PREFLOP_RAISE
        if could_raise and not is_entered and seats[player] in ("CO", "BTN", "SB"):
            chances |= STEAL
        if is_steal and seats[player] in ("SB", "BB"):
            chances |= FOLD_TO_STEAL
        if could_raise and len(raisers) in (1, 2):
            chances |= THREE_BET if len(raisers) == 1 else FOUR_BET
        if len(raisers) == 2 and player == raisers[0]:
            chances |= FOLD_TO_THREE_BET
        if kind in AGGRESSIVE:
            raisers.append(player)
        if kind not in ("fold", "check"):
            is_entered, is_steal = True, kind == "raise" and bool(chances & STEAL)
        found.append(chances)
    return found + _later_chances(turns[len(found) :], raisers[-1] if raisers else None)


def _later_chances(turns: Sequence[Turn], raiser: int | None) -> list[int]:
    found = []
    checked: set[tuple[int, int]] = set()
    bettors: list[int] = []
    for turn in turns:
        street, player, kind, could_raise = turn.street, turn.player, turn.kind, turn.could_raise
        chances = 0 if kind == "check" else AGGRESSION
        if street == 1:
            if player == raiser and not bettors and could_raise:
                chances |= CBET
            elif bettors == [raiser]:
                chances |= FOLD_TO_CBET
            if kind in AGGRESSIVE:
                bettors.append(player)
        if could_raise and (street, player) in checked:
            chances |= CHECK_RAISE
        if kind == "check":
            checked.add((street, player))
        else:
            checked.discard((street, player))
        found.append(chances)
    return found


def _share_of_main_pot(payouts: Sequence[Payout], player: int) -> Fraction:
    """By the winners and not by their chips, of which an odd one would tip a quarter over."""
    main = [payout for payout in payouts if payout.pot == 0]
    winners = Counter((payout.board, payout.half) for payout in main)
    halves = Counter(board for board, _ in winners)
    ways = [
        len(halves) * halves[payout.board] * winners[payout.board, payout.half]
        for payout in main
        if payout.player == player
    ]
    return sum((Fraction(1, way) for way in ways), Fraction(0))
