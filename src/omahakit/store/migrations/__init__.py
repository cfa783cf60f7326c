"""Alembic's scripts, which bring an older database up to date."""

from sqlalchemy import Connection


def migrate(connection: Connection) -> None:
    """Inside the caller's transaction."""
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", "omahakit.store:migrations")
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
