"""Let a collection's hand be shared, and its removed files be found."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_index("ix_collection_files_size", "collection_files", ["size", "collection_id"])
    op.create_table(
        "collection_shares",
        sa.Column("share_id", sa.Text, primary_key=True),
        sa.Column("collection_id", sa.Text, nullable=False, index=True),
        sa.Column("hand", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
    )
