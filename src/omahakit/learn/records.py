"""What the coach's review and a night's questions both read from a played hand."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from omahakit.cards.card import UNSEEN
from omahakit.engine.actions import Action
from omahakit.engine.open_hand import OpenHand
from omahakit.engine.stored_hand import StoredHand
from omahakit.history.record import Record
from omahakit.review.retelling import symbol
from omahakit.text import Message, Text, amount_of, say


def replayed(record: Record) -> StoredHand:
    return StoredHand.after(record.setup, (step.action for step in record.steps), record.paid)


def turns_in(record: Record) -> Iterator[tuple[StoredHand, Action]]:
    """Each fold, call or raise, and the hand, which stands just before it until the next."""
    hand = StoredHand(record.setup, record.paid)
    return ((hand, action) for action in hand.turns(step.action for step in record.steps))


def seen_at_showdown(hand: OpenHand) -> list[int]:
    """Those who went to the end with a hand that the viewer knows."""
    known = [player for player in hand.betting.live if UNSEEN not in hand.hole(player)]
    return known if len(known) > 1 else []


def side_pot_notes(hand: OpenHand) -> list[Text]:
    """The best hand of all may not be in every pot."""
    return [say("learn.night.main_pot")] if len(hand.pots) > 1 else []


def names_in(record: Record, players: Iterable[int]) -> list[Text]:
    return [say("learn.you") if at == record.hero else record.players[at] for at in players]


def chips_in(record: Record) -> Callable[[int], Message]:
    return partial(amount_of, decimals=record.unit.places, currency=symbol(record))
