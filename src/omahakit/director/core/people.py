"""Who is in the lobby: names, chat, the host, and moving to another browser."""

from omahakit.director import commands as d
from omahakit.director.core.scene import Draft, Handler, Handlers, Scene, Who
from omahakit.director.model import events as e
from omahakit.director.model.state import Person, State
from omahakit.refusal import Refusal
from omahakit.table import commands as c
from omahakit.table.core.host import HOST_GRACE
from omahakit.table.core.seat_links import link_used, new_link
from omahakit.table.model.typed_text import LONGEST_CHAT, LONGEST_NAME, fold, one_line
from omahakit.text import Message, say
from omahakit.tournament.schedule import MOST_ENTRANTS

# Some register and leave again.
MOST_PEOPLE = 2 * MOST_ENTRANTS


def names_taken(state: State) -> dict[str, Person]:
    """By their folded names. A name stays taken while the standings show it."""
    holders = [state.people[n] for n in (*state.entrants, state.host) if n]
    return {fold(person.name): person for person in holders}


def add_person(draft: Draft, name: str, key: str | None, bot: str = "") -> int:
    number = len(draft.state.people) + 1
    if number > MOST_PEOPLE:
        raise Refusal(say("director.too_many_people", most=MOST_PEOPLE))
    draft.emit(e.Joined(number, name, key, bot))
    return number


def join(draft: Draft, who: Who, name: str) -> int:
    """The number of the person whom this browser is, under this name from now on."""
    name = one_line(name, "name", LONGEST_NAME)
    holder = names_taken(draft.state).get(fold(name))
    if holder and holder.id != who.id:
        raise Refusal(say("people.name_taken", name=name), field="name")
    if who.person is None:
        return add_person(draft, name, who.key)
    if who.person.name != name:
        draft.emit(e.Joined(who.id, name, who.key))
    return who.id


def not_joined(scene: Scene, who: Who) -> Message | None:
    return None if who.person else say("director.register_first")


def host_is_here(scene: Scene) -> Message | None:
    away = scene.context.away_since(scene.state.people[scene.state.host].key)
    is_gone = away is not None and away + HOST_GRACE <= scene.context.now
    return None if is_gone else say("host.still_here")


def take_host(draft: Draft, who: Who, command: c.TakeHost) -> None:
    draft.emit(e.HostChanged(who.id))


def is_removed(who: Who) -> Message | None:
    removed = who.person is not None and who.person.removed and not who.is_host
    return say("director.removed") if removed else None


def _cannot_chat(scene: Scene, who: Who) -> Message | None:
    return is_removed(who) or not_joined(scene, who)


def _chat(draft: Draft, who: Who, command: c.Chat) -> None:
    draft.emit(e.Said(who.id, one_line(command.text, "message", LONGEST_CHAT)))


def _announce(draft: Draft, who: Who, command: d.Announce) -> None:
    text = one_line(command.text, "message", LONGEST_CHAT, required=False)
    if text != draft.state.announcement:
        draft.emit(e.Announced(text))


def _hand_over(draft: Draft, who: Who, command: c.HandOver) -> None:
    person = draft.person(command.player)
    if person.bot or person.key is None or person.id == who.id:
        raise Refusal(say("director.cannot_hand_over"))
    draft.emit(e.HostChanged(person.id))


def _seat_link(draft: Draft, who: Who, command: c.SeatLink) -> None:
    number, draft.token, token = new_link(command, draft.state.people, who, draft.context)
    draft.emit(e.TokenMade(number, token))


def _claim_seat(draft: Draft, who: Who, command: c.ClaimSeat) -> None:
    number, token = link_used(command, draft.state.people, who, draft.context)
    if who.id in draft.state.entrants or who.is_host:
        raise Refusal(say("director.has_a_place"))
    draft.emit(e.Joined(number, draft.person(number).name, who.key, by_host=token.by_host))


def _anyone(scene: Scene, who: Who) -> None:
    return None


HANDLERS: Handlers = {
    c.Chat: Handler(_chat, _cannot_chat),
    d.Announce: Handler(_announce, _anyone),
    c.HandOver: Handler(_hand_over, _anyone),
    c.SeatLink: Handler(_seat_link, not_joined),
    c.ClaimSeat: Handler(_claim_seat),
}
