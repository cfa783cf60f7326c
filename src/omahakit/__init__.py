"""Omaha poker: an exact rules engine, odds, hand histories and a card room."""

from importlib import import_module
from typing import TYPE_CHECKING

from omahakit.cards.ranking import Category
from omahakit.cards.showdown import showdown
from omahakit.cards.variants import Variant
from omahakit.cards.winners import Winners
from omahakit.engine.hand import Hand
from omahakit.engine.rules import HouseRules
from omahakit.errors import IllegalAction, OmahaError

if TYPE_CHECKING:
    from omahakit.bots.arena import arena
    from omahakit.bots.bot import Bot, HandEnding, LastingBot, Move, Spot
    from omahakit.collection.collection import Collection
    from omahakit.collection.question import HandSearch
    from omahakit.history.convert import convert
    from omahakit.history.parsed import ParsedHand, parse_hands
    from omahakit.history.replay import replay
    from omahakit.history.stats import stats
    from omahakit.odds.batches import rank_many
    from omahakit.odds.calling import should_call
    from omahakit.odds.curves import equity_curves
    from omahakit.odds.equity import equity
    from omahakit.odds.hit import board_hit
    from omahakit.odds.nuts import nuts
    from omahakit.odds.outs import outs
    from omahakit.odds.ranges import Range
    from omahakit.odds.starting import rate
    from omahakit.odds.two_boards import two_board_equity
    from omahakit.review.night.settling import settle_up
    from omahakit.solver.solution import Solution
    from omahakit.solver.solving import solve
    from omahakit.tournament.equities import icm

# These are slow to import, so each is loaded from its module when first asked for.
_LAZY = {
    "arena": "omahakit.bots.arena",
    "Bot": "omahakit.bots.bot",
    "HandEnding": "omahakit.bots.bot",
    "LastingBot": "omahakit.bots.bot",
    "Move": "omahakit.bots.bot",
    "Spot": "omahakit.bots.bot",
    "Collection": "omahakit.collection.collection",
    "HandSearch": "omahakit.collection.question",
    "convert": "omahakit.history.convert",
    "ParsedHand": "omahakit.history.parsed",
    "parse_hands": "omahakit.history.parsed",
    "replay": "omahakit.history.replay",
    "stats": "omahakit.history.stats",
    "equity": "omahakit.odds.equity",
    "equity_curves": "omahakit.odds.curves",
    "two_board_equity": "omahakit.odds.two_boards",
    "should_call": "omahakit.odds.calling",
    "board_hit": "omahakit.odds.hit",
    "nuts": "omahakit.odds.nuts",
    "outs": "omahakit.odds.outs",
    "Range": "omahakit.odds.ranges",
    "rank_many": "omahakit.odds.batches",
    "rate": "omahakit.odds.starting",
    "settle_up": "omahakit.review.night.settling",
    "Solution": "omahakit.solver.solution",
    "solve": "omahakit.solver.solving",
    "icm": "omahakit.tournament.equities",
}

__all__ = [
    "Bot",
    "Category",
    "Collection",
    "Hand",
    "HandEnding",
    "HandSearch",
    "HouseRules",
    "IllegalAction",
    "LastingBot",
    "Move",
    "OmahaError",
    "ParsedHand",
    "Range",
    "Solution",
    "Spot",
    "Variant",
    "Winners",
    "arena",
    "board_hit",
    "convert",
    "equity",
    "equity_curves",
    "icm",
    "nuts",
    "outs",
    "parse_hands",
    "rank_many",
    "rate",
    "replay",
    "settle_up",
    "should_call",
    "showdown",
    "solve",
    "stats",
    "two_board_equity",
]

# Hidden from type checkers, which would otherwise accept any misspelt name.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        found = globals()[name] = getattr(import_module(_LAZY[name]), name)
        return found


def __dir__() -> list[str]:
    return sorted({*globals(), *_LAZY})
