"""Ways of single sites, which their histories need and no table offers. None of this is public."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields, replace
from typing import Any, Literal, get_args

from omahakit.engine.rules import CHOICES, HouseRules, check_choice
from omahakit.errors import OmahaError


@dataclass(frozen=True, slots=True, kw_only=True)
class SiteRules(HouseRules):
    # The smallest raise over a straddle is by the straddle, or by a big blind.
    over_straddle: Literal["straddle", "big_blind"] = "straddle"
    # An all-in hand is mucked at the showdown, or also before the flop, which folds it.
    all_in_muck: Literal["showdown", "preflop"] = "showdown"


_WAYS = {
    field.name: get_args(field.type) for field in fields(SiteRules) if field.name not in CHOICES
}


def amended(rules: HouseRules, changes: Mapping[str, Any]) -> HouseRules:
    """The rules with any house rules or sites' ways changed."""
    if unknown := changes.keys() - CHOICES.keys() - _WAYS.keys():
        raise OmahaError(f"there is no house rule called {min(unknown)!r}")
    if not (ways := changes.keys() & _WAYS.keys()):
        return replace(rules, **changes)
    for name in ways:
        check_choice(name, changes[name], _WAYS[name])
    return SiteRules(**asdict(rules) | dict(changes))
