"""What one viewer alone is told: their own cards and choices, and the host's lists."""

from collections.abc import Iterable

from msgspec.structs import replace

from omahakit.table.core.people import has_only_bots
from omahakit.table.core.scene import Scene, WhyNot
from omahakit.table.core.seats import blinds_owed, coming_settings
from omahakit.table.core.terms import Who
from omahakit.table.core.visibility import own_place
from omahakit.table.view.felt import turn_up
from omahakit.table.view.notices import notices
from omahakit.table.view.shapes import PersonView, RequestView, SeatView, You
from omahakit.text import Language


def you(scene: Scene, who: Who, offers: Iterable[tuple[str, WhyNot]], words: Language) -> You:
    """Without the prompt. `offers` are the commands that this viewer might be able to send."""
    member, player, settings = who.member, who.player, coming_settings(scene.game)
    return You(
        player=who.id or None,
        name=member.name if member else "",
        seat=player.seat if player else None,
        host=who.is_host,
        prompt=None,
        can=[name for name, why_not in offers if why_not(scene, who) is None],
        buy_in=scene.format.buy_in_range(scene.game, player),
        chips_coming=player.chips_coming if player else 0,
        owes=blinds_owed(scene.game, player) if player else 0,
        requested=who.id in scene.state.requests,
        may_straddle=player is not None
        and settings.form.straddles != "none"
        and settings.stakes.straddle > 0,
        straddle=member is not None and member.straddle,
        ask_to_show=member is not None and member.ask_to_show,
        may_coach=has_only_bots(scene, who),
        notices=[*map(words, notices(scene, who))],
        sizes=member.sizes if member else (),
    )


def own_seat(
    scene: Scene, who: Who, seats: list[SeatView | None], words: Language
) -> SeatView | None:
    """This viewer's seat with its cards up; None if they see it as everyone does."""
    play = scene.game.play
    place = own_place(who.member, play.deal) if play else None
    seat = None if place is None else seats[scene.play.deal.seats[place]]
    if place is None or seat is None or seat.player != who.id:
        return None
    seat = replace(seat)
    turn_up(seat, scene.spread.holes[place], scene.spread, words)
    return seat


def requests(scene: Scene) -> list[RequestView]:
    waiting = scene.state.requests.items()
    return [RequestView(number, scene.name(number), request.buy_in) for number, request in waiting]


def unseated(scene: Scene) -> list[PersonView]:
    state, players = scene.state, scene.game.players
    return [
        PersonView(member.id, member.name, member.id in players, member.key is not None)
        for member in state.members.values()
        if not member.bot
        and member.id not in state.requests
        and (players[member.id].seat is None if member.id in players else member.key)
    ]
