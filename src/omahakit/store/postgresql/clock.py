"""The one clock that all servers share."""

from sqlalchemy import BigInteger, literal_column

# When the transaction began, which is before anything that it sees was looked at.
NOW_MS = literal_column("(extract(epoch FROM now()) * 1000)::bigint", BigInteger)
