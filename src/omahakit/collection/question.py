"""Which hands are asked about, from whose seat, and in what order. Importing this is quick."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from datetime import date
from typing import Any, NamedTuple, Self
from urllib.parse import parse_qsl, urlencode

from omahakit.cards.variants import get_variant
from omahakit.collection import spelling
from omahakit.collection.spelling import Speller, one_of, yes_or_no
from omahakit.collection.words import KINDS, POTS, STREETS, SUITINGS
from omahakit.errors import OmahaError
from omahakit.history.figures import FIGURES, POSITIONS
from omahakit.text import say

MOST_LETTERS = 2_000
MOST_VALUES = 50
SORTS = (
    "time",
    "imported",
    "number",
    "site",
    "table",
    "game",
    "stakes",
    "players",
    "position",
    "stack",
    "cards",
    "board",
    "pot_kind",
    "pot",
    "street",
    "net",
    "net_bb",
    "expected",
    "note",
    "tags",
)
# Each is a filter too, which leads from a group to its hands.
GROUPINGS = ("position", "stakes", "month", "kind", "suits", "game", "site", "pot")

# Any of several values: a list, or text with commas.
Several = str | Sequence[str] | None


class Filter(NamedTuple):
    """What a form or a flag needs to know of one field of `HandSearch`."""

    help: str
    spell: Speller
    # "one", "several" or "yes/no".
    takes: str
    # Empty where it is free text.
    choices: tuple[str, ...]


def _one(help: str, spell: Speller = str, choices: tuple[str, ...] = ()) -> Any:
    return field(default=None, metadata={"filter": Filter(help, spell, "one", choices)})


def _several(help: str, spell: Speller = str, choices: tuple[str, ...] = ()) -> Any:
    return field(default=None, metadata={"filter": Filter(help, spell, "several", choices)})


def _among(help: str, choices: tuple[str, ...], **others: str) -> Any:
    return _several(help, one_of(choices, others), choices)


def _whether(help: str) -> Any:
    return field(default=None, metadata={"filter": Filter(help, yes_or_no, "yes/no", ())})


def _sort(text: str) -> str:
    return "-" * text.startswith("-") + one_of(SORTS)(text)


@dataclass(frozen=True, slots=True, kw_only=True)
class HandSearch:
    """Filters, all of which a hand must pass. docs/reference/filters.md defines them.

    Each value is checked and respelled: several become a tuple, and the others text or a bool.
    """

    player: str | None = _one("Whose figures and seat. By default, each history's own player.")
    since: str | date | None = _one("From this day, month or year, in UTC.", spelling.period)
    until: str | date | None = _one("To the end of this day, month or year.", spelling.period)
    month: Several = _several("Such as 2026-03.", spelling.month)
    site: Several = _several("Such as PokerStars.")
    game: Several = _several("Such as plo8 or big-o.", lambda name: _game(name))
    limit: Several = _among("The betting", ("pot", "fixed", "no", "mixed"))
    stakes: Several = _several("The blinds, such as 0.50/1.", spelling.stakes)
    currency: Several = _several("Such as USD or chips.")
    tournament: bool | None = _whether("Tournaments, or else cash games.")
    seats: str | int | None = _one("The table's size, such as 6 or 7+.", spelling.span)
    players: str | int | None = _one("How many were dealt in, such as 3-6.", spelling.span)
    position: Several = _among("The seat", POSITIONS, button="BTN", bu="BTN", cutoff="CO")
    stack: str | float | None = _one("Effective, in big blinds: 40-100 or 150+.", spelling.span)
    pot: Several = _among("The kind of pot", POTS)
    in_position: bool | None = _whether("Last to act on the flop, or else not.")
    multiway: bool | None = _whether("Three or more saw the flop, or else two.")
    street: str | None = _one("Still in on this street", one_of(STREETS), STREETS)
    showdown: bool | None = _whether("At the showdown, or else not.")
    all_in: bool | None = _whether("All-in or at showdown with one who was, or else not.")
    result: Several = _among("The net", ("won", "lost", "even"))
    opponent: str | None = _one("This player was dealt in too.")
    hole: str | None = _one("Hole cards in a range, such as 'AA$ds'.")
    kind: Several = _among("The starting hand", KINDS)
    suits: Several = _among("Its suits", SUITINGS, ds="double-suited", ss="single-suited")
    could: Several = _among("Had the chance of each of these", FIGURES, pfr="preflop_raise")
    did: Several = _among("Did each of these figures", FIGURES, pfr="preflop_raise")
    did_not: Several = _among("Had the chance and did not", FIGURES, pfr="preflop_raise")
    tag: Several = _several("With any of these tags.", spelling.tag)
    note: str | None = _one("With these words in its note; * is any note.")
    sort: str | None = _one("A list's order, falling with a - in front", _sort, SORTS)
    by: str | None = _one("A report's groups", one_of(GROUPINGS), GROUPINGS)

    def __post_init__(self) -> None:
        for name, known in FILTERS.items():
            try:
                object.__setattr__(self, name, _spelled(known, getattr(self, name)))
            except OmahaError as error:
                raise OmahaError(
                    say("collection.in_filter", name=name, fault=error.message)
                ) from None

    @classmethod
    def from_query(cls, query: str | Mapping[str, str] | Iterable[tuple[str, str]]) -> Self:
        """From an address's query. An empty value is no filter, and an unknown name is refused."""
        if isinstance(query, str):
            query = parse_qsl(query.removeprefix("?"), keep_blank_values=True)
        given: dict[str, Any] = {}
        for name, value in query.items() if isinstance(query, Mapping) else query:
            if name not in FILTERS:
                raise OmahaError(
                    say("collection.no_such_filter", name=repr(name), filters=", ".join(FILTERS))
                )
            if name in given and FILTERS[name].takes != "several":
                raise OmahaError(say("collection.given_twice", name=name))
            given[name] = f"{given[name]},{value}" if name in given else value
        return cls(**given)

    def given(self) -> dict[str, tuple[str, ...]]:
        """The values of each field that is set, as text."""
        values = {name: getattr(self, name) for name in FILTERS}
        return {name: _texts(value) for name, value in values.items() if value is not None}

    def to_query(self) -> str:
        pairs = [(name, ",".join(values)) for name, values in self.given().items()]
        return urlencode(pairs, safe=",/")

    def but(self, **changes: Any) -> Self:
        """The same, with these fields changed."""
        return replace(self, **changes)

    def behind(self, figure: str, which: str = "did") -> Self:
        """The hands behind a figure: those where the player `did`, `did_not` or `could`."""
        return self.but(**{which: (*self.given().get(which, ()), figure)})


FILTERS: dict[str, Filter] = {each.name: each.metadata["filter"] for each in fields(HandSearch)}
_OPPOSITES = {
    "tournament": "--cash",
    "showdown": "--no-showdown",
    "in_position": "--out-of-position",
    "multiway": "--heads-up",
}


def flags_of(name: str) -> tuple[str, str]:
    """A field's flag, and the one that says no to it."""
    flag = name.replace("_", "-")
    return f"--{flag}", _OPPOSITES.get(name, f"--not-{flag}")


def _game(name: str) -> str:
    return get_variant(name).name


def _texts(value: object) -> tuple[str, ...]:
    if isinstance(value, bool):
        return ("yes" if value else "no",)
    return tuple(map(str, value)) if isinstance(value, list | tuple) else (str(value),)


def _spelled(known: Filter, value: object) -> tuple[str, ...] | str | bool | None:
    if value is None:
        return None
    texts = _texts(value)
    if sum(map(len, texts)) > MOST_LETTERS:
        raise OmahaError(say("collection.too_long", most=MOST_LETTERS))
    if known.takes == "several":
        texts = tuple(part for text in texts for part in text.split(","))
    texts = tuple(spelling.storable(text).strip() for text in texts)
    values = tuple(dict.fromkeys(map(known.spell, filter(None, texts))))
    most = MOST_VALUES if known.takes == "several" else 1
    if len(values) > most:
        raise OmahaError(say("collection.too_many_values", most=most, count=len(values)))
    if not values or known.takes == "several":
        return values or None
    return values[0] == "yes" if known.takes == "yes/no" else values[0]
