"""House rules: the points on which card rooms differ."""

from dataclasses import dataclass, fields, replace
from typing import Any, Literal, get_args

from omahakit.errors import OmahaError


def check_choice(name: str, value: object, choices: tuple[str | int, ...]) -> None:
    if value not in choices:
        raise OmahaError(f"{name} is one of {', '.join(map(repr, choices))}, not {value!r}")


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRules:
    """The defaults are the standard preset. Change single rules with `HouseRules.preset`."""

    limits: Literal["all", "pot_and_fixed"] = "all"
    # Fixed-limit stakes are always named by the bets.
    stakes_named_by: Literal["blinds", "bets"] = "blinds"
    # Outside fixed-limit. "by_round" is the small bet, then the big bet on the turn and river.
    smallest_bet: Literal["big_blind", "by_round"] = "big_blind"
    smallest_raise: Literal["last_raise", "double"] = "last_raise"
    # "covering" also allows a raise below the smallest if it puts every opponent all-in.
    short_raise: Literal["all_in", "covering"] = "all_in"
    # A raise that nobody has the chips to answer is refused, or allowed and then given back.
    lone_raise: Literal["refused", "returned"] = "refused"
    capped: Literal["fixed", "all", "none"] = "fixed"
    # The raises allowed in a capped round, after the bet.
    cap: Literal[3, 4] = 3
    # The cap is lifted when two remain before it is reached, or only if two began the round.
    heads_up_cap: Literal["holds", "lifted", "lifted_from_start"] = "holds"
    showdown: Literal["muck", "show_all"] = "muck"
    odd_chips: Literal["clockwise", "first"] = "clockwise"
    # Pots are split in lots of this many chips.
    split_in: Literal[1, 5] = 1
    # What a player short of the ante can win of the other antes.
    short_ante: Literal["matched", "whole"] = "matched"
    new_player: Literal["free", "post"] = "free"
    missed_blinds: Literal["post", "free"] = "post"
    # Rounds of missed blinds after which a seat is given up; 0 is never.
    missed_rounds: Literal[0, 3] = 0

    def __post_init__(self) -> None:
        for name, choices in CHOICES.items():
            check_choice(name, getattr(self, name), choices)

    @staticmethod
    def preset(name: str = "standard", /, **changes: Any) -> "HouseRules":
        """A preset ("standard", "french" or "classic"), with any rules changed."""
        if not isinstance(name, str) or name not in PRESETS:
            raise OmahaError(f"unknown house rules {name!r}: choose from {', '.join(PRESETS)}")
        if changes and (unknown := changes.keys() - CHOICES.keys()):
            raise OmahaError(f"there is no house rule called {min(unknown)!r}")
        return replace(PRESETS[name], **changes) if changes else PRESETS[name]


CHOICES: dict[str, tuple[str | int, ...]] = {
    field.name: get_args(field.type) for field in fields(HouseRules)
}
PRESETS = {
    "standard": HouseRules(),
    "french": HouseRules(
        limits="pot_and_fixed",
        stakes_named_by="bets",
        smallest_bet="by_round",
        smallest_raise="double",
        capped="all",
        new_player="post",
        missed_rounds=3,
    ),
    "classic": HouseRules(capped="all", showdown="show_all", odd_chips="first"),
}
