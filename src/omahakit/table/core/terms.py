"""The small values in which a table, its Dealer and its Format speak to each other."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from omahakit.engine.betting import Options
from omahakit.table.model.commands import Ahead, Amount, BotLevel
from omahakit.table.model.state import Member, Player


class Who(Struct, frozen=True):
    """Whoever sends a command or gets a view."""

    key: str
    # 0 for a spectator who has never joined.
    id: int
    member: Member | None
    # Only while they have a seat.
    player: Player | None
    is_host: bool
    # The host, where they send a command for this player.
    proxy: int | None = None


class Guests(NamedTuple):
    """Whom a table is opened with."""

    key: str
    name: str
    sit: bool
    buy_in: Amount | None
    bots: int
    bot_level: BotLevel
    # Those who have no phones yet.
    players: Sequence[str]


class Question(Struct, frozen=True):
    kind: Literal[
        "act", "show", "run_it_twice", "choose_game", "start_hand", "winners", "pay", "chop"
    ]
    # Members' numbers. A ledger puts some questions to nobody in particular.
    players: list[int]


class AheadOptions(Struct, frozen=True):
    options: Options
    choices: list[Ahead]


class Deadline(Struct):
    """The turn runs from `started` to `ends`; the time bank then runs until `bank_ends`."""

    started: int
    ends: int
    bank_ends: int


class BuyIn(Struct):
    least: int
    # None: no limit.
    most: int | None
    usual: int


class Score(NamedTuple):
    """In chips, or where there are prizes in entry fees and prizes."""

    player: int
    place: int | None
    paid: int
    taken: int
    net: int
