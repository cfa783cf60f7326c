"""All that a table remembers. Only `apply` changes it."""

from copy import copy
from typing import Literal

from msgspec import Struct

from omahakit.engine.open_hand import OpenHand
from omahakit.table.model.commands import Ahead
from omahakit.table.model.deal import Deal, Win
from omahakit.table.model.positions import Positions
from omahakit.table.model.settings import Settings, Stakes
from omahakit.table.view.shapes import LogLine
from omahakit.tournament.schedule import Level, Plan

Absence = Literal["asked", "away", "clock", "removed", "missed_blinds"]


class SeatToken(Struct, frozen=True):
    digest: str
    expires: int
    # Made by the host for someone else's seat.
    by_host: bool


class Member(Struct):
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


class Player(Struct):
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


class Choice(Struct, frozen=True):
    choice: Ahead
    to: int | None = None

    @property
    def holds_at_any_price(self) -> bool:
        return self.choice in ("fold", "check_fold", "call_any")


Half = Literal["high", "low", "unqualified_high"]


class Named(Struct, frozen=True):
    """An answer at a ledger's showdown: the places with the best hand, or none that qualifies."""

    pot: int
    board: int
    half: Half
    places: tuple[int, ...]


class Play(Struct):
    """The hand in play, or the last one."""

    deal: Deal
    # Since the hole cards, as PHH text.
    actions: tuple[str, ...] = ()
    # By place: the last thing done in this round, and bet-ahead choices.
    doings: dict[int, str] = {}
    ahead: dict[int, Choice] = {}
    # The places that agree to run it twice, and whether that question is closed.
    run_votes: tuple[int, ...] = ()
    run_settled: bool = False
    named: tuple[Named, ...] = ()
    # None until the hand is over.
    wins: tuple[Win, ...] | None = None
    # The game's `last_payout` when this hand began, which leads back through the hands that count.
    earlier: int = 0

    def replay(self) -> OpenHand:
        hand = self.deal.start()
        for action in self.actions:
            hand.apply(action)
        return hand


class Amendment(Struct, frozen=True):
    """New winners for a hand that had been paid."""

    hand: int
    wins: tuple[Win, ...]
    # What this gave to or took from each player.
    changes: dict[int, int]
    # The log's length at that hand's payout, and the last hand that was dealt without this.
    paid_at: int
    through: int


class Entry(Struct, frozen=True):
    """One player's part in a tournament."""

    # The first, and each rebuy.
    stacks: int = 1
    add_on: bool = False
    # The hand that put them out, and the stack with which they began it.
    out: tuple[int, int] | None = None


class Clock(Struct, frozen=True):
    """`elapsed` milliseconds of this row of the schedule had run at the time `at`."""

    row: int = 0
    elapsed: int = 0
    at: int = 0
    hands_before: int = 0
    # How often the host has set it, which no undo takes back.
    times_set: int = 0


DealMethod = Literal["chips", "icm"]


class Offer(Struct, frozen=True):
    method: DealMethod
    agreed: tuple[int, ...] = ()


class Placing(Struct, frozen=True):
    player: int
    place: int
    paid: int
    prize: int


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
    # Unused at a cash table.
    tournament: Tournament = Tournament()

    def copy(self) -> "Game":
        twin = copy(self)
        twin.players = {number: copy(player) for number, player in self.players.items()}
        if self.play:
            twin.play = copy(self.play)
            twin.play.doings, twin.play.ahead = self.play.doings.copy(), self.play.ahead.copy()
        return twin

    @property
    def is_tournament(self) -> bool:
        return self.settings.plan is not None

    @property
    def plan(self) -> Plan:
        assert self.settings.plan is not None
        return self.settings.plan

    @property
    def row(self) -> int:
        """Where the tournament is in its schedule, which may have been cut short since."""
        return min(self.tournament.clock.row, len(self.plan.levels) - 1)

    @property
    def level(self) -> Level:
        return self.plan.levels[self.row]

    @property
    def stakes(self) -> Stakes:
        """Those of the next hand."""
        if not self.is_tournament:
            return self.settings.stakes
        level = next(level for level in self.plan.levels[self.row :] if level.big)
        ante_from: Literal["all", "big_blind"] = "all" if self.plan.ante_from_all else "big_blind"
        return Stakes((level.small, level.big), (level.big, 2 * level.big), level.ante, ante_from)

    @property
    def in_hand(self) -> bool:
        return self.play is not None and self.play.wins is None

    def is_playing(self, player: int) -> bool:
        """Whether this player was dealt into a hand that has not ended."""
        return self.play is not None and self.in_hand and player in self.play.deal.players

    @property
    def seated(self) -> dict[int, Player]:
        """The players by seat."""
        return {player.seat: player for player in self.players.values() if player.seat is not None}


class ChipValue(Struct, frozen=True):
    """This many chips are worth this many cents."""

    chips: int
    cents: int
    currency: str


class Purchase(Struct, frozen=True):
    """All that one player bought in some steps."""

    player: int
    chips: int
    # Where they sat down, if they did.
    seat: int | None = None
    # A tournament's entries and rebuys.
    stacks: int = 0
    add_on: bool = False


class Mark(Struct, frozen=True):
    """A step to undo or redo, by going back to the game as it was when the log had this length."""

    length: int
    what: str
    by: int
    is_play: bool
    purchase: Purchase | None = None


class Undone(Struct, frozen=True):
    """What the steps that can still be redone come to."""

    # Those that were undone on the way back to some play, and so were not themselves the mistake.
    kept: tuple[Purchase, ...] = ()
    others: tuple[str, ...] = ()
    # Those undone since the last step of play was.
    purchases: tuple[Purchase, ...] = ()
    latest: tuple[str, ...] = ()
    # The hands that had been started before the first undo.
    hands: int = 0


class Trail(Struct, frozen=True):
    """The step before `undo`, or after `redo`, is in the trail of the state that it points to."""

    undo: Mark | None = None
    # Only the last counts. Format 1 kept them all.
    redo: tuple[Mark, ...] = ()
    undone: Undone = Undone()
    # The log's length just before the last hand was started.
    hand_began: int = 0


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
    log: tuple[LogLine, ...] = ()
    chat: tuple[LogLine, ...] = ()

    def copy(self) -> "State":
        twin = copy(self)
        twin.game = self.game.copy()
        twin.members = {number: copy(member) for number, member in self.members.items()}
        twin.requests, twin.changed = self.requests.copy(), self.changed.copy()
        return twin
