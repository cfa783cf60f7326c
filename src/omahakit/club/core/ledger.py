"""The balances. Lines are only added, and each adds up to zero."""

from collections.abc import Iterable
from itertools import takewhile

from omahakit.club import commands as c
from omahakit.club.core.draft import Draft, Handlers, found, require_room
from omahakit.club.model import events as e
from omahakit.club.model.books import Night, Posting, PostingKind, name_of, summed, unit_named
from omahakit.club.model.state import State
from omahakit.refusal import Refusal
from omahakit.table.model.typed_text import LONGEST_CHAT, one_line
from omahakit.text import say
from omahakit.units import Unit

Changes = Iterable[tuple[int, int]]


def as_now(state: State, changes: Changes) -> dict[int, int]:
    return summed((state.person(member), amount) for member, amount in changes)


def _post(
    draft: Draft,
    kind: PostingKind,
    unit: Unit,
    changes: Changes,
    night: int = 0,
    reverses: int = 0,
    note: str = "",
) -> None:
    amounts, now = as_now(draft.state, changes), draft.context.now
    if sum(amounts.values()):
        raise ValueError("a posting must add up to zero")
    posting = Posting(draft.next_id, now, kind, unit, amounts, draft.by, night, reverses, note)
    draft.emit(e.Posted(posting))


def _negated(posting: Posting) -> Changes:
    return ((member, -amount) for member, amount in posting.changes.items())


def _reverse(draft: Draft, posting: Posting) -> None:
    _post(draft, "reversal", posting.unit, _negated(posting), posting.night, posting.id)


def follow(draft: Draft, night: Night) -> None:
    """Bring the balances into line with a night that is new, corrected or struck."""
    state = draft.state
    counts = night.owed and not night.struck
    owed = as_now(state, ((each.member, each.net) for each in night.results)) if counts else {}
    if old := state.ledger.get(state.posted.get(night.id, 0)):
        if (old.unit, as_now(state, old.changes.items())) == (night.unit, owed):
            return
        _reverse(draft, old)
    if owed:
        _post(draft, "night", night.unit, owed.items(), night.id)


def transfer_balances(draft: Draft, member: int, into: int) -> None:
    for unit, balances in list(draft.state.balances.items()):
        if amount := balances.get(member):
            _post(draft, "merge", unit_named(unit), [(member, -amount), (into, amount)])


def _mark_paid(draft: Draft, command: c.MarkPaid) -> None:
    state = draft.state
    draft.require_organiser(command.payer, command.payee)
    payer, payee = draft.member(command.payer, "payer"), draft.member(command.payee, "payee")
    if payer.id == payee.id:
        raise Refusal(say("club.pays_self"), field="payee")
    found(state.balances, command.unit, "unit")
    require_room(state.ledger, "postings")
    # Both of them may tap, or one of them twice.
    for posting in takewhile(lambda each: each.id > command.seq, reversed(state.ledger.values())):
        is_theirs = posting.changes.keys() >= {payer.id, payee.id}
        if is_theirs and posting.kind != "night" and name_of(posting.unit) == command.unit:
            raise Refusal(say("club.paid_meanwhile", payer=payer.name, payee=payee.name), "stale")
    unit = unit_named(command.unit)
    amount = unit.read_between(command.amount, 1, None, say("club.a_payment"))
    note = one_line(command.note, "note", LONGEST_CHAT, required=False)
    _post(draft, "payment", unit, [(payer.id, amount), (payee.id, -amount)], note=note)


def _settle_night(draft: Draft, command: c.SettleNight) -> None:
    """If the night is corrected after this, only the difference is owed."""
    state = draft.state
    night = found(state.nights, command.night, "night")
    if night.id not in state.posted or night.id in state.settled:
        raise Refusal(say("club.nothing_to_settle"), "stale")
    require_room(state.ledger, "postings")
    _post(draft, "settled", night.unit, _negated(state.ledger[state.posted[night.id]]), night.id)


def may_undo(state: State, posting: Posting, member: int) -> bool:
    is_own = posting.kind == "payment" and member in map(state.person, posting.changes)
    stands = posting.kind in ("payment", "settled") and posting.id not in state.reversed
    return stands and (is_own or state.members[member].organiser)


def _undo_payment(draft: Draft, command: c.UndoPayment) -> None:
    posting = found(draft.state.ledger, command.posting, "posting")
    if not may_undo(draft.state, posting, draft.by):
        raise Refusal(say("club.cannot_undo"), "not_allowed")
    _reverse(draft, posting)


HANDLERS: Handlers = {
    c.MarkPaid: _mark_paid,
    c.SettleNight: _settle_night,
    c.UndoPayment: _undo_payment,
}
