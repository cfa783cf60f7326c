"""A tournament over many tables, whether the server deals or the chips are real."""

from omahakit.director import commands
from omahakit.director.director import Changes, Director
from omahakit.director.view.shapes import LobbyView, Report

__all__ = ["Changes", "Director", "LobbyView", "Report", "commands"]
