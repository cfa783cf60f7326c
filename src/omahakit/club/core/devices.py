"""A member's devices, and the links that add one."""

from omahakit.club import commands as c
from omahakit.club.core.draft import LIMITS, Draft, Handlers, found, require_room
from omahakit.club.model import events as e
from omahakit.club.model.people import Arrival, Device, Link, LinkKind, Member
from omahakit.refusal import Refusal
from omahakit.table.core.seat_links import digest_of, new_token
from omahakit.table.model.typed_text import LONGEST_TITLE, one_line
from omahakit.text import say


def device_of(member: Member, key: str) -> Device:
    return next(device for device in member.devices if device.key == key)


def read_label(text: str) -> str:
    return one_line(text, "device", LONGEST_TITLE, required=False)


def add_device(
    draft: Draft, member: int, key: str, label: str, how: Arrival, link: Link | None = None
) -> None:
    devices, number = draft.state.members[member].devices, draft.next_id
    # Someone who has lost all their devices cannot drop one to make room.
    if how == "device":
        require_room(devices, "devices")
    line = link.line if link and link.line else number
    device = Device(number, key, line, draft.context.now, how, read_label(label))
    draft.emit(e.DeviceAdded(member, device), link.by if link else None)
    for oldest in devices[: 1 - LIMITS["devices"]]:
        draft.emit(e.DeviceDropped(member, oldest.id))
    for applicant in list(draft.state.applicants.values()):
        if applicant.key == key:
            draft.emit(e.ApplicationClosed(applicant.id))


def make_link(draft: Draft, member: int, kind: LinkKind, *, outlives_device: bool = False) -> None:
    device = device_of(draft.me, draft.key)
    draft.token, token = new_token(draft.context, by_host=kind == "help")
    link = Link(
        token.digest,
        made=draft.context.now,
        expires=None if kind == "recovery" else token.expires,
        by=draft.by,
        device=0 if outlives_device else device.id,
        line=0 if kind == "help" else device.line,
    )
    draft.emit(e.LinkMade(member, kind, link))


def void_spent_links(draft: Draft) -> None:
    """A link lasts no longer than the device that made it, nor help than the right to give it."""
    state = draft.state
    for member in [each for each in state.members.values() if each.links]:
        for kind, link in member.links.items():
            maker = state.members[state.person(link.by)]
            is_held = not link.device or any(each.id == link.device for each in maker.devices)
            if not is_held or (kind == "help" and not maker.organiser):
                draft.emit(e.LinkVoided(member.id, kind))


def _link_device(draft: Draft, command: c.LinkDevice) -> None:
    require_room(draft.me.devices, "devices")
    make_link(draft, draft.by, "device")


def _renew_recovery(draft: Draft, command: c.RenewRecovery) -> None:
    make_link(draft, draft.by, "recovery")


def _help_back_in(draft: Draft, command: c.HelpBackIn) -> None:
    if draft.active_member(command.member).id == draft.by:
        raise Refusal(say("club.help_yourself"), field="member")
    make_link(draft, command.member, "help")


def _use_link(draft: Draft, command: c.UseLink) -> None:
    digest, now = digest_of(command.token.strip()), draft.context.now
    for member in draft.state.members.values():
        for kind, link in member.links.items():
            if link.digest == digest and (link.expires is None or now < link.expires):
                if draft.by:
                    raise Refusal(say("club.device_in_use", name=draft.me.name), "not_allowed")
                add_device(draft, member.id, draft.key, command.device, kind, link)
                if kind != "recovery":
                    draft.emit(e.LinkVoided(member.id, kind))
                return
    raise Refusal(say("club.link_spent"), "forbidden", "token")


def _drop_device(draft: Draft, command: c.DropDevice) -> None:
    found({device.id: device for device in draft.me.devices}, command.device, "device")
    draft.emit(e.DeviceDropped(draft.by, command.device))


HANDLERS: Handlers = {
    c.LinkDevice: _link_device,
    c.RenewRecovery: _renew_recovery,
    c.HelpBackIn: _help_back_in,
    c.UseLink: _use_link,
    c.DropDevice: _drop_device,
}
