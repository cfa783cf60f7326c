"""The part of a view that only a tournament has. All of it is public."""

from omahakit.table.core.draft import Scene
from omahakit.table.formats.tournament import clock
from omahakit.table.formats.tournament.running import rebuy_until
from omahakit.table.formats.tournament.standings import (
    deal_shares,
    is_open,
    paid_by,
    placings_of_the_out,
    prizes,
    still_in,
)
from omahakit.table.view.describe import level_stakes, open_for
from omahakit.table.view.shapes import DealShare, DealView, LevelView, Standing, TournamentView
from omahakit.tournament.schedule import Plan


def tournament_view(scene: Scene) -> TournamentView:
    game, plan = scene.game, scene.game.plan
    players, paid, ms, hands = still_in(game), prizes(game), *_left(scene)
    return TournamentView(
        started=game.tournament.started,
        finished=game.ended,
        levels=[_level(plan, row) for row in range(len(plan.levels))],
        row=game.row,
        ms_left=ms,
        hands_left=hands,
        clock_runs=clock.runs(scene),
        open_for=open_for(plan) if is_open(game) else "",
        entrants=len(game.tournament.entries),
        players_left=len(players),
        average_stack=sum(player.stack for player in players) // max(len(players), 1),
        stack=plan.stack,
        add_on=plan.add_on,
        currency=plan.currency,
        decimals=plan.decimals,
        entry=plan.entry,
        pool=sum(paid),
        prizes=paid,
        standings=_standings(scene),
        deal=_deal(scene),
        rebuy_until=rebuy_until(scene),
    )


def _left(scene: Scene) -> tuple[int | None, int | None]:
    ms, hands = clock.ms_left(scene), clock.hands_left(scene)
    return ms and max(ms, 0), hands and max(hands, 0)


def _level(plan: Plan, row: int) -> LevelView:
    level = plan.levels[row]
    unit = "hand" if plan.by_hands and level.big else "minute"
    length = f"{level.length} {unit}{'s' * (level.length > 1)}"
    return LevelView(plan.number_of(row) if level.big else 0, level_stakes(level), length)


def _standings(scene: Scene) -> list[Standing]:
    game, members = scene.game, scene.state.members
    rows, placings = [], game.tournament.result
    if placings is None:
        placings = tuple(placings_of_the_out(game))
        rows = [
            Standing(p.id, members[p.id].name, None, p.stack, paid_by(game, p.id), 0)
            for p in still_in(game)
        ]
    return rows + [
        Standing(
            each.player,
            members[each.player].name,
            each.place,
            game.players[each.player].stack,
            each.paid,
            0 if is_open(game) else each.prize,
        )
        for each in placings
    ]


def _deal(scene: Scene) -> DealView | None:
    game, offer = scene.game, scene.game.tournament.offer
    if offer is None or game.in_hand:
        return None
    return DealView(
        offer.method,
        [
            DealShare(player, scene.state.members[player].name, amount, player in offer.agreed)
            for player, amount in deal_shares(game, offer.method).items()
        ],
    )
