"""The database's layout. A change here needs a migration, named last in `REVISIONS`."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

# Known without Alembic, which is slow to import and has no work at most starts.
REVISIONS = ("0001", "0002", "0003", "0004", "0005", "0006", "0007")

metadata = MetaData()

# Ordered by its bytes on both databases, so that a stream's logs are one range of an index.
_LogId = Text().with_variant(Text(collation="C"), "postgresql")

events = Table(
    "events",
    metadata,
    Column("table_id", _LogId, primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("body", LargeBinary, nullable=False),
)

# A table's whole state after event `seq`, compressed with zlib.
snapshots = Table(
    "snapshots",
    metadata,
    Column("table_id", _LogId, primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("body", LargeBinary, nullable=False),
)

# These two repeat what the events say, so that listing a browser's tables loads none of them.
headings = Table(
    "headings",
    metadata,
    Column("table_id", _LogId, primary_key=True),
    Column("title", Text, nullable=False),
    Column("summary", Text, nullable=False),
    Column("ended", Boolean, nullable=False),
    Column("updated", BigInteger, nullable=False),
)

members = Table(
    "members",
    metadata,
    Column("table_id", _LogId, primary_key=True),
    Column("browser", Text, primary_key=True, index=True),
    Column("name", Text, nullable=False),
)

# Hand histories. The row is written last and deleted first, so parts without one are waste.
uploads = Table(
    "uploads",
    metadata,
    Column("upload_id", Text, primary_key=True),
    Column("browser", Text, nullable=False, index=True),
    Column("names", JSON, nullable=False),
    Column("size", BigInteger, nullable=False),
    Column("created", BigInteger, nullable=False),
)

# The bytes as they came, compressed with zlib. `file` is an index into the upload's names.
upload_parts = Table(
    "upload_parts",
    metadata,
    Column("upload_id", Text, primary_key=True),
    Column("file", Integer, primary_key=True),
    Column("part", Integer, primary_key=True),
    Column("body", LargeBinary, nullable=False),
)

# By line and not by number, which a reader that finds more hands would change.
shared_hands = Table(
    "shared_hands",
    metadata,
    Column("share_id", Text, primary_key=True),
    Column("upload_id", Text, nullable=False, index=True),
    Column("file", Integer, nullable=False),
    Column("line", Integer, nullable=False),
    # If the file is a zip, the name of the file in it.
    Column("member", Text),
)

# `hero` is the place in that hand whose cards the link shows; none for a spectator's link.
shared_table_hands = Table(
    "shared_table_hands",
    metadata,
    Column("share_id", Text, primary_key=True),
    Column("table_id", _LogId, nullable=False, index=True),
    Column("hand", Integer, nullable=False),
    Column("hero", Integer),
)

# An upload whose parts are still coming in, and the server that takes them.
arrivals = Table(
    "arrivals",
    metadata,
    Column("upload_id", Text, primary_key=True),
    Column("server", Text, nullable=False),
)

# From this time on, some server must have the stream in memory, even with nobody connected.
wakings = Table(
    "wakings",
    metadata,
    Column("stream", Text, primary_key=True),
    Column("at", BigInteger, nullable=False, index=True),
)

# What a club's game has to tell it, until the club's log has that. No sheet: the game was deleted.
reports = Table(
    "reports",
    metadata,
    Column("game", Text, primary_key=True),
    Column("length", Integer, primary_key=True),
    Column("club", Text, nullable=False, index=True),
    Column("at", BigInteger, nullable=False),
    Column("sheet", LargeBinary),
)

# A hand database. `role` is "main" for the one that commands use, and `versions` counts its files'.
collections = Table(
    "collections",
    metadata,
    Column("collection_id", Text, primary_key=True),
    Column("role", Text, unique=True),
    Column("title", Text, nullable=False),
    Column("created", BigInteger, nullable=False),
    Column("versions", Integer, nullable=False),
)

# A file as it came, or what it has grown by: its bytes from `start` to `size` are these `parts`.
# One that was removed has no name, digest or size, and keeps its `parts` until they are erased.
collection_files = Table(
    "collection_files",
    metadata,
    Column("collection_id", Text, primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("file", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("start", BigInteger, nullable=False),
    Column("size", BigInteger, nullable=False),
    Column("digest", Text, nullable=False),
    Column("parts", JSON, nullable=False),
    Column("created", BigInteger, nullable=False),
    Index("ix_collection_files_file", "collection_id", "file"),
    Index("ix_collection_files_size", "size", "collection_id"),
)

# Named by their digests, so that an import which was stopped finds those that it had stored.
collection_parts = Table(
    "collection_parts",
    metadata,
    Column("collection_id", Text, primary_key=True),
    Column("digest", Text, primary_key=True),
    Column("size", Integer, nullable=False),
    Column("body", LargeBinary, nullable=False),
)

collection_devices = Table(
    "collection_devices",
    metadata,
    Column("collection_id", Text, primary_key=True),
    Column("browser", Text, primary_key=True, index=True),
    Column("added", BigInteger, nullable=False),
)

# Each lets one more device in. Only its token's digest is kept.
collection_links = Table(
    "collection_links",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("collection_id", Text, nullable=False, index=True),
    Column("expires", BigInteger, nullable=False),
)

collection_notes = Table(
    "collection_notes",
    metadata,
    Column("collection_id", Text, primary_key=True),
    Column("hand", Text, primary_key=True),
    Column("note", Text, nullable=False),
    Column("tags", JSON, nullable=False),
)

collection_names = Table(
    "collection_names",
    metadata,
    Column("collection_id", Text, primary_key=True),
    Column("site", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("person", Text, nullable=False),
)

# A link to one hand has its own copy as `text`, so that a visitor never sets the index to work.
collection_shares = Table(
    "collection_shares",
    metadata,
    Column("share_id", Text, primary_key=True),
    Column("collection_id", Text, nullable=False, index=True),
    Column("hand", Text, nullable=False),
    Column("text", Text, nullable=False),
)

# The rest stay empty on SQLite. Their times are milliseconds by the database's clock.
servers = Table(
    "servers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("host", Text, nullable=False),
    Column("port", Integer, nullable=False),
    Column("secret", Text, nullable=False),
    Column("expires", BigInteger, nullable=False),
    Column("revocations", BigInteger, nullable=False),
)

# A stream is free unless its server is alive. The row stays, so that no epoch comes twice.
leases = Table(
    "leases",
    metadata,
    Column("stream", Text, primary_key=True),
    Column("server", Text),
    Column("epoch", BigInteger, nullable=False),
)

# A rate limit's bucket for one client, which is as good as none once it is full again.
buckets = Table(
    "buckets",
    metadata,
    Column("name", Text, primary_key=True),
    Column("full_at", BigInteger, nullable=False, index=True),
)

# What is only about servers that are running, and so is no part of a copy.
FLEETING = (arrivals, servers, leases, buckets)
