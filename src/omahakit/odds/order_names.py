"""Which games have an order of starting hands. Those with the same showdown share one."""

from dataclasses import replace
from functools import lru_cache

from omahakit.cards.variants import VARIANTS, Variant


def _showdown_rules(variant: Variant) -> Variant:
    return replace(variant, name="any", title="", streets=(0, 5))


_NAMES = {_showdown_rules(variant): name for name, variant in reversed(VARIANTS.items())}
ORDER_NAMES = tuple(name for name in VARIANTS if name in _NAMES.values())


@lru_cache(maxsize=64)
def order_name(variant: Variant) -> str | None:
    return _NAMES.get(_showdown_rules(variant))
