"""The views that SQL and exports see. SQL can reach files, so no browser may send it."""

import duckdb

from omahakit.collection.answers import Rows
from omahakit.collection.asking.everyone import LEFT_OUT
from omahakit.collection.asking.finding import Finder
from omahakit.collection.index.layout import INNER
from omahakit.errors import OmahaError

_VIEWS = {
    "hands": f"""
        SELECT h.* EXCLUDE ({INNER["hands"]}),
            coalesce(note, '') AS note, coalesce(tags, []) AS tags
        FROM all_hands h LEFT JOIN notes USING (hand)
    """,
    "players": f"""
        SELECT p.* EXCLUDE ({INNER["players"]}), coalesce(person, name) AS person
        FROM all_players p LEFT JOIN joined USING (site, name)
    """,
    "left_out": f"SELECT * EXCLUDE ({INNER['left_out']}) FROM {LEFT_OUT}",
}


def add_views(finder: Finder) -> None:
    finder.need_notes()
    finder.people()
    for name, query in _VIEWS.items():
        finder.tables.rows(f"CREATE TEMP VIEW {name} AS {query}")


def run_sql(finder: Finder, query: str, values: tuple[object, ...]) -> Rows:
    add_views(finder)
    connection = finder.tables.connection
    try:
        if not connection.extract_statements(query):
            raise OmahaError("the query is empty")
        result = connection.execute(query, values)
        return Rows([column[0] for column in result.description or ()], result.fetchall())
    except duckdb.Error as error:
        raise OmahaError(" ".join(str(error).partition("\n\nLINE")[0].split())) from None
