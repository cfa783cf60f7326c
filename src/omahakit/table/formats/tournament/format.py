"""The Format of a tournament at one table, whichever Dealer deals it."""

from collections.abc import Collection
from functools import partial

from omahakit.engine.rules import HouseRules
from omahakit.refusal import Refusal
from omahakit.table.core.scene import Draft, Duty, Handlers, Scene
from omahakit.table.core.seats import add_chips, coming_settings, free_seats, pick_seat
from omahakit.table.core.terms import BuyIn, Question, Who
from omahakit.table.formats.tournament import chop, commands, progress, replanning, timing
from omahakit.table.formats.tournament.entrants import awaits_rebuy, is_open, is_won, plan_of
from omahakit.table.formats.tournament.hands import dead_hand, rules_for, stakes_at
from omahakit.table.model import events as e
from omahakit.table.model.corrections import Purchase
from omahakit.table.model.deal import Deal
from omahakit.table.model.positions import Lineup
from omahakit.table.model.settings import Stakes
from omahakit.table.model.state import Game, Player
from omahakit.text import Message, say


class OneTable:
    has_prizes = True
    is_only_table = True

    after_hand = staticmethod(progress.after_hand)
    end = staticmethod(progress.end)
    scores = staticmethod(progress.scores)
    repaid = staticmethod(progress.repaid)
    allowed = staticmethod(replanning.allowed)
    put_into_effect = staticmethod(replanning.put_into_effect)
    taken_back = staticmethod(timing.taken_back)

    def handlers(self, shared: Handlers) -> Handlers:
        kept = {k: handler for k, handler in shared.items() if k not in commands.NOT_IN_TOURNAMENTS}
        return kept | commands.HANDLERS | chop.HANDLERS

    def stakes(self, game: Game) -> Stakes:
        plan = plan_of(game)
        return stakes_at(plan, game.tournament.clock.row_in(plan))

    def rules(self, game: Game, players: Collection[Player]) -> HouseRules:
        two_left = sum(player.stack > 0 for player in game.players.values()) <= 2
        return rules_for(game.settings, players, two_left=two_left)

    def why_closed(self, game: Game) -> Message | None:
        return None if is_open(game) else say("tournament.entries_closed")

    def buy_in_range(self, game: Game, player: Player | None) -> BuyIn | None:
        stack = coming_settings(game).usual_buy_in
        return None if player else BuyIn(stack, stack, stack)

    def admit(self, draft: Draft, player: int, buy_in: int, wanted: int | None) -> None:
        game = draft.game
        if player in game.tournament.entries and not plan_of(game).rebuys:
            raise Refusal(say("tournament.no_rebuys"), "not_allowed")
        if game.tournament.started and draft.dealer.draws_lots:
            wanted = draft.context.rng.choice(free_seats(game))
        draft.emit(e.SatDown(player, pick_seat(game, wanted), buy_in))

    def bots_to_refill(self, scene: Scene) -> list[int]:
        return []

    def is_dealt_in(self, player: Player) -> bool:
        """Being away is no way round the blinds."""
        return player.stack > 0

    def why_held(self, scene: Scene) -> Message | None:
        game = scene.game
        if not game.tournament.started:
            return say("status.not_started")
        if game.tournament.offer:
            return say("status.voting")
        if game.paused:
            return say("status.paused")
        if awaits_rebuy(game):
            return say("status.rebuy")
        return None if timing.level_of(game).big else say("level.break")

    def question(self, scene: Scene) -> Question | None:
        if scene.game.in_hand:
            return None if dead_hand(scene) else scene.dealer.question(scene)
        if voters := chop.yet_to_vote(scene):
            return Question("chop", voters)
        return None if self.why_held(scene) else scene.dealer.question(scene)

    def may_answer(self, scene: Scene, asked: Question, who: Who) -> bool:
        if asked.kind == "chop":
            return bool(chop.votes_of(scene, who))
        return scene.dealer.may_answer(asked, who)

    def next_duty(self, scene: Scene) -> Duty | None:
        game = scene.game
        if game.ended:
            return None
        if game.in_hand:
            duty = dead_hand(scene) or scene.dealer.next_duty(scene)
        elif is_won(game):
            duty = Duty(0, progress.end)
        else:
            duty = _stop_waiting(scene) if self.why_held(scene) else scene.dealer.next_duty(scene)
        return min(filter(None, (timing.next_duty(scene), duty)), key=lambda d: d.due, default=None)

    def before_deal(self, draft: Draft, lineup: Lineup, deal: Deal) -> None:
        progress.clear_seats(draft)

    def why_settled(self, game: Game) -> Message | None:
        shared = game.tournament.offer or game.tournament.result is not None
        return say("tournament.prizes_being_shared") if shared else None

    def may_buy_again(self, game: Game) -> bool:
        return game.tournament.started

    def buy_again(self, draft: Draft, purchase: Purchase) -> None:
        player, is_seated = purchase.player, draft.game.is_seated(purchase.player)
        if not is_seated:
            self.admit(draft, player, purchase.chips, purchase.seat)
        # To sit down again was to buy again.
        for _ in range(purchase.stacks + (is_seated and purchase.seat is not None)):
            draft.emit(e.Rebought(player, add_on=False))
        if purchase.add_on:
            draft.emit(e.Rebought(player, add_on=True))
        if is_seated:
            add_chips(draft, player, purchase.chips)


def _stop_waiting(scene: Scene) -> Duty | None:
    if voters := chop.yet_to_vote(scene):
        deadline = scene.dealer.deadline(scene, Question("chop", voters))
        return Duty(deadline.ends, chop.call_off) if deadline else None
    until = timing.rebuy_until(scene)
    clear = partial(progress.clear_seats, even_if_they_may_rebuy=True)
    return None if until is None else Duty(until, clear)
