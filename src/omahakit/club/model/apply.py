"""How each event changes a club. No rule is consulted here."""

from msgspec.structs import replace

from omahakit.club.model import events as e
from omahakit.club.model.books import Posting, name_of
from omahakit.club.model.people import Arrival, Member, Notice, NoticeKind
from omahakit.club.model.state import State

# Of each kind, so that no flood of one pushes out another.
KEPT_NOTICES = 10

_ARRIVALS: dict[Arrival, NoticeKind] = {
    "device": "device_added",
    "help": "helped",
    "recovery": "recovered",
}


def apply(state: State, event: e.Event) -> None:
    state.length += 1
    if not any(part(state, event) for part in (_books, _games, _members, _devices)):
        raise TypeError(f"a club has no use for {type(event).__name__}")


def _members(state: State, event: e.Event) -> bool:
    members = state.members
    match event:
        case e.TermsSet(terms):
            state.terms = terms
        case e.InvitationRenewed(invitation):
            state.invitation = invitation
        case e.Applied(applicant):
            state.applicants[applicant.id] = applicant
        case e.ApplicationClosed(number):
            del state.applicants[number]
        case e.MemberAdded(number, name):
            members[number] = Member(number, name, event.at)
        case e.Renamed(number, name):
            _notify(state, number, Notice(event.at, "renamed", event.by, members[number].name))
            members[number] = replace(members[number], name=name)
        case e.Appointed(number, organiser):
            members[number] = replace(members[number], organiser=organiser)
        case e.Removed(number):
            for device in members[number].devices:
                state.barred[device.key] = state.by_key.pop(device.key)
            members[number] = replace(
                members[number], removed=True, organiser=False, devices=(), links={}
            )
        case e.Reinstated(number):
            members[number] = replace(members[number], removed=False)
        case e.Merged(number, into):
            gone, kept = members[number], members[into]
            state.by_key |= {device.key: into for device in gone.devices}
            members[number] = Member(number, gone.name, gone.joined, merged_into=into)
            members[into] = replace(
                kept,
                organiser=kept.organiser or gone.organiser,
                devices=kept.devices + gone.devices,
                links=gone.links | kept.links,
            )
            for notice in (*gone.notices, Notice(event.at, "merged", event.by, gone.name)):
                _notify(state, into, notice)
        case _:
            return False
    return True


def _devices(state: State, event: e.Event) -> bool:
    members = state.members
    match event:
        case e.LinkMade(number, kind, link):
            members[number] = replace(members[number], links=members[number].links | {kind: link})
            if kind == "help":
                _notify(state, number, Notice(event.at, "help_offered", event.by))
        case e.LinkVoided(number, kind):
            links = {each: link for each, link in members[number].links.items() if each != kind}
            members[number] = replace(members[number], links=links)
        case e.DeviceAdded(number, device):
            members[number] = replace(members[number], devices=(*members[number].devices, device))
            state.by_key[device.key] = number
            state.barred.pop(device.key, None)
            if device.how in _ARRIVALS:
                notice = Notice(event.at, _ARRIVALS[device.how], event.by, device.label)
                _notify(state, number, notice)
        case e.DeviceDropped(number, dropped):
            devices = {device.id: device for device in members[number].devices}
            del state.by_key[devices.pop(dropped).key]
            members[number] = replace(members[number], devices=tuple(devices.values()))
        case _:
            return False
    return True


def _notify(state: State, number: int, notice: Notice) -> None:
    notices = sorted((*state.members[number].notices, notice), key=lambda each: each.at)
    for old in [each for each in notices if each.kind == notice.kind][:-KEPT_NOTICES]:
        notices.remove(old)
    state.members[number] = replace(state.members[number], notices=tuple(notices))


def _games(state: State, event: e.Event) -> bool:
    match event:
        case e.SetupSaved(setup):
            state.setups[setup.id] = setup
        case e.SetupDeleted(number):
            del state.setups[number]
        case e.Planned(plan):
            state.plans[plan.id] = plan
        case e.PlanDropped(number):
            del state.plans[number]
        case e.Answered(number, member, coming):
            plan = state.plans[number]
            state.plans[number] = replace(plan, answers=plan.answers | {member: coming})
        case e.GameSeen(game_id, game):
            state.games[game_id] = game
            if game.is_running:
                state.running.setdefault(game_id, ())
            else:
                state.running.pop(game_id, None)
        case e.Queued(game_id, waiting):
            state.running[game_id] = waiting
        case _:
            return False
    return True


def _books(state: State, event: e.Event) -> bool:
    match event:
        case e.NightRecorded(night):
            state.nights[night.id] = night
        case e.CashBookKept(book):
            state.cash_books[book.id] = replace(book, changed=state.length)
        case e.CashEntered(number, entry):
            book = state.cash_books[number]
            entries = book.entries | {entry.id: entry}
            state.cash_books[number] = replace(book, entries=entries, changed=state.length)
        case e.CashBookDiscarded(number):
            del state.cash_books[number]
        case e.SeasonSaved(season):
            state.seasons[season.id] = season
        case e.SeasonDeleted(number):
            del state.seasons[number]
        case e.Posted(posting):
            _post(state, posting)
        case _:
            return False
    return True


def _post(state: State, posting: Posting) -> None:
    state.ledger[posting.id] = posting
    unit = name_of(posting.unit)
    balances = state.balances[unit] = state.balances.get(unit, {}).copy()
    for member, change in posting.changes.items():
        if owed := balances.pop(member, 0) + change:
            balances[member] = owed
    by_night = {"night": state.posted, "settled": state.settled}
    if posting.kind in by_night:
        by_night[posting.kind][posting.night] = posting.id
    elif posting.reverses:
        state.reversed.add(posting.reverses)
        by_night.get(state.ledger[posting.reverses].kind, {}).pop(posting.night, None)
