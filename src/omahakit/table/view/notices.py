"""What a viewer should know of their own seat. The log is closed on a phone."""

from collections.abc import Iterator

from omahakit.table.core.blinds import line_up, ready_seats
from omahakit.table.core.scene import Scene
from omahakit.table.core.terms import Who
from omahakit.table.model.state import Member, Player
from omahakit.text import Message, say


def notices(scene: Scene, who: Who) -> Iterator[Message]:
    if not who.key or scene.game.ended:
        return
    if who.member and who.player:
        yield from _seated(scene, who.member, who.player)
    elif who.member:
        yield from _unseated(scene, who.member)
    elif any(member.former_key == who.key for member in scene.state.members.values()):
        yield say("notice.moved")


def _unseated(scene: Scene, member: Member) -> Iterator[Message]:
    player = scene.game.players.get(member.id)
    if member.id in scene.state.requests:
        yield say("notice.requested")
    elif member.declined:
        yield say("notice.declined")
    elif scene.is_removed(member):
        yield say("notice.removed")
    elif player and player.why == "missed_blinds":
        yield say("notice.missed_blinds")


def _seated(scene: Scene, member: Member, player: Player) -> Iterator[Message]:
    game, money = scene.game, scene.game.settings.money
    playing = game.is_playing(player.id)
    if standing := _standing(scene, player, playing):
        yield standing
    if playing and member.hidden_hand == game.hands and scene.play.deal.holes:
        yield say("notice.hidden")
    if player.chips_coming:
        yield say("notice.chips_coming", chips=money(player.chips_coming))
    for correction in game.corrections:
        if player.id in (correction.player, correction.against):
            change = correction.change if player.id == correction.player else -correction.change
            yield say("notice.adds" if change > 0 else "notice.takes", chips=money(abs(change)))


def _standing(scene: Scene, player: Player, playing: bool) -> Message | None:
    if player.barred:
        return say("notice.barred")
    if player.leaving and player.why == "removed":
        return say("notice.being_removed")
    if player.leaving:
        return say("notice.leaving")
    if player.sitting_out and player.why in ("away", "clock"):
        return say(f"notice.sat_out.{player.why}")
    if player.sitting_out and playing:
        return say("notice.will_sit_out")
    if player.sitting_out:
        return say("notice.sitting_out")
    if playing or not player.is_ready or scene.game.ending:
        return None
    if player.owes and not player.posting:
        return say("notice.in_at_big_blind")
    if not scene.game.in_hand:
        return None
    if len(ready_seats(scene)) < 2 or player.seat in line_up(scene).seats:
        return say("notice.in_next_hand")
    return say("notice.in_after_button")
