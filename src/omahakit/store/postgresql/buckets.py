"""Rate limits that count over all servers. Every call blocks, and may be made from any thread."""

import hashlib

from sqlalchemy import Connection, func, select
from sqlalchemy.dialects.postgresql import insert

from omahakit.store.database import Database
from omahakit.store.postgresql.clock import NOW_MS
from omahakit.store.schema import buckets


class Buckets:
    """Each holds `count` tokens, and fills from empty in `seconds`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def take(self, name: str, count: int, seconds: float) -> bool:
        """Use up one token, if there is one."""
        each = _token_ms(count, seconds)
        take = (
            insert(buckets)
            .values(name=_hashed(name), full_at=NOW_MS + each)
            .on_conflict_do_update(
                index_elements=["name"],
                set_={"full_at": func.greatest(buckets.c.full_at, NOW_MS) + each},
                where=buckets.c.full_at <= NOW_MS + each * (count - 1),
            )
            .returning(buckets.c.name)
        )
        full = select(buckets.c.name).where(buckets.c.full_at < NOW_MS)
        forget = buckets.delete().where(buckets.c.name.in_(full.with_for_update(skip_locked=True)))

        def work(connection: Connection) -> bool:
            taken = connection.scalar(take) is not None
            connection.execute(forget)
            return taken

        return self._database.write(work)

    def give_back(self, name: str, count: int, seconds: float) -> None:
        refill = buckets.update().values(full_at=buckets.c.full_at - _token_ms(count, seconds))
        self._database.write(
            lambda connection: connection.execute(refill.filter_by(name=_hashed(name)))
        )


def _token_ms(count: int, seconds: float) -> int:
    return round(1000 * seconds / count)


def _hashed(name: str) -> str:
    """A name holds whatever a proxy gave as the client's address."""
    return hashlib.sha256(name.encode(errors="replace")).hexdigest()
