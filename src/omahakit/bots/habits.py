"""How often the opponents bet, raise and fold.

A bot is not told who sits where, so this is one count for the whole table. It starts from
ordinary play, and old hands fade so that a change of style is noticed.
"""

from collections.abc import Iterator
from typing import Literal

from omahakit.bots.bot import Bet, Move, Spot
from omahakit.bots.moves import behind, rivals
from omahakit.cards.variants import BOARD_CARDS

# Before the flop: open, reraise, give. After it: bet, raise, fold.
Habit = Literal["open", "reraise", "give", "bet", "raise", "fold"]
USUAL: dict[Habit, float] = {
    "open": 0.45,
    "reraise": 0.14,
    "give": 0.25,
    "bet": 0.38,
    "raise": 0.12,
    "fold": 0.42,
}
# How many decisions the usual rates are worth, and what each new one leaves of those before.
_TRUST, _MEMORY = 6, 0.992


def decisions(history: tuple[Bet, ...]) -> Iterator[tuple[Bet, bool]]:
    """Each decision, and whether somebody had already bet or raised in its round."""
    raised_in = -1
    for bet in history:
        yield bet, bet.round == raised_in
        if bet.kind == "raise":
            raised_in = bet.round


def aggression(board_cards: int, facing: bool) -> Habit:
    if board_cards < 3:
        return "reraise" if facing else "open"
    return "raise" if facing else "bet"


def folding(board_cards: int) -> Habit:
    return "give" if board_cards < 3 else "fold"


class Habits:
    def __init__(self) -> None:
        self._done = dict.fromkeys(USUAL, 0.0)
        self._chances = dict.fromkeys(USUAL, 0.0)
        self._last: tuple[Spot, Move] | None = None

    def rate(self, habit: Habit) -> float:
        return (self._done[habit] + _TRUST * USUAL[habit]) / (self._chances[habit] + _TRUST)

    def watch(self, spot: Spot) -> None:
        """Count what the others have done since the bot last acted."""
        counted = 0
        if self._last:
            last, move = self._last
            same_cards = (last.hole, last.player) == (spot.hole, spot.player)
            seen = len(last.history)
            if same_cards and len(spot.history) > seen and spot.history[:seen] == last.history:
                counted = seen
            else:
                self._infer_ending(last, move)
        for bet, facing in list(decisions(spot.history))[counted:]:
            if bet.player == spot.player:
                continue
            # A call for the last of the chips says nothing of the wish to raise.
            if bet.kind != "call" or spot.stacks[bet.player]:
                self._count(aggression(bet.board_cards, facing), bet.kind == "raise")
            if facing:
                self._count(folding(bet.board_cards), bet.kind == "fold")

    def remember(self, spot: Spot, move: Move) -> None:
        self._last = spot, move

    def _infer_ending(self, spot: Spot, move: Move) -> None:
        """A bot is not shown how a hand ends, but some endings follow from its last move."""
        cards = len(spot.board) // 2
        if isinstance(move, int):
            added = move - spot.bets[spot.player] - spot.options.call
            # Had anyone called with chips and cards to come, the bot would have acted again.
            if cards < BOARD_CARDS and added < behind(spot):
                for _ in rivals(spot):
                    self._count(folding(cards), True)
                    self._count(aggression(cards, True), False)
        elif move != "fold" and not spot.options.call and cards == BOARD_CARDS:
            for player in rivals(spot):
                if player > spot.player and spot.stacks[player]:
                    self._count("bet", False)

    def _count(self, habit: Habit, done: bool) -> None:
        self._done[habit] = self._done[habit] * _MEMORY + done
        self._chances[habit] = self._chances[habit] * _MEMORY + 1
