"""The part of a view that only a tournament has. All of it is public."""

from functools import lru_cache

from omahakit.table.core.scene import Scene
from omahakit.table.core.terms import Question
from omahakit.table.formats.tournament import timing
from omahakit.table.formats.tournament.entrants import field_of, is_open
from omahakit.table.view.describe import level_stakes, open_for
from omahakit.table.view.shapes import (
    ChopShare,
    ChopView,
    LevelView,
    Standing,
    TournamentView,
    View,
)
from omahakit.text import Language, say
from omahakit.tournament.schedule import Plan
from omahakit.tournament.standings import Field


class TournamentPart:
    def for_all(self, view: View, scene: Scene, asked: Question | None, words: Language) -> None:
        game, field, clock = scene.game, field_of(scene.game), timing.reading(scene)
        plan, players, prizes = field.plan, field.still_in, field.prizes
        ms, hands = clock.ms_left(plan), clock.hands_left(plan, game.hands)
        view.tournament = TournamentView(
            started=game.tournament.started,
            finished=game.ended,
            levels=level_views(plan, words),
            row=clock.row_in(plan),
            ms_left=ms and max(ms, 0),
            hands_left=hands and max(hands, 0),
            clock_runs=timing.runs(scene),
            open_for=words(open_for(plan)) if is_open(game) else "",
            entrants=len(field.entries),
            players_left=len(players),
            average_stack=sum(field.stacks[player] for player in players) // max(len(players), 1),
            stack=plan.stack,
            add_on=plan.add_on,
            currency=plan.currency,
            decimals=plan.decimals,
            entry=plan.entry,
            pool=sum(prizes),
            prizes=prizes,
            standings=_standings(scene, field),
            deal=_chop(scene, field),
            rebuy_until=timing.rebuy_until(scene),
        )

    def for_host(self, view: View, scene: Scene) -> None:
        """The host is told no more than anyone."""


@lru_cache(maxsize=256)
def level_views(plan: Plan, words: Language) -> list[LevelView]:
    return [
        LevelView(
            plan.number_of(row) if level.big else 0,
            words(level_stakes(level)),
            words(
                say(
                    "level.hands" if plan.by_hands and level.big else "level.minutes",
                    count=level.length,
                )
            ),
        )
        for row, level in enumerate(plan.levels)
    ]


def _standings(scene: Scene, field: Field) -> list[Standing]:
    rows, placings, stacks = [], scene.game.tournament.result, field.stacks
    if placings is None:
        placings = tuple(field.placings_of_the_out())
        rows = [
            Standing(n, scene.name(n), None, stacks[n], field.paid_by(n), 0) for n in field.still_in
        ]
    is_certain = not is_open(scene.game)
    return rows + [
        Standing(
            p.player, scene.name(p.player), p.place, stacks[p.player], p.paid, p.prize * is_certain
        )
        for p in placings
    ]


def _chop(scene: Scene, field: Field) -> ChopView | None:
    offer = scene.game.tournament.offer
    if offer is None or scene.game.in_hand:
        return None
    return ChopView(
        offer.method,
        [
            ChopShare(player, scene.name(player), amount, player in offer.agreed)
            for player, amount in field.chop(offer.method).items()
        ],
    )
