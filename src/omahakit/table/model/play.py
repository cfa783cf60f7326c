"""The hand in play or the last one, as what was dealt and done."""

from typing import Literal

from msgspec import Struct

from omahakit.engine.actions import Action, parse_action
from omahakit.engine.stored_hand import StoredHand
from omahakit.table.model.commands import Ahead
from omahakit.table.model.deal import Deal, Key, Win
from omahakit.table.model.seal import Seal


class Doing(Key):
    """The last thing that a player did in this round."""

    SMALL_BLIND = "small_blind"
    BIG_BLIND = "big_blind"
    STRADDLE = "straddle"
    POST = "post"
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BET = "bet"
    RAISE = "raise"
    ALL_IN = "all_in"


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
    doings: dict[int, Doing] = {}
    ahead: dict[int, Choice] = {}
    # The places that agree to run it twice, and whether that question is closed.
    run_votes: tuple[int, ...] = ()
    run_settled: bool = False
    named: tuple[Named, ...] = ()
    # None until the hand is over.
    wins: tuple[Win, ...] | None = None
    # The game's `last_payout` when this hand began, which leads back through the hands that count.
    earlier: int = 0
    # None where people deal, and for hands of format 1.
    seal: Seal | None = None
    # The rest of each board, if a player asked for it once the hand was over.
    rabbit: tuple[tuple[str, ...], ...] = ()

    @property
    def log(self) -> list[Action]:
        """Every action, from the hole cards on."""
        return [*self.deal.hole_actions, *filter(None, map(parse_action, self.actions))]

    def replay(self) -> StoredHand:
        return StoredHand.after(self.deal.setup, self.log)
