"""Omaha poker: an exact rules engine, odds, hand histories and a card room."""

from omahakit.cards.ranking import Category
from omahakit.cards.showdown import showdown
from omahakit.cards.variants import Variant
from omahakit.cards.winners import Winners
from omahakit.engine.hand import Hand
from omahakit.engine.rules import HouseRules
from omahakit.errors import IllegalAction, OmahaError
from omahakit.history.replay import replay

__all__ = [
    "Category",
    "Hand",
    "HouseRules",
    "IllegalAction",
    "OmahaError",
    "Variant",
    "Winners",
    "replay",
    "showdown",
]
