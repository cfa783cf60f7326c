"""Add the hand database's collections."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def _key(name: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "collections",
        _key("collection_id"),
        sa.Column("role", sa.Text, unique=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("created", sa.BigInteger, nullable=False),
        sa.Column("versions", sa.Integer, nullable=False),
    )
    op.create_table(
        "collection_files",
        _key("collection_id"),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("file", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("start", sa.BigInteger, nullable=False),
        sa.Column("size", sa.BigInteger, nullable=False),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("parts", sa.JSON, nullable=False),
        sa.Column("created", sa.BigInteger, nullable=False),
        sa.Index("ix_collection_files_file", "collection_id", "file"),
    )
    op.create_table(
        "collection_parts",
        _key("collection_id"),
        _key("digest"),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "collection_devices",
        _key("collection_id"),
        sa.Column("browser", sa.Text, primary_key=True, index=True),
        sa.Column("added", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "collection_links",
        _key("digest"),
        sa.Column("collection_id", sa.Text, nullable=False, index=True),
        sa.Column("expires", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "collection_notes",
        _key("collection_id"),
        _key("hand"),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("tags", sa.JSON, nullable=False),
    )
    op.create_table(
        "collection_names",
        _key("collection_id"),
        _key("site"),
        _key("name"),
        sa.Column("person", sa.Text, nullable=False),
    )
