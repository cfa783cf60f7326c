"""What a site says of one hand, by players' names, before any of it is checked."""

from datetime import datetime
from typing import Literal, NamedTuple

from msgspec import Struct

from omahakit.cards.card import Cards
from omahakit.cards.variants import VARIANTS, Variant
from omahakit.engine.rules import HouseRules
from omahakit.errors import OmahaError

Post = Literal[
    "ante",
    # Live if it is the hand's first, and else dead.
    "small blind",
    "big blind",
    "straddle",
    # A newcomer's live blind, which does not move the start of the betting.
    "late blind",
    "dead blind",
    # A live big blind, and the rest dead.
    "small & big blinds",
]
# The cards on the board once each street is dealt.
BOARD_SIZES = {"flop": 3, "turn": 4, "river": 5}
# A history states neither its room's cap on raises nor its ways with a bet that nobody can match.
_ANY_SITES_RULES = HouseRules(lone_raise="returned", short_raise="covering", capped="none")


class OtherGame(OmahaError):
    """A game known not to be Omaha."""


class Unfinished(OmahaError):
    """A hand that is cut off or was cancelled."""


class Stakes(NamedTuple):
    game: Variant
    # One for each betting round.
    limit: tuple[str, ...]
    # The blinds, or in fixed-limit the bets. 0 leaves them to be told from the posts.
    small: int = 0
    big: int = 0
    # The most that a player can lose in the hand, at a table that has a cap.
    cap: int | None = None
    currency: str | None = None
    tournament: str | None = None


_UNREAD_STAKES = Stakes(VARIANTS["omaha"], ("pot",) * 4)


class Event(Struct, frozen=True, gc=False):
    # An engine verb; "street"; "add" for chips that may call or raise; "hide" for a hand not shown.
    verb: str
    name: str
    # What a call or "add" adds, the total of a bet or raise, or the board that a street belongs to.
    amount: int
    # For a street, the whole board so far.
    cards: Cards
    text: str
    line: int
    # How many cards a street's board should have; 0 before the flop.
    size: int = 0


class Account:
    """A reader sets `text` and `at` to the line that it is on, and tells what the line says.

    Amounts are in the fine units of `tokens`.
    """

    def __init__(self, site: str, hand: str, line: int) -> None:
        self.site, self.hand, self.line = site, hand, line
        self.text, self.at = "", line
        self.stakes = _UNREAD_STAKES
        self.rules = _ANY_SITES_RULES
        self.time: datetime | None = None
        self.table = ""
        self.seat_count: int | None = None
        self.button: int | None = None
        # By name: the seat, the stack and the line.
        self.seats: dict[str, tuple[int, int, int]] = {}
        self.ids: dict[str, str] = {}
        self.anonymous = False
        self.dealt_in: set[str] = set()
        # These are worked out unless the site says: the first player after the button, the
        # history's owner, the decimal places of a chip, and the smallest bet.
        self.first: str | None = None
        self.hero: str | None = None
        self.places: int | None = None
        self.min_bet = 0
        self.posts: list[tuple[str, Post, int]] = []
        self.holes: dict[str, Event] = {}
        self.events: list[Event] = []
        # Hands put down at the end, for `arrange_showdown` to give their place among the events.
        self.shows: dict[str, Event] = {}
        self.mucks: set[str] = set()
        # Cards of hands that were given up.
        self.revealed: dict[str, Event] = {}
        # Each board as the summary has it, and as the streets have dealt it so far.
        self.boards: dict[int, Event] = {}
        # The board of a hand whose streets have no lines.
        self.unmarked_board: Cards = ()
        self._dealt: list[Cards] = [()]
        self.house_chips = self.rake = self.ties_apart = 0
        # Before rake. `pots` are after it.
        self.total: int | None = None
        self.pots: list[int] = []
        self.returned: dict[str, int] = {}
        self.collected: dict[str, int] = {}
        # Each (name, amount) that `collected` adds up, and the same as a summary repeats them.
        self.awards: list[tuple[str, int]] = []
        self.retold: list[tuple[str, int]] = []
        self.cashed_out: dict[str, int] = {}

    def sit(self, seat: int, name: str, stack: int) -> None:
        if name in self.seats:
            raise OmahaError(f"{name[:40]} has two seats")
        self.seats[name] = seat, stack, self.at

    def renumber(self, seats: dict[int, int]) -> None:
        """Give each old seat its new number."""
        self.seats = {
            name: (seats[at], stack, line) for name, (at, stack, line) in self.seats.items()
        }
        self.button = None if self.button is None else seats.get(self.button)

    def seated(self, name: str) -> str:
        """The name as its seat has it."""
        if name not in self.seats:
            # At the end of a line, a name loses what looks like a spreadsheet's empty cells.
            name = name.strip()
            name = next((each for each in self.seats if each.rstrip(",; ") == name), name)
            if name not in self.seats:
                raise OmahaError(f"{name[:40]} has no seat")
        return name

    def post(self, name: str, chips: int, kind: Post) -> None:
        self.posts.append((name, kind, chips))
        self.dealt_in.add(name)

    def hold(self, name: str, cards: Cards = ()) -> None:
        """Deal a player in, with their cards if those are seen."""
        self.dealt_in.add(name := self.seated(name))
        if cards:
            self.holes[name] = Event("dh", name, 0, cards, self.text, self.at)

    def act(self, verb: str, name: str, chips: int = 0, cards: Cards = ()) -> None:
        self.dealt_in.add(name)
        self.events.append(Event(verb, name, chips, cards, self.text, self.at))

    def fold(self, name: str) -> None:
        self.act("f", name)

    def call(self, name: str, chips: int = 0) -> None:
        self.act("cc", name, chips)

    def raise_to(self, name: str, total: int) -> None:
        self.act("cbr", name, total)

    def put_in(self, name: str, chips: int) -> None:
        """Chips added, which the engine will tell to be a call, a bet or a raise."""
        self.act("add", name, chips)

    def deal(self, size: int, cards: Cards, board: int | None = None) -> None:
        """A street's new cards or its whole board. Unless told, one dealt again starts a run."""
        dealt = self._dealt
        if board is None:
            board = len(dealt) - (len(dealt[-1]) < size)
        while len(dealt) <= board:
            dealt.append(dealt[0][: size - len(cards)])
        dealt[board] = cards if len(cards) >= size else dealt[board] + cards
        self.events.append(Event("street", "", board, dealt[board], self.text, self.at, size))

    def sum_up_board(self, cards: Cards, board: int = 0) -> None:
        self.boards.setdefault(board, Event("street", "", 0, cards, self.text, self.at))

    def show(self, name: str, cards: Cards) -> None:
        if earlier := self.shows.get(name):
            cards = tuple(dict.fromkeys(earlier.cards + cards))
        if cards:
            self.shows[name] = Event("show", name, 0, cards, self.text, self.at)

    def muck(self, name: str, cards: Cards = ()) -> None:
        self.mucks.add(name)
        self.reveal(name, cards)

    def reveal(self, name: str, cards: Cards) -> None:
        if cards:
            self.revealed[name] = Event("show", name, 0, cards, self.text, self.at)

    def add_house_chips(self, chips: int) -> None:
        self.house_chips += chips

    def give_back(self, name: str, chips: int) -> None:
        self.add(self.returned, name, chips)

    def collect(self, name: str, chips: int) -> None:
        self.awards.append((self.add(self.collected, name, chips), chips))

    def retell(self, name: str, chips: int) -> None:
        self.retold.append((name, chips))

    def add(self, totals: dict[str, int], name: str, chips: int) -> str:
        self.dealt_in.add(name := self.seated(name))
        totals[name] = totals.get(name, 0) + chips
        return name
