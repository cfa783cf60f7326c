"""What passes from games to their clubs. Every call blocks, and may be made from any thread.

A game's report is stored in the game's own commit, and stays until the club's log has it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from omahakit.store.database import Database
from omahakit.store.errors import StoreError
from omahakit.store.schema import events, reports
from omahakit.store.streams import club_of

# A deletion is reported as coming after everything else.
_LAST_LENGTH, _LAST_TIME = 2**31 - 1, 2**63 - 1

_FROM_EVENT = (
    select(events.c.seq, events.c.version, events.c.body)
    .where(events.c.table_id == bindparam("club"), events.c.seq >= bindparam("seq"))
    .order_by(events.c.seq)
)
_ANY_REPORT = select(reports.c.length).where(reports.c.club == bindparam("club")).limit(1)
_DISCARD = reports.delete().where(
    reports.c.game == bindparam("of_game"), reports.c.length == bindparam("at_length")
)


class StoredReport(NamedTuple):
    game: str
    length: int
    at: int
    # None: the game was deleted.
    sheet: bytes | None


class News(NamedTuple):
    events: list[bytes]
    version: int
    has_reports: bool


class ClubMail:
    def __init__(self, database: Database) -> None:
        self._database = database

    def news(self, club: str, length: int) -> News | None:
        """What has come since its log had this length. None if the club is gone."""
        with self._database.reading() as connection:
            rows = connection.execute(_FROM_EVENT, {"club": club, "seq": length}).all()
            has_reports = connection.scalar(_ANY_REPORT, {"club": club}) is not None
        if not rows:
            return None
        if rows[-1].seq != length + len(rows) - 1:
            raise StoreError("the club's log has events missing")
        return News([row.body for row in rows[1:]], rows[-1].version, has_reports)

    def reports(self, club: str, limit: int) -> list[StoredReport]:
        """The earliest first."""
        query = select(*reports.c[StoredReport._fields]).where(reports.c.club == club)
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(reports.c.at, reports.c.length).limit(limit))
            return [*map(StoredReport._make, rows)]

    def discard(self, taken: Sequence[StoredReport]) -> None:
        rows = [{"of_game": each.game, "at_length": each.length} for each in taken]
        self._database.write(lambda connection: connection.execute(_DISCARD, rows))


def add_report(connection: Connection, report: StoredReport) -> None:
    connection.execute(reports.insert(), report._asdict() | {"club": club_of(report.game)})


def report_deletion(connection: Connection, game: str) -> None:
    add_report(connection, StoredReport(game, _LAST_LENGTH, _LAST_TIME, None))
