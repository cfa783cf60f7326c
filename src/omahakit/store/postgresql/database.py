"""A PostgreSQL database, which other servers may be using too."""

import logging
import secrets
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from typing import Any, Self, TypeVar

import psycopg
from sqlalchemy import Connection, Engine, create_engine, func, inspect, select, text

from omahakit.store.errors import InDoubt, StoreError, Unreachable
from omahakit.store.migrations import migrate
from omahakit.store.postgresql.address import Address
from omahakit.store.postgresql.errors import explained
from omahakit.store.schema import REVISIONS, events
from omahakit.store.watching import READING, WRITING, Watched

T = TypeVar("T")

# For reading, and as many for writing.
CONNECTIONS = 5
# The address may choose otherwise. Without these, a machine that vanishes is missed for hours.
_DEFAULTS = {
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
    "target_session_attrs": "read-write",
}
_SESSION = """
    SELECT set_config('lock_timeout', '5s', false),
           set_config('idle_in_transaction_session_timeout', '10s', false),
           CASE current_setting('synchronous_commit')
               WHEN 'off' THEN set_config('synchronous_commit', 'on', false)
           END
"""
_MIGRATION_LOCK = int.from_bytes(b"omahakit")

logger = logging.getLogger(__name__)


def session_name(server_id: str) -> str:
    """How a server's connections are known in `pg_stat_activity`."""
    return f"omahakit {server_id}"


class PostgresDatabase(Watched):
    def __init__(self, address: Address, server_id: str | None = None) -> None:
        """It connects only when it is used."""
        super().__init__(address, explained)
        self.address = address
        self.server_id = server_id or secrets.token_hex(8)
        self._writer = self._engine(isolation_level="READ COMMITTED")
        # A read cannot be run again from here, so its connection is tried first.
        self._reader = self._engine(isolation_level="REPEATABLE READ", pool_pre_ping=True)

    @classmethod
    @contextmanager
    def opened(cls, address: Address) -> Iterator[Self]:
        """Create or migrate what it holds. One that is not ours to change is refused."""
        with closing(cls(address)) as database:
            with explained(f"cannot open {address}"), database._writer.begin() as connection:
                database.be_patient(connection)
                _bring_up_to_date(connection, address)
            yield database

    @classmethod
    @contextmanager
    def as_it_is(cls, address: Address) -> Iterator[Self]:
        """For a command beside the servers, which neither creates nor migrates anything."""
        with closing(cls(address)) as database:
            with explained(f"cannot open {address}"), database._reader.begin() as connection:
                if _revision(connection, address) is None:
                    raise StoreError(f"no server has used {address} yet")
            yield database

    def close(self) -> None:
        self._writer.dispose()
        self._reader.dispose()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._watched(READING), self._reader.begin() as connection:
            yield connection

    def write(self, work: Callable[[Connection], T]) -> T:
        # After a restart, the first try only finds out that the pool's connections are dead.
        with suppress(Unreachable):
            return self._commit(work)
        return self._commit(work)

    def be_patient(self, connection: Connection) -> None:
        for limit in ("lock_timeout", "idle_in_transaction_session_timeout"):
            connection.execute(select(func.set_config(limit, "0", True)))

    def require_room(self, size: int) -> None:
        """Its disk cannot be seen from here."""

    def keep_room_to_delete(self) -> None:
        pass

    def deleting(self) -> AbstractContextManager[None]:
        return nullcontext()

    def erase_deleted(self) -> None:
        """That is left to its vacuum."""

    def _commit(self, work: Callable[[Connection], T]) -> T:
        with self._watched(WRITING), self._writer.connect() as connection:
            result = work(connection)
            try:
                with explained("cannot tell whether the database saved that"):
                    connection.commit()
            except Unreachable as error:
                raise InDoubt(str(error)) from None
            return result

    def _engine(self, **options: Any) -> Engine:
        return create_engine(
            "postgresql+psycopg://",
            creator=self._connect,
            hide_parameters=True,
            pool_size=CONNECTIONS,
            max_overflow=0,
            pool_timeout=5,
            use_native_hstore=False,
            **options,
        )

    def _connect(self) -> psycopg.Connection:
        own = {"application_name": session_name(self.server_id), "client_encoding": "UTF8"}
        parameters: dict[str, Any] = _DEFAULTS | self.address.parameters | own
        connection = psycopg.connect(**parameters)
        try:
            connection.execute(_SESSION)
            connection.commit()
        except psycopg.Error:
            connection.close()
            raise
        return connection


def _bring_up_to_date(connection: Connection, address: Address) -> None:
    if (encoding := connection.scalar(text("SHOW server_encoding"))) != "UTF8":
        raise StoreError(f"{address} holds text as {encoding}: create it with --encoding UTF8")
    if _revision(connection, address) == REVISIONS[-1]:
        return
    # Of servers that start at once, one migrates and the others then find it done.
    connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    if _revision(connection, address) != REVISIONS[-1]:
        migrate(connection)
        logger.info("The database is brought up to date")


def _revision(connection: Connection, address: Address) -> str | None:
    """None if it is empty."""
    names = set(inspect(connection).get_table_names())
    if not names:
        return None
    if not names >= {"alembic_version", events.name}:
        raise StoreError(f"{address} is not an omahakit database: give it an empty one")
    revision = str(connection.scalar(text("SELECT max(version_num) FROM alembic_version")))
    if revision not in REVISIONS:
        raise StoreError(f"{address} was written by a newer omahakit: upgrade to open it")
    return revision
