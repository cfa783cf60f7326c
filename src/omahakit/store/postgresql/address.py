"""A `postgresql://` address. It may hold a password, so no message ever repeats it."""

import re
from dataclasses import dataclass, field
from typing import Self

import psycopg
from psycopg.conninfo import conninfo_to_dict

from omahakit.store.errors import StoreError

# A bare @, / or ? in a password would make a host or a database of its tail, which errors name.
_SHAPE = re.compile(r"postgres(ql)?://([^@/?]*@)?[^@]*")
_PORTS = re.compile(r"[0-9,]*")
_MALFORMED = (
    "the database's address must look like postgresql://user:password@host:5432/name, "
    "with any of @ / ? % in the password written as %40 %2F %3F %25"
)


@dataclass(frozen=True)
class Address:
    # The place, with no user or password.
    name: str
    # As libpq names them.
    parameters: dict[str, str] = field(repr=False)

    @classmethod
    def read(cls, url: str) -> Self:
        url = url.strip()
        try:
            given = {key: str(value) for key, value in conninfo_to_dict(url).items()}
        except (psycopg.Error, UnicodeError):
            raise StoreError(_MALFORMED) from None
        if not _SHAPE.fullmatch(url) or not _PORTS.fullmatch(given.get("port", "")):
            raise StoreError(_MALFORMED)
        place = ":".join(given[key] for key in ("host", "port") if key in given)
        return cls(f"postgresql://{place}/{given.get('dbname', '')}", given)

    def __str__(self) -> str:
        return self.name
