"""What the writers share."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields
from typing import Any, Protocol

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


def changes(ours: Any, usual: Any) -> dict[str, Any]:
    """The fields in which one dataclass differs from another."""
    return {
        field.name: value
        for field in fields(ours)
        if (value := getattr(ours, field.name)) != getattr(usual, field.name, field.default)
    }
