"""A question's filters as SQL. Whatever a user wrote reaches DuckDB only as a value."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from omahakit.collection.asking.ranges import load_range
from omahakit.collection.asking.remarks import load_names, load_notes
from omahakit.collection.index.tables import Tables
from omahakit.collection.question import HandSearch
from omahakit.collection.spelling import ends
from omahakit.collection.words import STREETS, UNKNOWN
from omahakit.errors import OmahaError
from omahakit.store.collections.remarks import Remarks
from omahakit.text import Text, say

# `h` is the hand, and `p` the player's seat in it.
VALUES = {
    "month": f"coalesce(strftime(h.time, '%Y-%m'), '{UNKNOWN}')",
    "site": f"coalesce(nullif(h.site, ''), '{UNKNOWN}')",
    "game": "h.game",
    "limit": "h.betting",
    "stakes": "h.stakes",
    "currency": "h.currency",
    "position": "p.position",
    "pot": "h.pot_kind",
    "result": "CASE sign(p.net_bb) WHEN 1 THEN 'won' WHEN -1 THEN 'lost' WHEN 0 THEN 'even' END",
    "kind": "p.kind",
    "suits": "p.suits",
}
_ANY_CASE = ("site", "currency")
_WHETHER = {
    "tournament": "h.tournament IS NOT NULL",
    "in_position": "p.in_position",
    "multiway": "CASE WHEN h.flop_players > 1 THEN h.flop_players > 2 END",
    "showdown": "p.street = 'showdown'",
    "all_in": "p.all_in",
}
# Against whole numbers a stack is rounded, so that 100 finds 100.4.
_SPANS = {"seats": "coalesce(h.seats, h.players)", "players": "h.players", "stack": "p.stack"}
_FIGURES = {"could": "IS NOT NULL", "did": "IS TRUE", "did_not": "IS FALSE"}


class Found(NamedTuple):
    """`FROM ... WHERE ...`, and the values that it names."""

    sql: str
    values: dict[str, Any]


class Finder:
    def __init__(self, tables: Tables, remarks: Remarks) -> None:
        self.tables = tables
        self._remarks = remarks
        self._values: dict[str, Any] = {}
        self._has_notes = False
        self._people: set[str] | None = None

    def need_notes(self) -> None:
        if not self._has_notes:
            load_notes(self.tables, self._remarks.notes())
            self._has_notes = True

    def people(self) -> set[str]:
        """Those with joined names, which the table `joined` then holds."""
        if self._people is None:
            load_names(self.tables, joined := self._remarks.joined())
            self._people = {each.person for each in joined}
        return self._people

    def find(self, question: HandSearch, seats: str = "own") -> Found:
        """Without a `player`, `seats` is "own", "every", or "own or none" to keep every hand."""
        self._values = {}
        given = question.given()
        seat = "true" if seats == "every" else "hero"
        if question.player:
            seat = self._is_named(question.player)
        join = "LEFT JOIN" if seats == "own or none" and not question.player else "JOIN"
        conditions = [
            self._condition(name, values, seat)
            for name, values in given.items()
            if name not in ("player", "sort", "by")
        ]
        tables = f"all_hands h {join} (FROM all_players WHERE {seat}) p USING (hand)"
        return Found(f"FROM {tables} WHERE {' AND '.join(['true', *conditions])}", self._values)

    def _condition(self, name: str, values: Sequence[str], seat: str) -> str:
        first = values[0]
        if name in _ANY_CASE:
            return self._among(f"lower({VALUES[name]})", [value.lower() for value in values])
        if name in VALUES:
            return self._among(VALUES[name], values)
        if name in _WHETHER:
            return f"({_WHETHER[name]}) IS {'TRUE' if first == 'yes' else 'FALSE'}"
        if name in _FIGURES:
            # `HandSearch` has checked that each is a column's name.
            return " AND ".join(f"p.{figure} {_FIGURES[name]}" for figure in values)
        if name in _SPANS:
            column = _SPANS[name] if "." in first else f"round({_SPANS[name]})"
            bounds = zip((">=", "<="), ends(first), strict=True)
            return " AND ".join(
                f"{column} {sign} {self._value(end)}" for sign, end in bounds if end is not None
            )
        match name:
            case "since" | "until":
                period = f"left(strftime(h.time, '%Y-%m-%d'), {len(first)})"
                return f"{period} {'>=' if name == 'since' else '<='} {self._value(first)}"
            case "street":
                return self._among("p.street", STREETS[STREETS.index(first) :])
            case "opponent":
                named = f"SELECT hand, place FROM all_players WHERE {self._is_named(first)}"
                other = "o.hand = h.hand AND o.place IS DISTINCT FROM p.place"
                return f"EXISTS (FROM ({named}) o WHERE {other})"
            case "hole":
                load_range(self.tables, first, seat, self._named_in(seat))
                return "(h.game, p.holding) IN (SELECT (game, holding) FROM in_range)"
        self.need_notes()
        if name == "tag":
            tagged = "SELECT hand FROM (SELECT hand, unnest(tags) AS tag FROM notes)"
            return f"h.hand IN ({tagged} WHERE {self._among('tag', values)})"
        words = self._value("" if first == "*" else first)
        holding = f"note <> '' AND contains(lower(note), lower({words}))"
        return f"h.hand IN (SELECT hand FROM notes WHERE {holding})"

    def _value(self, value: object) -> str:
        name = f"v{len(self._values):04}"
        self._values[name] = value
        return f"${name}"

    def _named_in(self, sql: str) -> dict[str, Any]:
        return {name: value for name, value in self._values.items() if f"${name}" in sql}

    def _among(self, column: str, values: Sequence[str]) -> str:
        return f"{column} IN ({', '.join(map(self._value, values))})"

    def _is_named(self, name: str) -> str:
        """A person with joined names, or else whoever has this name. Case matters if it must."""
        people = self.people()
        names = "SELECT name FROM all_players WHERE name IS NOT NULL"
        if name in people:
            return self._is_person(name)
        if self.tables.rows(f"{names} AND name = $name LIMIT 1", {"name": name}):
            return f"name = {self._value(name)}"
        for person in sorted(people):
            if person.casefold() == name.casefold():
                return self._is_person(person)
        alike = f"{names} AND lower(name) = lower($name) GROUP BY name"
        if found := self.tables.rows(alike, {"name": name}):
            return self._among("name", [each for (each,) in found])
        some = self.tables.rows(f"{names} GROUP BY name ORDER BY count(*) DESC, name LIMIT 5")
        if not some:
            raise OmahaError(say("collection.nobody", name=repr(name)))
        others: list[Text] = [repr(each) for (each,) in some]
        raise OmahaError(say("collection.nobody_but", name=repr(name), others=others))

    def _is_person(self, person: str) -> str:
        own = f"FROM joined WHERE person = {self._value(person)}"
        return f"name IN (SELECT name {own}) AND (site, name) IN (SELECT (site, name) {own})"
