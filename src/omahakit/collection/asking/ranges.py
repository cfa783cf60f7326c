"""Which of the hole cards in the index are in a range."""

from collections.abc import Mapping
from typing import Any

from omahakit.cards.variants import VARIANTS
from omahakit.collection.index.tables import Tables
from omahakit.errors import OmahaError
from omahakit.text import say


def load_range(tables: Tables, text: str, seat: str, values: Mapping[str, Any]) -> None:
    """Make the table `in_range`. A range that suits only some games finds hands in those."""
    # NumPy is slow to load, and no other filter needs it.
    from omahakit.odds.ranges import Range

    held = tables.rows(
        f"""
        SELECT game, list(DISTINCT holding)
        FROM all_hands JOIN (FROM all_players WHERE {seat}) USING (hand)
        WHERE holding IS NOT NULL GROUP BY game ORDER BY count(*) DESC, game
        """,
        values,
    )
    games = {game: holdings for game, holdings in held if game in VARIANTS} or {"omaha": []}
    rows: list[tuple[str, int]] = []
    refusals = []
    for game, holdings in games.items():
        try:
            weights = Range(text, game).weights
        except OmahaError as error:
            refusals.append(error)
            continue
        # A made-up variant may have a known one's name, and more cards.
        holdings = [holding for holding in holdings if holding < len(weights)]
        inside = weights[holdings].tolist()
        rows += [
            (game, holding) for holding, weight in zip(holdings, inside, strict=True) if weight
        ]
    if len(refusals) == len(games):
        raise OmahaError(say("collection.in_filter", name="hole", fault=refusals[0].message))
    tables.load("in_range", {"game": "VARCHAR", "holding": "BIGINT"}, rows)
