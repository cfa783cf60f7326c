"""Format 2 of events and snapshots. No table changes, but older versions must refuse it."""

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    pass
