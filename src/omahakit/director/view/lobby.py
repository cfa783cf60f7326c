"""What each viewer of a lobby is told, and the report on the whole field."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from omahakit.director import commands as d
from omahakit.director.core import timing
from omahakit.director.core.scene import Handlers, Scene, Who
from omahakit.director.live import deeds
from omahakit.director.live.room import room_view
from omahakit.director.model.state import Deed, State
from omahakit.director.view import shapes as s
from omahakit.director.view.board import Board, place_of
from omahakit.table import commands as c
from omahakit.table.view.describe import notes, open_for, summary
from omahakit.table.view.shapes import ChopShare, ChopView, Standing, TournamentView
from omahakit.table.view.tournament import level_views
from omahakit.text import Language, Text, say

# Of the standings, the prizes and the deeds.
SHOWN = 10


def views(
    scene: Scene, handlers: Handlers, keys: Iterable[str], words: Language
) -> dict[str, s.LobbyView]:
    state, board = scene.state, Board(scene)
    next_place = min(max(state.players_left, 1), len(board.prizes))
    common = s.LobbyView(
        seq=state.length,
        now=scene.context.now,
        title=words(state.title),
        summary=words(summary(state.settings)),
        notes=[*map(words, notes(state.settings))],
        real_chips=scene.floor.host_acts_for_anyone,
        host=state.name(state.host),
        status=words(_status(scene, board)),
        announcement=state.announcement,
        starts_at=state.starts_at,
        paused=state.paused,
        hand_for_hand=state.hand_for_hand,
        tables=len(state.tables),
        tables_opened=state.tables_opened,
        table_size=state.settings.seats,
        chips=state.chips,
        counted=board.counted,
        bounty=state.plan.bounty,
        places_paid=len(board.prizes),
        next_prize=board.prizes[next_place - 1],
        next_prize_place=next_place,
        tournament=_tournament(scene, board, words),
        moves=[
            s.MoveView(
                at, move.player, state.name(move.player), place_of(move.origin), place_of(move.to)
            )
            for at, move in state.moves
            if move.origin and move.to
        ],
        deeds=_deeds(state, state.deeds[-SHOWN:], words),
        you=s.Yours(None, "", False, "watching", []),
        room=room_view(state) if scene.floor.host_acts_for_anyone else None,
    )
    return {
        key: replace(common, you=_yours(scene, board, handlers, scene.who(key))) for key in keys
    }


def report(scene: Scene, handlers: Handlers, words: Language) -> s.Report:
    state, board = scene.state, Board(scene)
    return s.Report(
        seq=state.length,
        title=words(state.title),
        started=state.started,
        finished=state.finished,
        currency=state.plan.currency,
        decimals=state.plan.decimals,
        chip_value=None if state.plan.currency else state.chip_value,
        pool=sum(board.prizes),
        bounty_pool=board.bounty_pool,
        prizes=board.prizes,
        chips=state.chips,
        tables=[
            s.TableReport(
                number,
                [
                    s.Seated(n, state.name(n), at + 1, board.stack(n))
                    for at, n in sorted(seats.items())
                ],
            )
            for number, seats in sorted(state.tables.items())
        ],
        standings=[_entrant(scene, board, handlers, player) for player in board.order],
        deeds=_deeds(state, state.deeds, words),
    )


def _entrant(scene: Scene, board: Board, handlers: Handlers, player: int) -> s.EntrantReport:
    person, entrant = scene.state.people[player], scene.state.entrants[player]
    purchases = (c.Rebuy, d.ReEnter, c.AddOn) if scene.floor.host_acts_for_anyone else ()
    return s.EntrantReport(
        player=player,
        name=person.name,
        place=board.place(player),
        prize=board.prize(player),
        bounties=board.bounties(player),
        paid=board.paid(player),
        stack=board.stack(player),
        head=0 if scene.state.finished else entrant.head,
        knockouts=entrant.knockouts,
        seat=place_of(entrant.seat) if entrant.seat else None,
        bot=bool(person.bot),
        has_device=person.key is not None and not person.bot,
        removed=person.removed,
        can=_can(scene, {kind: handlers[kind] for kind in purchases}, Who("", person, False)),
    )


def _can(scene: Scene, handlers: Handlers, who: Who) -> list[str]:
    return [
        str(kind.__struct_config__.tag)
        for kind, (_, why_not) in handlers.items()
        if why_not and (who.is_host or not issubclass(kind, c.HostCommand))
        if not why_not(scene, who)
    ]


def _yours(scene: Scene, board: Board, handlers: Handlers, who: Who) -> s.Yours:
    state, person = scene.state, who.person
    you = s.Yours(
        who.id or None,
        person.name if person else "",
        who.is_host,
        "watching",
        _can(scene, handlers, who),
    )
    if entrant := state.entrants.get(who.id):
        you.status = "in" if state.is_in(who.id) else "out"
        you.seat = place_of(entrant.seat) if entrant.seat else None
        you.moved_at = next((at for at, move in state.moves if move.player == who.id), None)
        you.stack, you.rank = (
            board.stack(who.id),
            board.ranks.get(who.id) if board.counted else None,
        )
        you.place, you.prize = board.place(who.id), board.prize(who.id)
        you.head, you.bounties = 0 if state.finished else entrant.head, board.bounties(who.id)
    if person and person.removed:
        you.status = "removed"
    return you


def _deeds(state: State, shown: Sequence[Deed], words: Language) -> list[s.DeedView]:
    obstacles = {
        number: deeds.told(state, later) for number, later in deeds.obstacles(state).items()
    }
    return [
        s.DeedView(
            deed.id, deed.at, words(deeds.told(state, deed)), words(obstacles.get(deed.id, ""))
        )
        for deed in shown
    ]


def _status(scene: Scene, board: Board) -> Text:
    state = scene.state
    if state.finished:
        return say("lobby.over")
    if not state.started:
        is_late = state.starts_at is not None and state.starts_at <= scene.context.now
        return say("lobby.needs_two") if is_late else say("lobby.registering")
    if state.ending or state.paused or state.offer:
        return say(
            "held.ending" if state.ending else "held.paused" if state.paused else "held.chop"
        )
    if state.players_left < 2:
        return say("status.rebuy")
    if not state.clock.level_in(state.plan).big:
        return say("held.break")
    # With real chips nothing can hold the tables, so the room is told to.
    on_the_bubble = state.players_left == len(board.prizes) + 1 and not state.is_open
    if state.hand_for_hand or (on_the_bubble and len(state.tables) > 1):
        return say("lobby.hand_for_hand")
    return say("table.final") if len(state.tables) == 1 < state.tables_opened else ""


def _tournament(scene: Scene, board: Board, words: Language) -> TournamentView:
    state, plan, clock = scene.state, scene.state.plan, timing.reading(scene)
    ms, left = clock.ms_left(plan), state.players_left
    return TournamentView(
        started=state.started,
        finished=state.finished,
        levels=level_views(plan, words),
        row=clock.row_in(plan),
        ms_left=ms and max(ms, 0),
        hands_left=scene.floor.hands_left(scene) if state.started else clock.hands_left(plan, 0),
        clock_runs=timing.runs(state),
        open_for=words(open_for(plan)) if state.is_open else "",
        entrants=len(state.entrants),
        players_left=left,
        average_stack=state.chips // left if state.started else plan.stack,
        stack=plan.stack,
        add_on=plan.add_on,
        currency=plan.currency,
        decimals=plan.decimals,
        entry=plan.entry,
        pool=sum(board.prizes),
        prizes=board.prizes[:SHOWN],
        standings=[
            Standing(
                n, state.name(n), board.place(n), board.stack(n) or 0, board.paid(n), board.prize(n)
            )
            for n in board.order[:SHOWN]
        ],
        deal=_chop(scene, board),
        rebuy_until=scene.floor.rebuy_until(scene) if state.is_running else None,
    )


def _chop(scene: Scene, board: Board) -> ChopView | None:
    state, offer = scene.state, scene.state.offer
    if offer is None or not scene.floor.is_between_hands(scene):
        return None
    return ChopView(
        offer.method,
        [
            ChopShare(n, state.name(n), amount, n in offer.agreed or bool(state.people[n].bot))
            for n, amount in board.field.chop(offer.method).items()
        ],
    )
