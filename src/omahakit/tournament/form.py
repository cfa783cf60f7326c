"""A tournament's settings as people type them."""

from typing import Literal

from msgspec import Struct

Colour = Literal[
    "", "white", "red", "green", "blue", "black",
    "purple", "yellow", "orange", "pink", "grey", "brown"
]  # fmt: skip


class Chip(Struct, frozen=True, forbid_unknown_fields=True):
    """One kind of real chip, as `chip_case.fit` deals it out."""

    value: int
    colour: Colour = ""
    # In the case, and in a starting stack.
    count: int = 0
    each: int = 0
    # It is never coloured up, since the case has too few larger chips to give for it.
    stays: bool = False


class LevelForm(Struct, frozen=True, forbid_unknown_fields=True):
    """One row of an edited schedule. A row with no blinds is a break."""

    small: str = ""
    big: str = ""
    ante: str = ""
    # Minutes or hands, as the schedule runs. A break is always in minutes.
    length: int = 0


class TournamentForm(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    stack: str = "10000"
    # What an entry, a rebuy or an add-on puts into the prize pool. With a currency it has cents.
    entry: str = "10"
    currency: str = ""
    # "evening" is worked out from `minutes` and `players`; "edited" is `levels`.
    schedule: Literal["turbo", "standard", "deep", "evening", "edited"] = "standard"
    by: Literal["time", "hands"] = "time"
    minutes: int = 180
    players: int = 6
    antes: Literal["none", "big_blind", "all"] = "none"
    # A break after every so many levels; 0 is none.
    break_every: int = 4
    break_minutes: int = 5
    levels: tuple[LevelForm, ...] = ()
    # Late entry, rebuys and the add-on last to the end of this level; 0 closes at the start.
    open_until: int = 3
    rebuys: bool = False
    # The chips of the add-on; empty for none.
    add_on: str = ""
    # Percentages from first place down, as "50 30 20". Empty goes by the number of entrants.
    prizes: str = ""
    # These three are for a tournament over many tables. How often a player may enter again.
    re_entries: int = 0
    # What each entry or rebuy pays beside `entry`, to whoever knocks that player out.
    bounty: str = ""
    # Then half of a bounty is paid, and half is added to the winner's own.
    progressive: bool = False
    # With real chips, the host's case, smallest first. The colour-ups follow from it.
    chips: tuple[Chip, ...] = ()
