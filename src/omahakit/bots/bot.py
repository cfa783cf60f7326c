"""What a bot is, and what it is told."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

from omahakit.cards.card import join_cards
from omahakit.cards.variants import Variant
from omahakit.engine.actions import BETTING_VERBS
from omahakit.engine.betting import Options
from omahakit.engine.open_hand import OpenHand
from omahakit.engine.stored_hand import StoredHand

# "call" checks where that is free. A number bets or raises to that total for the round.
Move = Literal["fold", "check", "call"] | int


class Bet(NamedTuple):
    """One decision made earlier in the hand."""

    player: int
    # The betting round, from 0, and how many cards were on the board.
    round: int
    board_cards: int
    kind: Literal["fold", "check", "call", "raise"]
    # The chips that it added, what a call would have added, and the whole pot just before.
    chips: int
    call: int
    pot: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Spot:
    """All that one seat may see, as plain values. Players are numbered as in `Hand`."""

    game: Variant
    limit: str
    # The big blind, or where there is none the smallest bet.
    big_blind: int
    player: int
    hole: str
    boards: tuple[str, ...]
    options: Options
    stacks: tuple[int, ...]
    # The chips in front of each player, which `pot` includes.
    bets: tuple[int, ...]
    pot: int
    live: tuple[int, ...]
    history: tuple[Bet, ...]

    @property
    def board(self) -> str:
        """The first board, which is usually the only one."""
        return self.boards[0]


class Bot(ABC):
    """Subclass this and write `act`. For repeatable matches, take any chance from `self.rng`."""

    def __init__(self, rng: Random | None = None) -> None:
        self.rng = rng or Random()

    @abstractmethod
    def act(self, spot: Spot) -> Move:
        """Return "fold", "check", "call", or the total to bet or raise to."""


def spot_of(hand: OpenHand, player: int) -> Spot:
    """Built from a replay of what this player saw, so that no other card is within reach."""
    seen, history = StoredHand(hand.setup), []
    for action in hand.log_seen_by(player):
        if seen.options and action.verb in BETTING_VERBS:
            call, dealing = seen.options.call, seen.dealing
            kind, chips, _, _ = seen.resolve(action)
            history.append(
                Bet(
                    action.player,
                    dealing.street,
                    len(dealing.boards[0]),
                    "raise" if kind == "bet" else kind,
                    chips,
                    call,
                    seen.pot,
                )
            )
        seen.take(action)
    return Spot(
        game=seen.game,
        limit=seen.betting.limit,
        big_blind=seen.setup.blinds[1] or seen.setup.min_bet,
        player=player,
        hole=join_cards(seen.hole(player)),
        boards=tuple(seen.boards),
        options=seen.betting.options_for(player),
        stacks=tuple(seen.stacks),
        bets=tuple(seen.bets),
        pot=seen.pot,
        live=tuple(seen.live),
        history=tuple(history),
    )
