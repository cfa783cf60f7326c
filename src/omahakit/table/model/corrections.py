"""What a ledger remembers so that its mistakes can be put right."""

from typing import NamedTuple

from msgspec import Struct

from omahakit.table.model.deal import Win
from omahakit.table.model.play import Play
from omahakit.text import Message, Text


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
    what: Text
    by: int
    is_play: bool
    purchase: Purchase | None = None


class Undone(Struct, frozen=True):
    """What the steps that can still be redone come to."""

    # Those that were undone on the way back to some play, and so were not themselves the mistake.
    kept: tuple[Purchase, ...] = ()
    others: tuple[Text, ...] = ()
    # Those undone since the last step of play was.
    purchases: tuple[Purchase, ...] = ()
    latest: tuple[Text, ...] = ()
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


class Amendment(Struct, frozen=True):
    """New winners for a hand that had been paid."""

    hand: int
    wins: tuple[Win, ...]
    # What this gave to or took from each player.
    changes: dict[int, int]
    # The log's length at that hand's payout, and the last hand that was dealt without this.
    paid_at: int
    through: int


class Preview(NamedTuple):
    """What new winners for a paid hand would come to. It is never stored."""

    # With the new answers as `named`, and the payout as it stands.
    play: Play
    # The rest is empty until every pot has its winners.
    wins: tuple[Win, ...] = ()
    changes: tuple[tuple[int, int], ...] = ()
    # Why the later hands cannot stand, and what each of them was.
    obstacle: Message | None = None
    lost: tuple[Message, ...] = ()
