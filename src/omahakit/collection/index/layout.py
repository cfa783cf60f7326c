"""The index's columns, and how they come from the lines of JSON that `rows.py` writes."""

from collections.abc import Mapping
from pathlib import Path

from omahakit.history.figures import FIGURES
from omahakit.history.formats import READER_VERSION

# Raise it with any change to what a row holds or how it is counted.
_LAYOUT = 6
VERSION = f"layout-{_LAYOUT}-reader-{READER_VERSION}"

_SEAT = """
    place TINYINT, name VARCHAR, known_by VARCHAR, position VARCHAR, stack DOUBLE, cards VARCHAR,
    holding BIGINT, kind VARCHAR, suits VARCHAR, street VARCHAR, in_position BOOLEAN,
    all_in BOOLEAN, staked BIGINT, net BIGINT, luck DOUBLE, could INTEGER, did INTEGER,
    bets INTEGER, moves INTEGER
"""
_PLACE = {
    "file": "INTEGER",
    "file_name": "VARCHAR",
    "line": "INTEGER",
    "block": "BIGINT",
    "block_line": "INTEGER",
}
HAND_LINE = {
    "hand": "BIGINT",
    **dict.fromkeys(("id", "number", "site", "table_name", "tournament", "game"), "VARCHAR"),
    **dict.fromkeys(("betting", "currency", "stakes", "pot_kind", "board"), "VARCHAR"),
    **dict.fromkeys(("small_blind", "big_blind", "pot", "rake", "staked"), "BIGINT"),
    **dict.fromkeys(("block_size", "key1", "key2", "seats"), "BIGINT"),
    **dict.fromkeys(("places", "flop_players", "hero"), "TINYINT"),
    "time": "TIMESTAMP",
    "unit": "DECIMAL(19, 12)",
    "mark": "BIGINT[]",
    "players": f"STRUCT({_SEAT})[]",
    **_PLACE,
}
# A repeat has its own `id`, and in `same_as` that of the telling which counts.
LEFT_OUT_LINE = {
    "hand": "BIGINT",
    **dict.fromkeys(("number", "status", "reason", "id", "same_as"), "VARCHAR"),
    **_PLACE,
}


def _money(chips: str) -> str:
    return f"{chips}::DECIMAL(19, 0) * unit"


def _about(chips: str) -> str:
    return f"(({chips}) * unit::DOUBLE)::DECIMAL(38, 12)"


def hands_from(lines: str) -> str:
    return f"""
        SELECT hand, id, number, time, site, table_name, tournament, game, betting, currency,
            stakes, {_money("small_blind")} AS small_blind, {_money("big_blind")} AS big_blind,
            seats, len(players)::TINYINT AS players, pot_kind, flop_players, board,
            {_money("pot")} AS pot, {_money("rake")} AS rake, file_name, line,
            places, file, block, block_size, block_line, key1, key2, mark
        FROM {lines}
    """


def players_from(lines: str) -> str:
    # Null where there was no chance.
    figures = ", ".join(
        f"CASE WHEN p.could & {1 << bit} > 0 THEN p.did & {1 << bit} > 0 END AS {name}"
        for bit, name in enumerate(FIGURES)
    )
    return f"""
        SELECT hand, p.place, site, p.name, coalesce(p.place = hero, false) AS hero, p.position,
            p.stack, p.cards, p.kind, p.suits, p.street, p.in_position, p.all_in,
            {_money("p.net")} AS net, {_money("p.net")} - {_about("p.luck")} AS expected,
            {_about("rake::DOUBLE * p.staked / greatest(staked, 1)")} AS rake,
            p.net / big_blind AS net_bb, (p.net - p.luck) / big_blind AS expected_bb,
            {figures}, p.bets AS bets_and_raises, p.moves - p.bets AS calls_and_folds,
            p.known_by, p.holding
        FROM (
            SELECT hand, site, hero, unit, rake, staked, big_blind, unnest(players) AS p
            FROM {lines}
        )
    """


# What only the index itself needs, and so SQL and exports leave out.
INNER = {
    "hands": "places, file, block, block_size, block_line, key1, key2, mark",
    "players": "known_by, holding",
    "left_out": "hand, file, block, block_line, id",
}


def lines_of(columns: Mapping[str, str], file: Path | None = None) -> str:
    """A file of JSON lines as a table, or else an empty one."""
    if file is None or not file.stat().st_size:
        nulls = ", ".join(f"NULL::{kind} AS {name}" for name, kind in columns.items())
        return f"(SELECT {nulls} WHERE false)"
    kinds = ", ".join(f"{name}: '{kind}'" for name, kind in columns.items())
    return (
        f"read_json({quoted(file)}, format = 'newline_delimited', columns = {{{kinds}}}, "
        "hive_partitioning = false)"
    )


def quoted(path: Path) -> str:
    return "'" + str(path).replace("'", "''") + "'"


EMPTY = {
    "hands": hands_from(lines_of(HAND_LINE)),
    "players": players_from(lines_of(HAND_LINE)),
    "left_out": f"FROM {lines_of(LEFT_OUT_LINE)}",
}
