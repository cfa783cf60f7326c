"""All that a club remembers. Only `apply` changes it."""

from msgspec import Struct
from msgspec.structs import replace

from omahakit.club.model.books import Formula, Night, Posting, Season
from omahakit.club.model.cash_book import CashBook
from omahakit.club.model.games import Game, PlannedNight, SavedSetup
from omahakit.club.model.people import Applicant, Member


class Terms(Struct, frozen=True):
    title: str
    # Whether an organiser must let in those who come by the invitation.
    approval: bool
    # Says which day a night belongs to.
    zone: str
    # For all time, and for new seasons.
    formula: Formula = Formula()


class State(Struct):
    """Members are numbered from 1. All else is numbered by the log's length when it was made."""

    terms: Terms
    invitation: str = ""
    members: dict[int, Member] = {}
    by_key: dict[str, int] = {}
    # Whose each browser was when they were removed.
    barred: dict[str, int] = {}
    applicants: dict[int, Applicant] = {}
    setups: dict[int, SavedSetup] = {}
    plans: dict[int, PlannedNight] = {}
    games: dict[str, Game] = {}
    # Each game that is running, with the members who wait for a seat.
    running: dict[str, tuple[int, ...]] = {}
    nights: dict[int, Night] = {}
    cash_books: dict[int, CashBook] = {}
    seasons: dict[int, Season] = {}
    ledger: dict[int, Posting] = {}
    # The postings that have been reversed, and by night those that stand for its results and for
    # its being paid up.
    reversed: set[int] = set()
    posted: dict[int, int] = {}
    settled: dict[int, int] = {}
    # By the unit's name, what each member is owed.
    balances: dict[str, dict[int, int]] = {}
    length: int = 0

    def copy(self) -> "State":
        """What these hold is replaced, never changed, so that a copy costs little."""
        held = ((name, getattr(self, name)) for name in self.__struct_fields__)
        return replace(self, **{name: x.copy() for name, x in held if isinstance(x, dict | set)})

    def person(self, member: int) -> int:
        """Whom a member is now, after any merges."""
        while into := self.members[member].merged_into:
            member = into
        return member

    def name(self, member: int) -> str:
        return self.members[self.person(member)].name
