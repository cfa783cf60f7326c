"""What several of a club's views show."""

from omahakit.club.model.books import name_of, unit_named
from omahakit.club.model.people import Member
from omahakit.club.model.state import State
from omahakit.club.view import shapes as s
from omahakit.text import say, worded
from omahakit.units import Unit


def unit_view(unit: Unit) -> s.ClubUnit:
    return s.ClubUnit(name_of(unit), unit.currency, unit.decimals)


def member_view(member: Member) -> s.ClubMember:
    return s.ClubMember(
        member.id, member.name, member.organiser, bool(member.devices), member.removed
    )


def balances_of(state: State, member: int) -> list[s.ClubAmount]:
    return [
        s.ClubAmount(unit_view(unit_named(unit)), balances[member])
        for unit, balances in state.balances.items()
        if member in balances
    ]


def notices_of(state: State, member: Member) -> list[s.ClubNotice]:
    notices = []
    for each in reversed(member.notices):
        by = state.name(each.by)
        text = say(f"club.notice.{each.kind}", by=by, name=member.name, detail=each.detail)
        notices.append(s.ClubNotice(each.at, each.kind, worded(text)))
    return notices
