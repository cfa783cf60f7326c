"""Taking in what a club's games report. Nothing here is refused: it has happened already."""

from typing import NamedTuple

from msgspec.structs import replace

from omahakit.club.core import nights, waiting
from omahakit.club.core.draft import Draft, by_name
from omahakit.club.core.members import add_member
from omahakit.club.core.terms import evening_of
from omahakit.club.model import events as e
from omahakit.club.model.books import Night, NightResult
from omahakit.club.model.games import Attendee, Game, Sheet
from omahakit.table.model.typed_text import fold


class GameReport(NamedTuple):
    game_id: str
    # Of the game's log.
    length: int
    at: int
    # None: the game was deleted. Its night stays.
    sheet: Sheet | None


def take(draft: Draft, report: GameReport) -> None:
    state, (game_id, length, at, sheet) = draft.state, report
    old = state.games.get(game_id)
    if old and length <= old.length:
        return
    if sheet is None:
        if old:
            draft.emit(e.GameSeen(game_id, replace(old, length=length, deleted=True)))
        return
    old, heading = old or Game(0, sheet.heading), sheet.heading
    is_freed = (heading.free_seats or 0) > (old.heading.free_seats or 0)
    game = Game(
        length,
        heading,
        old.day or (evening_of(state.terms, at) if heading.started else None),
        _attendees(draft, old, sheet),
        at if is_freed else old.freed,
        old.night,
    )
    draft.emit(e.GameSeen(game_id, _counted(draft, game_id, game, sheet)))
    waiting.queue(draft, game_id, waiting.waiting_at(state, game_id))


def _attendees(draft: Draft, old: Game, sheet: Sheet) -> dict[int, Attendee]:
    """By name, as members sit under their own. Once known, a player stays known if renamed here."""
    names = {name: member.id for name, member in by_name(draft.state).items()}
    attendees = {}
    for line in sheet.lines:
        known, name = old.attendees.get(line.player), fold(line.name)
        if line.bot:
            continue
        if known and known.name == line.name:
            member = known.member
        elif name in names:
            member = names[name]
        elif line.net is not None:
            # A banker's guest. Not before the end, when the name may still be a slip.
            member = names[name] = add_member(draft, line.name)
        else:
            continue
        attendees[line.player] = Attendee(line.name, member, line.seated)
    return attendees


def _counted(draft: Draft, game_id: str, game: Game, sheet: Sheet) -> Game:
    """A night whose end is undone has no results until it ends again."""
    old = draft.state.nights.get(game.night)
    played = [(line, line.net) for line in sheet.lines if line.net is not None]
    results = tuple(
        NightResult(game.attendees[line.player].member, net, line.place)
        for line, net in played
        if not line.bot
    )
    if game.day is None or not (results or old):
        return game
    night = Night(
        old.id if old else draft.next_id,
        game.day,
        game.heading.title,
        sheet.unit,
        results,
        len(played) if game.heading.tournament else 0,
        game_id,
        # Nobody pays a bot, or is paid by one.
        owed=not sum(each.net for each in results),
        struck=bool(old and old.struck),
    )
    nights.record(draft, night)
    return replace(game, night=night.id)
