"""All that a table remembers. Only `apply` changes it."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from omahakit.table.model.commands import Avatar, Reaction
from omahakit.table.model.corrections import Amendment, Trail
from omahakit.table.model.deal import Deal
from omahakit.table.model.lines import Line
from omahakit.table.model.orders import Orders, table_name
from omahakit.table.model.play import Play
from omahakit.table.model.positions import Positions
from omahakit.table.model.seal import Seal
from omahakit.table.model.settings import Settings
from omahakit.text import Text, say
from omahakit.tournament.clock import Clock
from omahakit.tournament.standings import ChopMethod, Entry, Placing

Absence = Literal["asked", "away", "clock", "removed", "missed_blinds"]


class SeatToken(Struct, frozen=True):
    digest: str
    expires: int
    # Made by the host for someone else's seat.
    by_host: bool


class Member(Struct, gc=False):
    """A person or bot known to the table, seated or not."""

    id: int
    name: str
    # The hash of the browser's secret; None while no browser holds this seat.
    key: str | None
    bot: str = ""
    # Once removed, a player needs the host's approval to come back.
    removed: bool = False
    straddle: bool = False
    ask_to_show: bool = False
    token: SeatToken | None = None
    # A hand whose cards this member's present browser may not see.
    hidden_hand: int = 0
    # The browser that was last this member, if it has since become another or lost the seat.
    former_key: str | None = None
    declined: bool = False
    avatar: Avatar | None = None
    # The last one, and when.
    reaction: Reaction | None = None
    reacted_at: int = 0
    # Their own bet-size buttons, as percentages of the pot.
    sizes: tuple[int, ...] = ()


class Player(Struct, gc=False):
    """A member's chips and seat. During a hand, `stack` is what they began it with."""

    id: int
    seat: int | None = None
    stack: int = 0
    bought_in: int = 0
    cashed_out: int = 0
    chips_coming: int = 0
    sitting_out: bool = False
    leaving: bool = False
    # Removed from a tournament, and being blinded off.
    barred: bool = False
    has_played: bool = False
    owes_big: bool = False
    owes_small: bool = False
    # Will post what is owed, rather than wait for the big blind.
    posting: bool = False
    missed_rounds: int = 0
    # Turns in a row on which the clock ran out.
    timeouts: int = 0
    time_bank: int = 0
    # The buy-in with which they last sat down at these stakes, and the log's length then.
    sat_with: int = 0
    sat_at: int = 0
    # Why they last sat out or left.
    why: Absence = "asked"

    @property
    def is_ready(self) -> bool:
        return self.seat is not None and self.stack > 0 and not self.sitting_out

    @property
    def owes(self) -> bool:
        return self.owes_big or self.owes_small

    @property
    def net(self) -> int:
        return self.stack + self.cashed_out - self.bought_in


class Request(Struct, frozen=True):
    buy_in: int
    seat: int | None


class Correction(Struct, frozen=True):
    player: int
    change: int
    against: int | None
    by: int


class Offer(Struct, frozen=True):
    method: ChopMethod
    agreed: tuple[int, ...] = ()


class Tournament(Struct, frozen=True):
    started: bool = False
    clock: Clock = Clock()
    entries: dict[int, Entry] = {}
    offer: Offer | None = None
    result: tuple[Placing, ...] | None = None


class Game(Struct):
    """The seats, the chips and the hand."""

    settings: Settings
    # Settings that wait for the hand to end.
    next_settings: Settings | None = None
    players: dict[int, Player] = {}
    play: Play | None = None
    hands: int = 0
    positions: Positions | None = None
    # With no positions yet, the button starts at or after this seat.
    first_button: int = 0
    # Who paid the last big blind.
    big_blind: int | None = None
    # The game of a rotation or dealer's choice, and how many more hands it runs.
    variant: str = ""
    hands_left: int = 0
    # Who is choosing the game now, and the seat that was last asked to.
    chooser: int | None = None
    chooser_seat: int | None = None
    bomb_called: bool = False
    corrections: tuple[Correction, ...] = ()
    # The log's length just after the last hand was paid; 0 if that is not known.
    last_payout: int = 0
    amendments: tuple[Amendment, ...] = ()
    paused: bool = False
    ending: bool = False
    ended: bool = False
    # Each of these is used by one Format alone.
    tournament: Tournament = Tournament()
    orders: Orders = Orders()

    def copy(self) -> "Game":
        twin = replace(self)
        twin.players = {number: replace(player) for number, player in self.players.items()}
        if self.play:
            twin.play = replace(self.play)
            twin.play.doings, twin.play.ahead = self.play.doings.copy(), self.play.ahead.copy()
        return twin

    @property
    def in_hand(self) -> bool:
        return self.play is not None and self.play.wins is None

    def is_playing(self, player: int) -> bool:
        """Whether this player was dealt into a hand that has not ended."""
        return self.play is not None and self.in_hand and player in self.play.deal.players

    def is_seated(self, player: int) -> bool:
        return player in self.players and self.players[player].seat is not None

    @property
    def seated(self) -> dict[int, Player]:
        """The players by seat."""
        return {player.seat: player for player in self.players.values() if player.seat is not None}


class ChipValue(Struct, frozen=True):
    """This many chips are worth this many cents."""

    chips: int
    cents: int
    currency: str


class State(Struct):
    game: Game
    trail: Trail = Trail()
    chip_value: ChipValue | None = None
    members: dict[int, Member] = {}
    host: int = 0
    requests: dict[int, Request] = {}
    # All events, and those that everyone may know of. A view's `seq` gives away no private one.
    length: int = 0
    seq: int = 0
    # The `seq` at which each topic last changed. A command that answers an older view is stale.
    changed: dict[str, int] = {}
    # When the table began to wait for what it is waiting for.
    since: int = 0
    # Recent lines. Chat is kept apart so that play does not push it out.
    lines: int = 0
    log: tuple[Line, ...] = ()
    chat: tuple[Line, ...] = ()
    # That of the next hand.
    seal: Seal | None = None

    @property
    def title(self) -> Text:
        settings = self.game.settings
        if settings.directed:
            table = table_name(settings.directed, final=self.game.orders.final)
            return say("describe.summary", parts=[settings.title, table])
        return settings.title or say("table.title", name=self.name(1))

    def name(self, player: int) -> str:
        return self.members[player].name

    def names_in(self, deal: Deal) -> list[str]:
        """By place."""
        return [self.members[player].name for player in deal.players]

    def copy(self) -> "State":
        twin = replace(self)
        twin.game = self.game.copy()
        twin.members = {number: replace(member) for number, member in self.members.items()}
        twin.requests, twin.changed = self.requests.copy(), self.changed.copy()
        return twin
