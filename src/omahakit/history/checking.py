"""Runs records through the engine, which checks each action and works out the payouts."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, Self

from omahakit.engine.actions import BETTING_VERBS
from omahakit.engine.open_hand import OpenHand
from omahakit.engine.pots import Payout, Pot
from omahakit.engine.setup import Setup
from omahakit.engine.showing import Verdict
from omahakit.engine.stored_hand import StoredHand
from omahakit.errors import IllegalAction
from omahakit.history.record import Record, Unread
from omahakit.history.ties import as_paid
from omahakit.history.turns import Turn, turn_at

Status = Literal["ok", "mismatch", "illegal", "unfinished", "unreadable", "skipped"]

# Winnings that lack more of the pot than this are wrong, and not merely raked.
_MOST_RAKE_PERCENT = 15


@dataclass(frozen=True, slots=True)
class Replay:
    """How one hand fared."""

    hand: str
    # Where the fault is, or else where the hand starts.
    line: int
    status: Status
    reason: str | None = None
    # As the engine paid them; None if the hand did not end. An unknown stack is infinite.
    stacks: list[Decimal] | None = None


class _RecordedHand(OpenHand):
    """Words its refusals in the file's amounts, and allows for how sites write and round."""

    __slots__ = ("overcalls", "record")

    def __init__(self, setup: Setup, record: Record) -> None:
        self._begin(setup)
        self.record = record
        # (player, chips) that the file adds to a call and then gives back.
        self.overcalls: tuple[tuple[int, int], ...] = ()

    def copy(self) -> Self:
        twin = super().copy()
        twin.record, twin.overcalls = self.record, self.overcalls
        return twin

    def check_call(self, player: int, stated: int) -> None:
        betting = self._betting
        options = betting.options
        if options and options.player == player and options.call != stated:
            # Against a short all-in blind, some sites take the whole blind and return the excess.
            if stated != min(betting.price - betting.bets[player], betting.stacks[player]):
                raise IllegalAction(f"that is not the amount to call: {self._awaited()}")
            self.overcalls += ((player, stated - options.call),)

    @property
    def given_back(self) -> list[int]:
        returned = self._betting.uncalled[:]
        for player, chips in self.overcalls:
            returned[player] += chips
        return returned

    def _shares(self, pots: list[Pot], verdict: Verdict) -> list[Payout]:
        payouts, record = super()._shares(pots, verdict), self.record
        if record.ties_apart and record.winnings:
            return as_paid(payouts, record.winnings, record.ties_apart)
        return payouts

    def _written(self, chips: int) -> str:
        return self.record.unit.text(chips)


def replay_hand(record: Record | Unread) -> Replay:
    if isinstance(record, Unread):
        return Replay(*record)
    return run(record)[0]


def start(record: Record) -> OpenHand:
    """The hand before its first step."""
    if record.paid is not None:
        return StoredHand(record.setup, record.paid)
    finished = run(record)[1] if record.rake_unstated else None
    return _RecordedHand(finished.setup if finished else record.setup, record)


def run(record: Record, turns: list[Turn] | None = None) -> tuple[Replay, OpenHand | None]:
    """How the hand fared, and the engine's state if it ended. `turns` gets each decision."""
    hand = _ended(record, turns)
    if isinstance(hand, Replay):
        return hand, None
    return _verdict(record, hand, _mismatch(record, hand)), hand


def checked(record: Record, turns: list[Turn]) -> OpenHand | Replay:
    """`run`, for counting: a sound hand at its end, or else what is wrong with it."""
    hand = _ended(record, turns)
    if isinstance(hand, OpenHand) and (reason := _mismatch(record, hand)):
        return _verdict(record, hand, reason)
    return hand


def _ended(record: Record, turns: list[Turn] | None) -> OpenHand | Replay:
    is_fact = record.paid is not None
    hand = _play(record, start(record) if is_fact else _RecordedHand(record.setup, record), turns)
    if isinstance(hand, OpenHand) and not is_fact and (rake := _unstated_rake(record, hand)):
        return _play(record, _RecordedHand(record.setup._replace(rake=rake), record))
    return hand


def _known_stacks(record: Record, hand: OpenHand) -> Sequence[int | None]:
    if not record.unknown_stacks:
        return hand.betting.stacks
    return [None if p in record.unknown_stacks else s for p, s in enumerate(hand.stacks)]


def _mismatch(record: Record, hand: OpenHand) -> str | None:
    return (
        _difference(record, "ends with", _known_stacks(record, hand), record.finishing_stacks)
        or _difference(record, "gets back", _given_back(hand), record.uncalled)
        or _pot_difference(record, hand)
        or _difference(record, "wins", hand.winnings, record.winnings)
    )


def _verdict(record: Record, hand: OpenHand, reason: str | None) -> Replay:
    stacks = _known_stacks(record, hand)
    amounts = [Decimal("inf") if s is None else record.unit.amount(s) for s in stacks]
    return Replay(record.hand, record.line, "mismatch" if reason else "ok", reason, amounts)


def _play(record: Record, hand: OpenHand, turns: list[Turn] | None = None) -> OpenHand | Replay:
    """The hand played to its end, or what stopped it."""
    for number, step in enumerate(record.steps, 1):
        action = step.action
        try:
            if step.call is not None and isinstance(hand, _RecordedHand):
                hand.check_call(action.player, step.call)
            if (
                turns is not None
                and action.verb in BETTING_VERBS
                and (turn := turn_at(hand, action))
            ):
                turns.append(turn)
            hand.take(action)
        except IllegalAction as error:
            reason = f"action {number}, {step.text!r}: {error}"
            return Replay(record.hand, step.line, "illegal", reason)
    if not hand.is_over:
        line = record.steps[-1].line if record.steps else record.line
        return Replay(record.hand, line, "unfinished", f"the actions stop early: {hand.awaited}")
    return hand


def _given_back(hand: OpenHand) -> list[int]:
    return hand.given_back if isinstance(hand, _RecordedHand) else hand.betting.uncalled


def _unstated_rake(record: Record, hand: OpenHand) -> int:
    if not record.rake_unstated or record.winnings is None:
        return 0
    pot = sum(hand.winnings)
    rake = pot - sum(record.winnings)
    return rake if 0 < 100 * rake <= _MOST_RAKE_PERCENT * pot else 0


def _pot_difference(record: Record, hand: OpenHand) -> str | None:
    pot = sum(hand.betting.paid) + hand.betting.dead
    if record.total_pot is None or record.total_pot == pot:
        return None
    text = record.unit.text
    return f"the pot is {text(pot)}, but the file has {text(record.total_pot)}"


def _difference(
    record: Record, verb: str, computed: Sequence[int | None], recorded: Sequence[int | None] | None
) -> str | None:
    if recorded is None or tuple(computed) == recorded:
        return None
    text = record.unit.text
    differences = [
        f"p{player + 1} {verb} {text(ours)}, but the file has {text(theirs)}"
        for player, (ours, theirs) in enumerate(zip(computed, recorded, strict=True))
        if ours is not None and theirs is not None and ours != theirs
    ]
    return "; ".join(differences) or None
