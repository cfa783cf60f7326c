"""Notes, tags and joined names as tables beside the index, which does not hold them."""

from collections.abc import Sequence

from omahakit.collection.index.tables import Tables
from omahakit.store.collections.remarks import Joined, Note


def load_notes(tables: Tables, notes: Sequence[Note]) -> None:
    """After a rebuild another telling of a hand may be the one that counts. Its note follows."""
    rows = [(hand, note, ",".join(tags)) for hand, note, tags in notes]
    tables.load("written", dict.fromkeys(("id", "note", "tags"), "VARCHAR"), rows)
    tables.rows("""
        CREATE OR REPLACE TEMP TABLE notes AS
        SELECT h.hand, h.id, any_value(note) AS note,
            coalesce(string_split(nullif(any_value(tags), ''), ','), []) AS tags
        FROM written LEFT JOIN all_left_out repeat USING (id)
        JOIN all_hands h ON h.id = coalesce(repeat.same_as, written.id)
        GROUP BY ALL
    """)


def load_names(tables: Tables, joined: Sequence[Joined]) -> None:
    tables.load("joined", dict.fromkeys(Joined._fields, "VARCHAR"), joined)
