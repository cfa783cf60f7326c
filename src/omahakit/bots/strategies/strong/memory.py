"""What the bot remembers of its opponents, from the ends of hands as its seat saw them."""

from dataclasses import dataclass, field

from omahakit.bots.bot import Bet, HandEnding
from omahakit.bots.strategies.rules_of_thumb import judge, starting_rank
from omahakit.bots.strategies.strong.habits import (
    STRANGER,
    Habits,
    Seen,
    action_of,
    situations,
    size_of,
)
from omahakit.cards.card import parse_cards
from omahakit.cards.variants import BOARD_CARDS

MOST_PLAYERS = 20
# New habits mean new solutions, so once a player is known their hands are taken in batches.
_LARGEST_BATCH = 16
# How weak a hand is taken to be that bet after the flop and later folded.
_GAVE_UP = 0.75


@dataclass(slots=True)
class _Notes:
    habits: Habits = STRANGER
    hands: int = 0
    fresh: list[Seen] = field(default_factory=list)
    fresh_hands: int = 0


class Memory:
    def __init__(self) -> None:
        # The most recently met last.
        self._notes: dict[str, _Notes] = {}

    def habits_of(self, name: str) -> Habits:
        return self._notes[name].habits if name in self._notes else STRANGER

    def add(self, ending: HandEnding) -> None:
        history = [*zip(ending.history, situations(ending.history, len(ending.names)), strict=True)]
        for player, name in enumerate(ending.names):
            if player == ending.player:
                continue
            notes = self._notes[name] = self._notes.pop(name, _Notes())
            notes.fresh += [
                Seen(where, action_of(bet), size_of(bet), _weakness(ending, bet, where.raises))
                for bet, where in history
                if bet.player == player
            ]
            notes.hands, notes.fresh_hands = notes.hands + 1, notes.fresh_hands + 1
            if notes.fresh_hands >= min(notes.hands / 8, _LARGEST_BATCH):
                notes.habits = notes.habits.after(notes.fresh, notes.fresh_hands)
                notes.fresh, notes.fresh_hands = [], 0
        for name in [*self._notes][:-MOST_PLAYERS]:
            del self._notes[name]


def _weakness(ending: HandEnding, bet: Bet, raises: int) -> float | None:
    """Of the hand behind a raise. Counting only those shown would miss the bluffs that gave up."""
    if bet.kind != "raise":
        return None
    if "?" in ending.holes[bet.player]:
        folded = any(each.kind == "fold" for each in ending.history if each.player == bet.player)
        return _GAVE_UP if folded and bet.board_cards > 2 else None
    hole = parse_cards(ending.holes[bet.player])
    if bet.board_cards < 3:
        strength, good = starting_rank(ending.game, hole), 0.7 if raises else 0.5
    else:
        boards = {parse_cards(board)[: bet.board_cards] for board in ending.boards}
        made, draw = max(judge(ending.game, hole, board) for board in boards)
        strength = made + (1 - made) * min(draw * (BOARD_CARDS - bet.board_cards), 0.7)
        good = 0.75 if raises else 0.65
    return min(max((good - strength) / 0.25, 0), 1)
