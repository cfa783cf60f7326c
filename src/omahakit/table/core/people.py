"""Who is at the table: names, preferences, and moving a seat to another browser."""

from omahakit.refusal import Refusal
from omahakit.table.core.scene import Draft, Handler, Handlers, Scene
from omahakit.table.core.seat_links import link_used, new_link
from omahakit.table.core.terms import Who
from omahakit.table.model import commands as c
from omahakit.table.model import events as e
from omahakit.table.model.state import Member
from omahakit.table.model.typed_text import LONGEST_NAME, fold, one_line
from omahakit.text import Message, say

MOST_MEMBERS = 200
# With the smallest and the largest bet, these fill a phone's row.
MOST_SIZES = 3
LARGEST_PERCENT = 500


def is_name_taken(scene: Scene, name: str, but: int = 0) -> bool:
    """A name stays taken while the sheet shows it."""
    state = scene.state
    holders = {*state.game.players, *state.requests, state.host} - {but, 0}
    return any(fold(state.members[number].name) == fold(name) for number in holders)


def join(draft: Draft, key: str | None, name: str, bot: str = "") -> int:
    """The number of the member whom this browser is under this name, who is made if need be.

    Another name on a browser whose member is on the sheet is another person.
    """
    state, name = draft.state, one_line(name, "name", LONGEST_NAME)
    before = draft.who(key).member if key else None
    member = _known_as(draft, key, name) if key else None
    if member is None and before and before.id not in draft.game.players:
        member = before
    if is_name_taken(draft, name, but=member.id if member else 0):
        raise Refusal(
            say("people.name_taken", name=name),
            field="name",
        )
    if member is None and len(state.members) >= MOST_MEMBERS:
        raise Refusal(say("people.too_many", most=MOST_MEMBERS))
    number = member.id if member else len(state.members) + 1
    if member is None or (member.name, member.key) != (name, key):
        draft.emit(e.Joined(number, name, key, bot, bool(before and draft.is_removed(before))))
    if before and before.id == state.host != number:
        draft.emit(e.HostChanged(number))
    return number


def _known_as(scene: Scene, key: str, name: str) -> Member | None:
    """Whom this browser is under that name, or was before it was lent to someone else."""
    seated = {player.id for player in scene.game.seated.values()}
    for member in scene.state.members.values():
        held = member.key == key or (member.former_key == key and not member.key)
        if held and member.id not in seated and fold(member.name) == fold(name):
            return member
    return None


def move_seat(draft: Draft, who: Who, player: int, *, by_host: bool) -> None:
    """The browser stops being whoever it was, so nobody would hold a seat that it asked for."""
    if who.id in draft.state.requests:
        draft.emit(e.RequestDropped(who.id, declined=False))
    draft.emit(e.SeatMoved(player, who.key, by_host))


def has_only_bots(scene: Scene, who: Who) -> bool:
    """Whether everyone else with a seat here, and there is someone, is a bot."""
    if not scene.format.is_only_table:
        return False
    others = [p.id for p in scene.game.seated.values() if p.id != who.id] if who.player else []
    return bool(others) and all(scene.state.members[other].bot for other in others)


def not_a_member(scene: Scene, who: Who) -> Message | None:
    return None if who.member else say("people.not_a_member")


def _prefer(draft: Draft, who: Who, command: c.Prefer) -> None:
    member = draft.state.members[who.id]
    straddle = member.straddle if command.straddle is None else command.straddle
    ask = member.ask_to_show if command.ask_to_show is None else command.ask_to_show
    draft.emit(e.Preferred(who.id, straddle, ask))


def _choose_sizes(draft: Draft, who: Who, command: c.ChooseSizes) -> None:
    percents = tuple(sorted({*command.percents}))
    if len(percents) > MOST_SIZES or not all(0 < each <= LARGEST_PERCENT for each in percents):
        fault = say("people.bad_sizes", most=MOST_SIZES, largest=LARGEST_PERCENT)
        raise Refusal(fault, field="percents")
    if percents != draft.state.members[who.id].sizes:
        draft.emit(e.SizesChosen(who.id, percents))


def _seat_link(draft: Draft, who: Who, command: c.SeatLink) -> None:
    number, draft.token, token = new_link(command, draft.state.members, who, draft.context)
    draft.emit(e.TokenMade(number, token))


def _claim_seat(draft: Draft, who: Who, command: c.ClaimSeat) -> None:
    number, token = link_used(command, draft.state.members, who, draft.context)
    if who.player or who.is_host:
        raise Refusal(say("people.has_a_place"))
    move_seat(draft, who, number, by_host=token.by_host)


HANDLERS: Handlers = {
    c.ChooseSizes: Handler(_choose_sizes, not_a_member),
    c.Prefer: Handler(_prefer, not_a_member),
    c.SeatLink: Handler(_seat_link, not_a_member),
    c.ClaimSeat: Handler(_claim_seat),
}
