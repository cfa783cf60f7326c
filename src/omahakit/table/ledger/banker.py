"""Seating people by name, handing their seats to their phones, and matching the room's order."""

from omahakit.refusal import Refusal
from omahakit.table.core.blinds import line_up, ready_seats
from omahakit.table.core.people import join, move_seat
from omahakit.table.core.scene import Draft, Handler, Handlers, Scene
from omahakit.table.core.seats import (
    GAME_OVER,
    needs_approval,
    no_seat_free,
    read_buy_in,
)
from omahakit.table.core.terms import Who
from omahakit.table.model import commands as c
from omahakit.table.model import events as e
from omahakit.table.model.positions import clockwise
from omahakit.table.model.typed_text import LONGEST_NAME, fold, one_line
from omahakit.text import Message, say


def add_player(
    draft: Draft,
    name: str,
    buy_in: c.Amount | None,
    seat: int | None = None,
    returning: bool | None = None,
) -> None:
    name, players = one_line(name, "name", LONGEST_NAME), draft.game.players
    known = [m for m in draft.state.members.values() if fold(m.name) == fold(name)]
    # A name that was undone may since have gone to someone else.
    member = max(known, key=lambda each: each.id in players, default=None)
    if member and member.id in players:
        if players[member.id].seat is not None:
            raise Refusal(say("banker.name_is_seated", name=name), field="name")
        if not (member.name == name if returning is None else returning):
            raise Refusal(
                say("banker.played_earlier", name=member.name),
                field="returning",
            )
    chips = read_buy_in(draft, None, buy_in)
    draft.format.admit(draft, member.id if member else join(draft, None, name), chips, seat)


def _add_player(draft: Draft, who: Who, command: c.AddPlayer) -> None:
    add_player(draft, command.name, command.buy_in, command.seat, command.returning)


def unclaimed(scene: Scene) -> list[int]:
    seated, members = scene.game.seated, scene.state.members
    return [seated[seat].id for seat in sorted(seated) if members[seated[seat].id].key is None]


def _cannot_claim(scene: Scene, who: Who) -> Message | None:
    if who.is_host:
        return say("banker.host_needs_no_seat")
    if needs_approval(scene, who.member):
        return say("banker.needs_a_link")
    if scene.game.ended:
        return GAME_OVER
    return None if unclaimed(scene) else say("banker.all_claimed")


def _claim_player(draft: Draft, who: Who, command: c.ClaimPlayer) -> None:
    if command.player not in unclaimed(draft):
        raise Refusal(say("banker.claimed"), "not_allowed")
    move_seat(draft, who, command.player, by_host=False)


def _cannot_arrange(scene: Scene, who: Who) -> Message | None:
    if scene.game.ended:
        return GAME_OVER
    return say("banker.not_in_a_hand") if scene.game.in_hand else None


def _arrange_seats(draft: Draft, who: Who, command: c.ArrangeSeats) -> None:
    draft.require_fresh(command, "hand")
    seated = draft.game.seated
    if not seated or sorted(command.players) != sorted(player.id for player in seated.values()):
        raise Refusal(say("banker.name_everyone"), field="players")
    button = command.button
    if button is None:
        due = line_up(draft).positions.button if len(ready_seats(draft)) > 1 else 0
        button = seated[clockwise(seated, due - 1)[0]].id
    draft.emit(e.SeatsArranged(command.players, draft.seated_player(button).id))


HANDLERS: Handlers = {
    c.AddPlayer: Handler(_add_player, no_seat_free),
    c.ClaimPlayer: Handler(_claim_player, _cannot_claim),
    c.ArrangeSeats: Handler(_arrange_seats, _cannot_arrange),
}
