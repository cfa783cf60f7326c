"""One part of the index as it is being written."""

from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO, NamedTuple

import msgspec

from omahakit.collection.index.blocks import Block
from omahakit.collection.index.layout import (
    HAND_LINE,
    LEFT_OUT_LINE,
    hands_from,
    lines_of,
    players_from,
)
from omahakit.collection.index.rows import Fault, Sound
from omahakit.collection.index.tables import Tables
from omahakit.history.repeats import agree

# A player who changes their name keeps the first, unless two in one hand would then share it.
_WITH_FIRST_NAMES = """
    WITH new AS ({players}),
    first AS (
        SELECT site, known_by, arg_min(name, hand) AS first_name
        FROM (
            SELECT site, known_by, name, hand FROM all_players
            UNION ALL SELECT site, known_by, name, hand FROM new
        )
        WHERE known_by IS NOT NULL GROUP BY ALL
    ),
    named AS (FROM new LEFT JOIN first USING (site, known_by)),
    distinct_in AS (
        SELECT hand, count(DISTINCT first_name) = count(*) AS are_distinct FROM named GROUP BY hand
    )
    SELECT * EXCLUDE (first_name, are_distinct)
        REPLACE (CASE WHEN are_distinct THEN first_name ELSE name END AS name)
    FROM named JOIN distinct_in USING (hand) ORDER BY hand, place
"""


class _Told(NamedTuple):
    """A sound hand, which may yet turn out to be a repeat."""

    row: int
    block: Block
    sound: Sound


class Draft:
    def __init__(self, folder: Path, first_row: int, hands: BinaryIO, left_out: BinaryIO) -> None:
        """The two open files are in the folder, and take the rows as they come."""
        self._folder = folder
        self.next_row = first_row
        self._hands, self._left_out = hands, left_out
        self._told: list[_Told] = []
        self._withdrawn: list[int] = []
        self._has_ids = False

    def withdraw(self, rows: Sequence[int]) -> None:
        self._withdrawn += rows

    def add(self, block: Block, found: Sequence[Sound | Fault]) -> None:
        block = block._replace(content=b"", after=b"")
        for hand in found:
            if isinstance(hand, Sound):
                self._hands.write(b'{"hand":%d,%b\n' % (self.next_row, hand.json[1:]))
                self._has_ids = self._has_ids or b'"known_by":"' in hand.json
                hand.json = b""
                self._told.append(_Told(self.next_row, block, hand))
            else:
                self._leave_out(self.next_row, block, hand)
            self.next_row += 1

    def _leave_out(self, row: int, block: Block, fault: Fault, **ids: str) -> None:
        line = {
            "hand": row,
            "number": fault.hand,
            "status": fault.status,
            "reason": fault.reason,
            "file": block.file,
            "file_name": block.name,
            "line": fault.line,
            "block": block.start,
            "block_line": block.line,
        }
        self._left_out.write(msgspec.json.encode(line | ids) + b"\n")

    def finish(self, tables: Tables) -> None:
        """Write its Parquet files. The tables are those of the parts before it."""
        folder = self._folder
        tables.load("withdrawing", {"hand": "BIGINT"}, [(row,) for row in self._withdrawn])
        if self._withdrawn:
            tables.write("FROM withdrawing", folder / "withdrawn.parquet")
        tables.load("repeats", {"hand": "BIGINT"}, [(row,) for row in self._repeats(tables)])
        for file in (self._hands, self._left_out):
            file.close()
        lines = lines_of(HAND_LINE, Path(self._hands.name))
        # Parsing the JSON is half the work, so it is done once for both files.
        tables.rows(f"CREATE TEMP TABLE lines AS FROM {lines} WHERE hand NOT IN (FROM repeats)")
        players = players_from("lines")
        if self._has_ids:
            players = _WITH_FIRST_NAMES.format(players=players)
        tables.write(hands_from("lines"), folder / "hands.parquet")
        tables.write(players, folder / "players.parquet")
        left_out = lines_of(LEFT_OUT_LINE, Path(self._left_out.name))
        tables.write(f"FROM {left_out}", folder / "left_out.parquet")

    def _repeats(self, tables: Tables) -> list[int]:
        """Leave out each hand that was met before, here or in an earlier part."""
        met = self._met_before(tables)
        repeats = []
        for row, block, sound in self._told:
            hand_id, keys, mark = sound.id, sound.keys, sound.mark
            others = (other for key in keys for other in met.get(key, ()))
            if first := next((first for first, other in others if agree(mark, other)), None):
                repeat = Fault(sound.hand, sound.line, "repeated", "")
                self._leave_out(row, block, repeat, id=hand_id, same_as=first)
                repeats.append(row)
                continue
            for key in keys:
                met.setdefault(key, []).append((hand_id, mark))
        return repeats

    def _met_before(self, tables: Tables) -> dict[int, list[tuple[str, Sequence[int]]]]:
        keys = [(key,) for told in self._told for key in told.sound.keys]
        tables.load("keys", {"key": "BIGINT"}, keys)
        # The keys alone are quick to read, and mostly nothing matches.
        [(count,)] = tables.rows("""
            CREATE OR REPLACE TEMP TABLE matches AS SELECT hand FROM all_hands
            WHERE (key1 IN (FROM keys) OR key2 IN (FROM keys)) AND hand NOT IN (FROM withdrawing)
        """)
        query = "SELECT id, key1, key2, mark FROM all_hands SEMI JOIN matches USING (hand)"
        met: dict[int, list[tuple[str, Sequence[int]]]] = {}
        for hand_id, *both, mark in tables.rows(f"{query} ORDER BY hand") if count else ():
            for key in set(both):
                met.setdefault(key, []).append((hand_id, mark))
        return met
