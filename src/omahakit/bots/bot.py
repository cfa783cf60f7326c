"""What a bot is, and what it is told."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

from omahakit.cards.card import join_cards
from omahakit.cards.variants import Variant
from omahakit.engine.betting import Options
from omahakit.engine.hand import Hand
from omahakit.engine.open_hand import OpenHand
from omahakit.engine.stored_hand import StoredHand
from omahakit.errors import OmahaError
from omahakit.history.results import big_blind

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
    # What each player is known by from hand to hand, where that is known.
    names: tuple[str, ...] = ()
    # In a tournament: the prizes from first place down, and the stacks that are not in this hand.
    prizes: tuple[int, ...] = ()
    other_stacks: tuple[int, ...] = ()

    @property
    def board(self) -> str:
        """The first board, which is usually the only one."""
        return self.boards[0]

    @staticmethod
    def from_hand(hand: Hand) -> "Spot":
        """What the player to act in this hand may see."""
        if not isinstance(hand, Hand):
            raise OmahaError(f"a spot is made from a Hand, not from a {type(hand).__name__}")
        opened = OpenHand.of(hand)
        if opened.options is None:
            raise OmahaError(f"it is nobody's turn to bet: {opened.awaited}")
        spot = spot_of(opened, opened.options.player)
        if "?" in spot.hole + "".join(spot.boards):
            raise OmahaError(f"p{spot.player + 1}'s cards and the board must be known, not ??")
        return spot


@dataclass(frozen=True, slots=True, kw_only=True)
class HandEnding:
    """A finished hand, as one seat saw it. The fields that a `Spot` has too mean the same."""

    game: Variant
    limit: str
    big_blind: int
    player: int
    names: tuple[str, ...]
    # This seat's cards and those that were shown, with ?? for the rest.
    holes: tuple[str, ...]
    boards: tuple[str, ...]
    history: tuple[Bet, ...]
    # The chips that each player won, or lost if it is negative.
    won: tuple[int, ...]


class Bot(ABC):
    """Subclass this and write `act`. For repeatable matches, take any chance from `self.rng`."""

    def __init__(self, rng: Random | None = None) -> None:
        self.rng = rng or Random()

    @abstractmethod
    def act(self, spot: Spot) -> Move:
        """Return "fold", "check", "call", or the total to bet or raise to."""


class LastingBot(Bot):
    """A bot that stays for a whole match or sitting, and is told how each of its hands ended."""

    @abstractmethod
    def observe(self, ending: HandEnding) -> None:
        """Called once after each hand that it was dealt into, even if it never had a turn."""


def spot_of(hand: OpenHand, player: int, names: Sequence[str] = ()) -> Spot:
    seen, history = _as_seen(hand, player)
    return Spot(
        game=seen.game,
        limit=seen.betting.limit,
        big_blind=big_blind(seen.setup),
        player=player,
        hole=join_cards(seen.hole(player)),
        boards=tuple(seen.boards),
        options=seen.betting.options_for(player),
        stacks=tuple(seen.stacks),
        bets=tuple(seen.bets),
        pot=seen.pot,
        live=tuple(seen.live),
        history=history,
        names=tuple(names),
    )


def ending_of(hand: OpenHand, player: int, names: Sequence[str]) -> HandEnding:
    seen, history = _as_seen(hand, player)
    return HandEnding(
        game=seen.game,
        limit=seen.betting.limit,
        big_blind=big_blind(seen.setup),
        player=player,
        names=tuple(names),
        holes=tuple(seen.holes),
        boards=tuple(seen.boards),
        history=history,
        won=tuple(end - start for end, start in zip(hand.stacks, hand.setup.stacks, strict=True)),
    )


def _as_seen(hand: OpenHand, player: int) -> tuple[StoredHand, tuple[Bet, ...]]:
    """A replay of what this player saw, so that no other card is within reach."""
    seen, history = StoredHand(hand.setup), []
    for action in seen.turns(hand.log_seen_by(player)):
        assert seen.options
        move, street, cards = seen.resolve(action), seen.dealing.street, len(seen.dealing.boards[0])
        kind = "raise" if move.kind == "bet" else move.kind
        bet = Bet(action.player, street, cards, kind, move.added, seen.options.call, seen.pot)
        history.append(bet)
    return seen, tuple(history)
