"""A history's hands as programs see them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from functools import cached_property
from typing import BinaryIO, Literal, NamedTuple

from omahakit.cards.card import join_cards
from omahakit.cards.variants import Variant
from omahakit.engine.actions import BETTING_VERBS
from omahakit.engine.hand import Hand
from omahakit.engine.open_hand import OpenHand
from omahakit.errors import OmahaError
from omahakit.history.checking import Replay, run, start
from omahakit.history.figures import positions
from omahakit.history.formats import read_hands
from omahakit.history.record import Record


class ParsedPlayer(NamedTuple):
    name: str
    seat: int | None
    # "SB", "BB", "UTG", "MP", "HJ", "CO" or "BTN".
    position: str
    # Before the hand; infinite where the history does not say.
    stack: Decimal
    # As far as they are known, with ?? for each that is not.
    cards: str
    # Antes, blinds and straddles.
    posted: Decimal
    # From the pots, after rake; or the price of a cash-out.
    won: Decimal
    net: Decimal


class ParsedAction(NamedTuple):
    # The betting round, from 0. A show or muck has the last in which anyone acted.
    street: int
    # An index into the hand's players.
    player: int
    kind: Literal["fold", "check", "call", "bet", "raise", "show", "muck"]
    # The chips that it puts in, and the player's total for the round after it.
    added: Decimal
    total: Decimal
    all_in: bool


@dataclass(frozen=True)
class ParsedHand:
    """A hand that replays `ok`. Players are in the order of `Hand`, and amounts are exact."""

    id: str
    site: str
    table: str
    time: datetime | None
    tournament: str | None
    currency: str | None
    game: Variant
    limit: tuple[str, ...]
    blinds: tuple[Decimal, Decimal]
    table_size: int | None
    players: tuple[ParsedPlayer, ...]
    hero: int | None
    anonymous: bool
    boards: tuple[str, ...]
    pot: Decimal
    rake: Decimal
    chip: Decimal
    _record: Record = field(repr=False, compare=False)

    @cached_property
    def actions(self) -> tuple[ParsedAction, ...]:
        """What the players did, in order."""
        hand, money, actions = start(self._record), self._record.unit.amount, []
        street = 0
        for step in self._record.steps:
            action = step.action
            player = action.player
            if action.verb in BETTING_VERBS:
                street = hand.dealing.street
                kind, added, total, all_in = hand.resolve(action)
                actions.append(
                    ParsedAction(street, player, kind, money(added), money(total), all_in)
                )
            elif action.verb == "show" or action.verb == "muck":
                actions.append(ParsedAction(street, player, action.verb, money(0), money(0), False))
            hand.take(action)
        return tuple(actions)

    def steps(self) -> Iterator[Hand]:
        """The hand once the hole cards are dealt, and after each action and street.

        Each is a `Hand` of its own, in whole chips, that can be played on in another way.
        """
        hand = start(self._record)
        for step in self._record.steps:
            hand.take(step.action)
            if not hand.dealing.undealt:
                yield hand.copy()


def parse_hands(
    history: str | bytes | BinaryIO, left_out: Callable[[Replay], object] | None = None
) -> Iterator[ParsedHand]:
    """Each sound hand of a history, which is given as for `replay`.

    `left_out` is called with the result of every other hand. Without it, those of other games and
    unfinished ones are passed over, and a broken one raises `OmahaError`.
    """
    hands = read_hands(history)

    def sound() -> Iterator[ParsedHand]:
        for hand in hands:
            result, ended = run(hand) if isinstance(hand, Record) else (Replay(*hand), None)
            if result.status == "ok" and ended and isinstance(hand, Record):
                yield parsed(hand, ended)
            elif left_out:
                left_out(result)
            elif result.status not in ("skipped", "unfinished"):
                raise OmahaError(f"hand {result.hand}, line {result.line}: {result.reason}")

    return sound()


def parsed(record: Record, ended: OpenHand) -> ParsedHand:
    setup, money = ended.setup, record.unit.amount
    pot = sum(pot.amount for pot in ended.pots)
    return ParsedHand(
        id=record.hand,
        site=record.site,
        table=record.table,
        time=record.time,
        tournament=record.tournament,
        currency=record.currency,
        game=setup.game,
        limit=setup.limit,
        blinds=(money(setup.blinds[0]), money(setup.blinds[1])),
        table_size=record.seat_count,
        players=tuple(_players(record, ended)),
        hero=record.hero,
        anonymous=record.anonymous,
        boards=tuple(ended.boards),
        pot=money(pot),
        rake=money(pot - sum(ended.winnings)),
        chip=money(1),
        _record=record,
    )


def _players(record: Record, ended: OpenHand) -> Iterator[ParsedPlayer]:
    setup, money, prices = ended.setup, record.unit.amount, dict(record.cash_outs)
    columns = setup.stacks, OpenHand(**setup._asdict()).stacks, ended.stacks, ended.winnings
    for player, (position, stack, behind, after, won) in enumerate(
        zip(positions(setup), *columns, strict=True)
    ):
        paid = prices.get(player, won)
        yield ParsedPlayer(
            name=record.players[player] if record.players else f"p{player + 1}",
            seat=record.seats[player] if record.seats else None,
            position=position,
            stack=Decimal("inf") if player in record.unknown_stacks else money(stack),
            cards=join_cards(ended.hole(player)),
            posted=money(stack - behind),
            won=money(paid),
            net=money(after - stack - won + paid),
        )


def record_of(hand: ParsedHand) -> Record:
    return hand._record
