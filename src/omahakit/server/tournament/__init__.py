"""A tournament in memory: its lobby, and a room for each of its tables, under one lease."""

from omahakit.server.tournament.lobby import MARK, GetReport, Lobby, table_id

__all__ = ["MARK", "GetReport", "Lobby", "table_id"]
