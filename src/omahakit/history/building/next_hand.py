"""Checks a rake that no line states against the stacks with which the next hand starts."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from omahakit.history.building.rake import could_take
from omahakit.history.record import Record, Unread, played
from omahakit.history.zones import seconds

# A stack of so many big blinds, or a multiple, may have been topped up.
_ROUND_BLINDS = 10


def each_by_the_next(hands: Iterable[Record | Unread]) -> Iterator[Record | Unread]:
    waiting = None
    for hand in hands:
        if waiting:
            yield by_the_next(waiting, hand)
        waiting = hand if isinstance(hand, Record) and hand.rake_scale else None
        if not waiting:
            yield hand
    if waiting:
        yield waiting


def by_the_next(record: Record | Unread, following: Record | Unread) -> Record | Unread:
    """With the rake that a winner's next stack shows, if that is another that the site could take.

    The replay then finds the winnings wrong. Whatever else moved the stacks proves nothing.
    """
    if isinstance(record, Unread) or isinstance(following, Unread) or not record.rake_scale:
        return record
    if not _may_follow(record, following) or not record.winnings or record.cash_outs:
        return record
    hand = played(record, record.setup._replace(rake=0))
    if hand is None or not hand.is_over:
        return record
    later = dict(zip(_places(following), following.setup.stacks, strict=True))
    round_stack = _ROUND_BLINDS * max(record.setup.blinds[1], 1)
    overpaid, others = 0, 0
    for player, place in enumerate(_places(record)):
        if place not in later:
            continue
        won, stack = record.winnings[player], later[place]
        lacking = hand.stacks[player] - hand.winnings[player] + won - stack
        if not lacking or (lacking < 0 and not stack % round_stack):
            others += 1
        elif won:
            overpaid += lacking
        else:
            return record
    rake = sum(hand.winnings) - sum(record.winnings) + overpaid
    if overpaid and others and could_take(record.rake_scale, rake, hand, record):
        return replace(record, setup=record.setup._replace(rake=rake))
    return record


def _may_follow(record: Record, following: Record) -> bool:
    if record.time and following.time and seconds(following.time) < seconds(record.time):
        return False
    one, other = ((r.site, r.table, r.currency, r.unit, r.tournament) for r in (record, following))
    return one == other and record.tournament is None and record.hand != following.hand


def _places(record: Record) -> list[tuple[int, str]]:
    """At an anonymous table the names go round with the button."""
    names = [""] * len(record.players) if record.anonymous else record.players
    return list(zip(record.seats, names, strict=True))
