"""A table's settings as people type them."""

from typing import Literal

from msgspec import Struct

from omahakit.tournament.form import TournamentForm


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
    spectator_chat: bool = False
    # Whether a player may turn the rest of the board once a hand is over. For online cash games.
    rabbit_hunt: bool = False
    # A tournament has its own stakes and buy-ins, and no straddles, second runs or bomb pots.
    tournament: TournamentForm | None = None
