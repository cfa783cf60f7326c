"""A hand as the standard has it, as far as we read or write it."""

from decimal import Decimal
from typing import Annotated

from msgspec import Meta, Struct

NOTHING = Decimal(0)
LIMITS = {"PL": "pot", "NL": "no", "FL": "fixed"}
# The standard's codes for play money, and ISO's for a currency that is not known.
PLAY_MONEY, OLD_PLAY_MONEY, SOME_MONEY = "XPM", "PPC", "XXX"
# No cards may also be an empty text.
_Cards = list[str] | str | None


class Player(Struct, omit_defaults=True):
    id: int
    seat: int
    name: str
    starting_stack: Decimal


class Deed(Struct, omit_defaults=True):
    action_number: int
    action: str
    player_id: int | None = None
    amount: Decimal | None = None
    is_allin: bool | None = None
    cards: _Cards = None


class Round(Struct, omit_defaults=True):
    id: int
    street: str
    actions: Annotated[list[Deed], Meta(max_length=1000)]
    cards: _Cards = None


class Win(Struct, omit_defaults=True):
    player_id: int
    win_amount: Decimal
    cashout_amount: Decimal | None = None


class Pot(Struct, omit_defaults=True):
    number: int
    amount: Decimal
    player_wins: list[Win]
    rake: Decimal | None = None
    jackpot: Decimal | None = None


class Limit(Struct):
    bet_type: str
    bet_cap: Decimal | None = None


class Tournament(Struct, omit_defaults=True):
    tournament_number: str | int = ""
    name: str = ""


class Hand(Struct, kw_only=True, omit_defaults=True):
    spec_version: str | None = None
    internal_version: str | None = None
    network_name: str | None = None
    site_name: str | None = None
    game_number: str | int
    start_date_utc: str | None = None
    table_name: str | None = None
    table_size: int | None = None
    tournament: bool | None = None
    tournament_info: Tournament | None = None
    game_type: str
    bet_limit: Limit
    currency: str | None = None
    small_blind_amount: Decimal
    big_blind_amount: Decimal
    ante_amount: Decimal | None = None
    dealer_seat: int | None = None
    hero_player_id: int | None = None
    flags: list[str] | None = None
    players: Annotated[list[Player], Meta(max_length=20)]
    rounds: Annotated[list[Round], Meta(max_length=50)]
    pots: Annotated[list[Pot], Meta(max_length=50)]
