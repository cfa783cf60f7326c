"""The names that scripts/make_orders.py takes from here."""

from omahakit.odds.grid import Layout, layout, row_of

__all__ = ["Layout", "layout", "row_of"]
