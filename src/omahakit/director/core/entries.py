"""Entering, buying more chips, and going out."""

from collections.abc import Sequence
from functools import partial

from omahakit.amounts import MOST_CHIPS
from omahakit.director import commands as d
from omahakit.director.core import seating
from omahakit.director.core.people import is_removed, join
from omahakit.director.core.scene import Draft, Handler, Handlers, Scene, Who
from omahakit.director.model import events as e
from omahakit.director.model.state import Purchase, Reward, State
from omahakit.refusal import Refusal
from omahakit.table import commands as c
from omahakit.text import Message, say
from omahakit.tournament.schedule import MOST_ENTRANTS

MOST_STACKS = 100


def why_closed(scene: Scene, who: Who) -> Message | None:
    if not scene.state.is_open:
        return say("tournament.entries_closed")
    return _full() if len(scene.state.entrants) >= MOST_ENTRANTS else None


def _full() -> Message:
    return say("director.full", most=MOST_ENTRANTS)


def require_places(state: State, count: int, field: str) -> None:
    if len(state.entrants) + count > MOST_ENTRANTS:
        raise Refusal(_full(), field=field)


def buy(draft: Draft, player: int, purchase: Purchase) -> None:
    state = draft.state
    if state.started and state.chips + max(state.plan.stack, state.plan.add_on) > MOST_CHIPS:
        raise Refusal(say("director.too_many_chips", most=MOST_CHIPS))
    if purchase == "rebuy":
        draft.floor.old_seat_again(draft, player)
    draft.emit(e.Bought(player, purchase))
    entrant = state.entrants[player]
    if state.started and entrant.seat is None:
        seating.seat_newcomer(draft, player, entrant.last_seat if purchase == "rebuy" else None)


def knock_out(draft: Draft, player: int, moment: int, began_with: int, by: Sequence[int]) -> None:
    """The bounty is shared by those who did it, with odd units to the first."""
    state, rewards = draft.state, []
    for at, hunter in enumerate(by):
        each, odd = divmod(state.entrants[player].head, len(by))
        share = each + (at < odd)
        kept = share // 2 if state.plan.progressive else 0
        rewards.append(Reward(hunter, share - kept, kept))
    draft.emit(e.KnockedOut(player, moment, began_with, tuple(rewards)))
    seating.move(draft, player, None)


def cannot_register(scene: Scene, who: Who) -> Message | None:
    if who.id in scene.state.entrants:
        return say("director.registered")
    return is_removed(who) or why_closed(scene, who)


def register(draft: Draft, who: Who, command: d.Register) -> None:
    draft.require_fresh(command, "settings", f"player {who.id}")
    buy(draft, join(draft, who, command.name), "entry")


def _cannot_unregister(scene: Scene, who: Who) -> Message | None:
    if scene.state.started or scene.state.finished:
        return say("tournament.has_begun")
    return None if who.id in scene.state.entrants else say("director.not_registered")


def _unregister(draft: Draft, who: Who, command: d.Unregister) -> None:
    draft.require_fresh(command, f"player {who.id}")
    draft.emit(e.Unregistered(who.id))


def cannot_buy(purchase: Purchase, scene: Scene, who: Who) -> Message | None:
    state, entrant = scene.state, scene.state.entrants.get(who.id)
    if entrant is None or who.person is None or not (state.started and state.is_open):
        return say(f"director.no_{purchase}")
    if who.person.removed:
        return say("tournament.barred")
    allowed = {
        "rebuy": state.plan.rebuys and entrant.entry.stacks < MOST_STACKS,
        "re_entry": entrant.re_entries < state.plan.re_entries and not state.is_in(who.id),
        "add_on": state.plan.add_on and not entrant.entry.add_on and state.is_in(who.id),
    }[purchase]
    may = allowed and scene.floor.may_buy(scene, who.id, purchase)
    return None if may else say(f"director.no_{purchase}")


def may_come_back(scene: Scene, player: int) -> bool:
    who = Who("", scene.state.people[player], False)
    ways: tuple[Purchase, ...] = ("rebuy", "re_entry")
    return not scene.state.is_in(player) and not all(cannot_buy(way, scene, who) for way in ways)


def _buy(purchase: Purchase, draft: Draft, who: Who, command: c.SeatCommand) -> None:
    draft.require_fresh(command, f"player {who.id}")
    buy(draft, who.id, purchase)


def _buying(purchase: Purchase) -> Handler:
    return Handler(partial(_buy, purchase), partial(cannot_buy, purchase))


HANDLERS: Handlers = {
    d.Register: Handler(register, cannot_register),
    d.Unregister: Handler(_unregister, _cannot_unregister),
    c.Rebuy: _buying("rebuy"),
    d.ReEnter: _buying("re_entry"),
    c.AddOn: _buying("add_on"),
}
