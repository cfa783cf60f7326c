"""Add what servers that share a database need, and the times from which streams must be awake."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "arrivals",
        sa.Column("upload_id", sa.Text, primary_key=True),
        sa.Column("server", sa.Text, nullable=False),
    )
    op.create_table(
        "wakings",
        sa.Column("stream", sa.Text, primary_key=True),
        sa.Column("at", sa.BigInteger, nullable=False, index=True),
    )
    op.create_table(
        "servers",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("host", sa.Text, nullable=False),
        sa.Column("port", sa.Integer, nullable=False),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("expires", sa.BigInteger, nullable=False),
        sa.Column("revocations", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "leases",
        sa.Column("stream", sa.Text, primary_key=True),
        sa.Column("server", sa.Text),
        sa.Column("epoch", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "buckets",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("full_at", sa.BigInteger, nullable=False, index=True),
    )
    if op.get_bind().dialect.name == "postgresql":
        # Ordered by their bytes, as on SQLite, a stream's logs are one range of an index.
        for name in ("events", "snapshots", "headings", "members", "shared_table_hands"):
            op.alter_column(name, "table_id", type_=sa.Text(collation="C"))
