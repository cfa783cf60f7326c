"""Alembic's scripts, which bring an older database up to date."""
