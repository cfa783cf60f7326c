"""Lists of hands."""

from collections.abc import Iterator, Sequence
from datetime import UTC
from typing import Any

from omahakit.collection.answers import HandList, HandRow, Place
from omahakit.collection.asking.amounts import exact, net_and
from omahakit.collection.asking.finding import Finder, Found
from omahakit.collection.question import HandSearch
from omahakit.collection.words import POTS, STREETS
from omahakit.history.figures import POSITIONS

_BATCH = 5_000


def place_among(words: Sequence[str], column: str) -> str:
    return f"list_position({list(words)}, {column})"


_ORDERS = {
    "time": ["h.time"],
    "imported": [],
    "number": ["length(h.number)", "h.number"],
    "site": ["h.site"],
    "table": ["h.table_name"],
    "game": ["h.game"],
    "stakes": ["h.big_blind", "h.small_blind"],
    "players": ["h.players"],
    "position": [place_among(POSITIONS, "p.position")],
    "stack": ["p.stack"],
    "cards": ["p.holding"],
    "board": ["nullif(translate(h.board, 'TJQKA', 'BCDEF'), '')"],
    "pot_kind": [place_among(POTS, "h.pot_kind")],
    "pot": ["h.pot"],
    "street": [place_among(STREETS, "p.street")],
    "net": ["p.net"],
    "net_bb": ["p.net_bb"],
    "expected": ["p.expected"],
    "note": ["(SELECT nullif(lower(note), '') FROM notes n WHERE n.hand = h.hand)"],
    "tags": ["(SELECT nullif(tags, []) FROM notes n WHERE n.hand = h.hand)"],
}


def _order(question: HandSearch) -> str:
    """The newest first, unless it says otherwise. What is unknown comes last either way."""
    sort = question.sort or "-time"
    way = "DESC" if sort.startswith("-") else "ASC"
    keys = [*_ORDERS[sort.removeprefix("-")], "h.hand", "p.place"]
    return "ORDER BY " + ", ".join(f"{key} {way} NULLS LAST" for key in keys)


def _found(finder: Finder, question: HandSearch) -> Found:
    finder.need_notes()
    return finder.find(question, "own or none")


def hand_list(finder: Finder, question: HandSearch, offset: int, count: int) -> HandList:
    found = _found(finder, question)
    (total,) = finder.tables.row(f"SELECT count(*) {found.sql}", found.values)
    page = f"{_order(question)} LIMIT {count:d} OFFSET {min(offset, total):d}"
    return HandList(total, offset, list(_rows(finder, found, page)))


def every_hand(
    finder: Finder, question: HandSearch, count: int | None, offset: int
) -> Iterator[HandRow]:
    limit = "" if count is None else f"LIMIT {min(max(count, 0), 2**53):d}"
    return _rows(finder, _found(finder, question), f"{_order(question)} {limit} OFFSET {offset:d}")


def _rows(finder: Finder, found: Found, page: str) -> Iterator[HandRow]:
    # Sorting a million wide rows takes far longer than fetching a page of them afterwards.
    finder.tables.rows(
        f"CREATE OR REPLACE TEMP TABLE page AS SELECT h.hand, p.place {found.sql} {page}",
        found.values,
    )
    result = finder.tables.connection.execute("""
        SELECT h.id, number, time, h.site, table_name, game, betting, stakes, currency, players,
            pot_kind, board, pot, file_name, line, coalesce(note, ''), coalesce(tags, []), name,
            position, stack, cards, street, net, net_bb, expected, places
        FROM page JOIN all_hands h USING (hand)
        LEFT JOIN (FROM all_players WHERE hand IN (SELECT hand FROM page)) p USING (hand, place)
        LEFT JOIN notes USING (hand)
        ORDER BY page.rowid
    """)
    while rows := result.fetchmany(_BATCH):
        yield from map(_row, rows)


def _row(values: Sequence[Any]) -> HandRow:
    row = dict(zip([*HandRow.__dataclass_fields__, "places"], values, strict=True))
    places = row.pop("places")
    row["pot"] = exact(row["pot"], places)
    row["time"] = row["time"] and row["time"].replace(tzinfo=UTC)
    if row["net"] is not None:
        row["net"], row["expected"] = net_and(row["net"], places, row["expected"])
    return HandRow(**row)


def place_in_list(finder: Finder, question: HandSearch, hand: int) -> Place | None:
    found, tables = _found(finder, question), finder.tables
    query = f"SELECT h.hand {found.sql} {_order(question)}"
    tables.rows(f"CREATE OR REPLACE TEMP TABLE listed AS {query}", found.values)
    (offset,) = tables.row(f"SELECT min(rowid) FROM listed WHERE hand = {hand:d}")
    if offset is None:
        return None
    near = f"SELECT rowid AS place, hand FROM listed WHERE rowid IN ({offset - 1}, {offset + 1})"
    ids = dict(tables.rows(f"SELECT place, id FROM ({near}) JOIN all_hands USING (hand)"))
    return Place(offset, ids.get(offset - 1), ids.get(offset + 1))
