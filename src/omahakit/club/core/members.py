"""Who is in a club: joining, approval, names, organisers, merging and removal."""

from hmac import compare_digest

from omahakit.club import commands as c
from omahakit.club.core import ledger
from omahakit.club.core.devices import add_device, read_label
from omahakit.club.core.draft import Draft, Handlers, by_name, found, require_room
from omahakit.club.model import events as e
from omahakit.club.model.people import Applicant, Member
from omahakit.club.model.state import State
from omahakit.refusal import Refusal
from omahakit.table.core.seat_links import digest_of, new_token
from omahakit.table.model.typed_text import LONGEST_NAME, fold, one_line
from omahakit.text import say


def read_name(text: str) -> str:
    return one_line(text, "name", LONGEST_NAME)


def add_member(draft: Draft, name: str) -> int:
    number = len(draft.state.members) + 1
    draft.emit(e.MemberAdded(number, name))
    return number


def add_new_member(draft: Draft, name: str) -> int:
    require_room(draft.state.members, "members")
    return add_member(draft, _free_name(draft, name))


def _free_name(draft: Draft, text: str, but: int = 0) -> str:
    name = read_name(text)
    if (holder := by_name(draft.state).get(fold(name))) and holder.id != but:
        raise Refusal(say("club.name_taken", name=holder.name), field="name")
    return name


def is_invited(state: State, invitation: str) -> bool:
    return compare_digest(digest_of(invitation.strip()), digest_of(state.invitation))


def require_an_organiser(state: State) -> None:
    if not any(each.organiser and each.devices for each in state.members.values()):
        raise Refusal(say("club.last_organiser"), "not_allowed")


def renew_invitation(draft: Draft, command: c.RenewInvitation | None = None) -> None:
    draft.emit(e.InvitationRenewed(new_token(draft.context, by_host=False)[0]))


def claimed_by(state: State, name: str) -> Member | None:
    """The member, removed or with no device, whom an applicant of this name says that they are."""
    holder = by_name(state).get(fold(name))
    if holder and holder.devices:
        raise Refusal(say("club.name_has_a_device", name=holder.name), field="name")
    return holder


def _join(draft: Draft, command: c.JoinClub) -> None:
    state = draft.state
    if not is_invited(state, command.invitation):
        raise Refusal(say("club.invitation_spent"), "forbidden", "invitation")
    name = read_name(command.name)
    if draft.by:
        if fold(name) != fold(draft.me.name):
            raise Refusal(say("club.device_in_use", name=draft.me.name), "not_allowed")
    elif claimed_by(state, name) or state.terms.approval or draft.key in state.barred:
        _apply(draft, name, read_label(command.device))
    else:
        add_device(draft, add_new_member(draft, name), draft.key, command.device, "invitation")


def _apply(draft: Draft, name: str, label: str) -> None:
    applicants = draft.state.applicants
    if earlier := next((each for each in applicants.values() if each.key == draft.key), None):
        if earlier.name == name:
            return
        # Under a new number, so that approving the old name does not let in the new.
        draft.emit(e.ApplicationClosed(earlier.id))
    require_room(applicants, "applicants")
    draft.emit(e.Applied(Applicant(draft.next_id, draft.key, name, label, draft.context.now)))


def _answer_applicant(draft: Draft, command: c.AnswerApplicant) -> None:
    applicant = found(draft.state.applicants, command.applicant, "applicant")
    draft.emit(e.ApplicationClosed(applicant.id))
    if not command.approve:
        return
    if member := claimed_by(draft.state, applicant.name):
        _reinstate(draft, c.Reinstate(member.id))
        add_device(draft, member.id, applicant.key, applicant.label, "help")
    else:
        number = add_new_member(draft, applicant.name)
        add_device(draft, number, applicant.key, applicant.label, "invitation")


def _add(draft: Draft, command: c.AddMember) -> None:
    add_new_member(draft, command.name)


def _rename(draft: Draft, command: c.RenameMember) -> None:
    draft.require_organiser(command.member)
    member = draft.member(command.member)
    if (name := _free_name(draft, command.name, but=member.id)) != member.name:
        draft.emit(e.Renamed(member.id, name))


def _appoint(draft: Draft, command: c.Appoint) -> None:
    if draft.active_member(command.member).organiser != command.organiser:
        draft.emit(e.Appointed(command.member, command.organiser))


def _remove(draft: Draft, command: c.RemoveMember) -> None:
    draft.require_organiser(command.member)
    if draft.member(command.member).removed:
        return
    draft.emit(e.Removed(command.member))
    # Clearing a browser's cookies must be no way back for someone who was put out.
    if command.member != draft.by:
        renew_invitation(draft)


def _reinstate(draft: Draft, command: c.Reinstate) -> None:
    if draft.member(command.member).removed:
        draft.emit(e.Reinstated(command.member))


def _merge(draft: Draft, command: c.MergeMembers) -> None:
    member, into = draft.member(command.member), draft.active_member(command.into, "into")
    if member.id == into.id:
        raise Refusal(say("club.merge_with_self"), field="into")
    ledger.transfer_balances(draft, member.id, into.id)
    draft.emit(e.Merged(member.id, into.id))


HANDLERS: Handlers = {
    c.JoinClub: _join,
    c.RenewInvitation: renew_invitation,
    c.AnswerApplicant: _answer_applicant,
    c.AddMember: _add,
    c.RenameMember: _rename,
    c.Appoint: _appoint,
    c.RemoveMember: _remove,
    c.Reinstate: _reinstate,
    c.MergeMembers: _merge,
}
