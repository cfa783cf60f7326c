"""Sums from DuckDB, as fine as the hands that went into them."""

from decimal import Decimal

from omahakit.history.stats import rounded_like


def exact(amount: Decimal, places: int) -> Decimal:
    # Adding 0 takes the sign off a zero.
    return amount.quantize(Decimal(1).scaleb(-places)) + 0


def net_and(net: Decimal, places: int, *others: Decimal) -> tuple[Decimal, ...]:
    """The net, and amounts that are not whole chips, such as what was expected."""
    net = exact(net, places)
    return net, *(rounded_like(net, other) for other in others)
