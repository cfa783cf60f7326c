"""A table's settings as people type them."""

from typing import Literal

from msgspec import Struct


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


class TableForm(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Amounts are text, in chips or in the currency. An empty one takes its default."""

    # A ledger keeps the chips of a game with real cards, and deals none.
    kind: Literal["online", "ledger"] = "online"
    title: str = ""
    # Several games make a rotation or a dealer's choice.
    games: tuple[str, ...] = ("omaha",)
    game_order: Literal["rotation", "dealers_choice"] = "rotation"
    # 0: as many hands as there are players.
    hands_per_game: int = 0
    limit: Literal["pot", "fixed", "no"] = "pot"
    # The blinds or the bets, whichever the house rules name the stakes by.
    small: str = "5"
    big: str = "10"
    # With "antes" there are no blinds, and `small` is the smallest bet.
    forced_bets: Literal["blinds", "blinds_and_antes", "big_blind_ante", "antes"] = "blinds"
    ante: str = ""
    # A symbol such as "$" gives amounts with cents; empty gives whole chips.
    currency: str = ""
    min_buy_in: str = ""
    max_buy_in: str = ""
    # 0: as many as the deck allows.
    seats: int = 0
    preset: str = "standard"
    # House rules that differ from the preset.
    rules: dict[str, str | int] = {}
    boise_high_qualifier: bool = True
    boise_low_qualifier: bool = True
    boise_unqualified: Literal["high", "split"] = "high"
    boise_board: Literal["3-1-1", "1-1-1-1-1"] = "3-1-1"
    # Seconds; a clock of 0 is no clock.
    clock: int = 0
    time_bank: int = 60
    straddles: Literal["none", "under_the_gun", "button"] = "none"
    run_it_twice: bool = False
    boards: int = 1
    # Empty: no bomb pots. With `bomb_every` 0 they come only when the host calls one.
    bomb_ante: str = ""
    bomb_every: int = 0
    bomb_boards: int = 1
    approve_seats: bool = False
    # A tournament has its own stakes and buy-ins, and no straddles, second runs or bomb pots.
    tournament: TournamentForm | None = None
