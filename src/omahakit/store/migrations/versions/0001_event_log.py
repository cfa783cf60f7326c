"""Create the event log, its snapshots, the list of each browser's tables, and uploads."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    for name in ("events", "snapshots"):
        op.create_table(
            name,
            sa.Column("table_id", sa.Text, primary_key=True),
            sa.Column("seq", sa.Integer, primary_key=True),
            sa.Column("version", sa.Integer, nullable=False),
            sa.Column("body", sa.LargeBinary, nullable=False),
        )
    op.create_table(
        "headings",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("summary", sa.Text, nullable=False),
        sa.Column("ended", sa.Boolean, nullable=False),
        sa.Column("updated", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "members",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("browser", sa.Text, primary_key=True, index=True),
        sa.Column("name", sa.Text, nullable=False),
    )
    op.create_table(
        "uploads",
        sa.Column("upload_id", sa.Text, primary_key=True),
        sa.Column("browser", sa.Text, nullable=False, index=True),
        sa.Column("names", sa.JSON, nullable=False),
        sa.Column("size", sa.BigInteger, nullable=False),
        sa.Column("created", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "upload_parts",
        sa.Column("upload_id", sa.Text, primary_key=True),
        sa.Column("file", sa.Integer, primary_key=True),
        sa.Column("part", sa.Integer, primary_key=True),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "shared_hands",
        sa.Column("share_id", sa.Text, primary_key=True),
        sa.Column("upload_id", sa.Text, nullable=False, index=True),
        sa.Column("file", sa.Integer, nullable=False),
        sa.Column("line", sa.Integer, nullable=False),
    )
