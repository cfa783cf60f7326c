"""Let a link show a table's hand, or a hand of a file inside a zip."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("shared_hands", sa.Column("member", sa.Text))
    op.create_table(
        "shared_table_hands",
        sa.Column("share_id", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Text, nullable=False, index=True),
        sa.Column("hand", sa.Integer, nullable=False),
        sa.Column("hero", sa.Integer),
    )
