"""A new game like one that has ended, in the same club if it was in one."""

from fastapi import APIRouter, Request, Response
from msgspec import Struct, convert

from omahakit.director import Director
from omahakit.server import tournament
from omahakit.server.ids import mark_of
from omahakit.store.streams import club_of, stream_of
from omahakit.table import BotLevel, Table
from omahakit.text import say
from omahakit.web.bodies import Problem, read_json
from omahakit.web.gate import browser_key
from omahakit.web.routes.new_table import NewTable, open_table
from omahakit.web.routes.tournaments import NewTournament, open_tournament
from omahakit.web.services import services

router = APIRouter()


class SameAgain(Struct, forbid_unknown_fields=True):
    # Needed only by someone who was not in the game, and not in a club.
    name: str = ""
    password: str | None = None


@router.post("/api/games/{game_id}/again")
async def same_again(request: Request, game_id: str) -> Response:
    asked, key = await read_json(request, SameAgain), browser_key(request)
    game = await game_at(request, stream_of(game_id))
    if not game.listing().ended:
        raise Problem(409, say("server.not_ended"))
    name, club = asked.name or game.members().get(key, ""), club_of(game_id) or None
    if isinstance(game, Director):
        state = game.state
        levels = [state.people[each].bot for each in state.entrants if state.people[each].bot]
        sit = not game.is_host(key) or state.host in state.entrants
        return await open_tournament(
            request,
            NewTournament(
                name,
                game.form,
                len(levels),
                _level(levels),
                sit,
                password=asked.password,
                club=club,
            ),
        )
    members, players = game.state.members, game.state.game.players
    sit = not game.is_host(key) or game.state.host in players
    levels = [members[each].bot for each in players if members[each].bot]
    bots = min(len(levels), game.state.game.settings.seats - sit)
    return await open_table(
        request,
        NewTable(name, game.form, bots, asked.password, sit, bot_level=_level(levels), club=club),
    )


async def game_at(request: Request, stream: str) -> Table | Director:
    journal = services(request).journal
    if mark_of(stream) == tournament.MARK:
        return await journal.restore_log(stream, Director.restore)
    return await journal.restore(stream)


def _level(levels: list[str]) -> BotLevel:
    level: BotLevel = convert(levels[0], BotLevel) if levels else "medium"
    return level
