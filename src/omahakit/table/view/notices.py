"""What a viewer should know of their own seat. The log is closed on a phone."""

from collections.abc import Iterator

from omahakit.table.core.draft import Scene, Who
from omahakit.table.core.new_hand import line_up, ready_seats
from omahakit.table.model.state import Member, Player

_SITTING_OUT = {
    "away": "You were away, so you are sitting out.",
    "clock": "You ran out of time twice, so you are sitting out.",
}


def notices(scene: Scene, who: Who) -> list[str]:
    if not who.key or scene.game.ended:
        return []
    if who.member and who.player:
        return list(_seated(scene, who.member, who.player))
    notice = _unseated(scene, who.member) if who.member else _stranger(scene, who.key)
    return [notice] if notice else []


def _stranger(scene: Scene, key: str) -> str:
    moved = any(member.former_key == key for member in scene.state.members.values())
    return "Your seat has moved to another device." if moved else ""


def _unseated(scene: Scene, member: Member) -> str:
    player = scene.game.players.get(member.id)
    if member.id in scene.state.requests:
        return "Waiting for the host to approve your seat."
    if member.declined:
        return "The host declined your request for a seat."
    if scene.is_removed(member):
        return "The host removed you from the table."
    if player and player.why == "missed_blinds":
        return "You missed three rounds of blinds, and so gave up your seat."
    return ""


def _seated(scene: Scene, member: Member, player: Player) -> Iterator[str]:
    game, money = scene.game, scene.game.settings.money
    playing = game.is_playing(player.id)
    if player.barred:
        yield "The host removed you. Your chips are blinded off."
    elif player.leaving and player.why == "removed":
        yield "The host removed you. You leave after this hand."
    elif player.leaving:
        yield "You leave after this hand."
    elif player.sitting_out:
        usual = "You sit out from the next hand." if playing else "You are sitting out."
        yield _SITTING_OUT.get(player.why, usual)
    elif player.is_ready and not playing:
        if player.owes and not player.posting:
            yield "You will be dealt in at the big blind."
        elif game.in_hand:
            yield _waiting(scene, player)
    if playing and member.hidden_hand == game.hands and scene.play.deal.holes:
        yield "Your cards stay hidden for this hand, since the host moved your seat."
    if player.chips_coming:
        yield f"{money(player.chips_coming)} in chips will arrive after this hand."
    for correction in game.corrections:
        if player.id in (correction.player, correction.against):
            change = correction.change if player.id == correction.player else -correction.change
            what = f"adds {money(change)} to" if change > 0 else f"takes {money(-change)} from"
            yield f"After this hand, the host {what} your stack."


def _waiting(scene: Scene, player: Player) -> str:
    if len(ready_seats(scene.game)) < 2 or player.seat in line_up(scene.game).seats:
        return "You will be dealt in next hand."
    return "You will be dealt in once the button has passed you."
