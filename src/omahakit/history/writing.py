"""What the writers share."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields
from typing import Any, Protocol

from omahakit.engine.setup import Setup, blind_players
from omahakit.errors import OmahaError
from omahakit.history.record import Record

# Told of each hand that a format cannot express, and why.
Refused = Callable[[Record, str], None]


class Writer(Protocol):
    """Gives a piece of text for each hand.

    Without `refused`, a hand that is left out raises `OmahaError` once the others are written.
    """

    def __call__(
        self, records: Iterable[Record], refused: Refused | None = None
    ) -> Iterator[str]: ...


class Inexpressible(OmahaError):
    """A hand that a format cannot hold."""


def each_hand(
    records: Iterable[Record], refused: Refused | None, text: Callable[[Record], str]
) -> Iterator[str]:
    """A `Writer`, from the text of one hand."""
    first, count = "", 0
    for record in records:
        try:
            yield text(record)
        except Inexpressible as error:
            if refused:
                refused(record, str(error))
            else:
                first, count = first or f"hand {record.hand}: {error}", count + 1
    if count:
        raise OmahaError(first + (f" (and {count - 1} more left out)" if count > 1 else ""))


def blinds_of(setup: Setup) -> tuple[int | None, int | None]:
    """Who to call the small and big blind, given that the betting starts left of the latter."""
    if len(setup.posts) == 2:
        # With a dead button, the small blind may be first in every round.
        return (0, 1) if setup.posts[0] < setup.posts[1] and not setup.opener else (1, 0)
    small, big = blind_players(setup.posts, *setup.blinds)
    last = (setup.opener - 1) % len(setup.posts)
    if setup.posts[last] and max(setup.posts) <= setup.blinds[1]:
        return None if small == last else small, last
    return small, big


def seating_of(record: Record) -> tuple[tuple[int, ...], int]:
    """The recorded seats and button, if they give the players' order, and else made-up ones."""
    seats, count = record.seats, len(record.setup.stacks)
    for button in (record.button, *seats[-1:]) if seats else ():
        if button and list(seats) == sorted(seats, key=lambda seat: (seat <= button, seat)):
            return seats, button
    return tuple(range(1, count + 1)), count


def changes(ours: Any, usual: Any) -> dict[str, Any]:
    """The fields in which one dataclass differs from another."""
    return {
        field.name: value
        for field in fields(ours)
        if (value := getattr(ours, field.name)) != getattr(usual, field.name, field.default)
    }
