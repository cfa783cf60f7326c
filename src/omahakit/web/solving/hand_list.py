"""Some of the hands at a node, each with its frequencies and values."""

from math import comb

import numpy as np

from omahakit.cards.card import DECK, spell_cards
from omahakit.cards.naming import name_high
from omahakit.errors import OmahaError
from omahakit.odds.kernels.layout import Array
from omahakit.odds.on_board import OnBoard
from omahakit.odds.ranges import Range
from omahakit.text import reader
from omahakit.web.solving.opened import Opened
from omahakit.web.solving.spots import HandList

# Of a hand's weight at the start. One that gets here less often is left out, if others are not.
_LEAST_REACH = 0.001


def hand_list(opened: Opened, asked: HandList) -> dict[str, object]:
    game, node = opened.solution.game, opened.node(asked.steps)
    cards, reach, chances = node.hands()
    strategies = node.all_strategies
    rows = np.arange(len(cards))
    if asked.show.strip():
        rows = np.flatnonzero(Range(asked.show, game, node.board).weights[_places(cards)])
    share = float(chances[rows].sum())
    frequencies = (chances[rows] @ strategies[rows] / share).tolist() if share else []
    at_start = opened.solution.node().hands(node.player)
    weights = at_start.reach[np.searchsorted(_places(at_start.cards), _places(cards[rows]))]
    arrives = np.zeros(len(cards))
    arrives[rows] = reach[rows] / weights
    if (common := rows[arrives[rows] >= _LEAST_REACH]).size:
        rows = common
    high = np.zeros(len(cards), np.int64)
    if rows.size:
        high[rows] = OnBoard(node.board, game, cards[rows]).high
    rows = rows[::-1][np.argsort(-high[rows[::-1]], kind="stable")]
    listed = [
        {
            "cards": spell_cards(cards[row].tolist()),
            "holding": name_high(int(high[row]), reader()),
            "arrives": float(arrives[row]),
            "frequencies": strategies[row].tolist(),
            "values": opened.worth(node.all_values[row]),
        }
        for row in _chosen(rows, asked, strategies)
    ]
    return {"count": len(rows), "share": share, "frequencies": frequencies, "hands": listed}


def _chosen(rows: Array, asked: HandList, strategies: Array) -> Array:
    """From rows that are strongest first."""
    if isinstance(asked.order, int):
        if asked.order >= strategies.shape[1]:
            raise OmahaError(f"the actions here are numbered 0 to {strategies.shape[1] - 1}")
        rows = rows[np.argsort(-strategies[rows, asked.order].round(2), kind="stable")]
    elif asked.order == "weakest":
        rows = rows[::-1]
    elif asked.order == "spread" and len(rows) > asked.count:
        rows = rows[np.linspace(0, len(rows) - 1, asked.count).round().astype(np.intp)]
    return rows[: asked.count]


def _places(cards: Array) -> Array:
    """In colex order, of hands whose highest card is first."""
    places = np.zeros(len(cards), np.int64)
    for held, column in enumerate(cards.T[::-1], 1):
        places += np.array([comb(card, held) for card in DECK])[column]
    return places
