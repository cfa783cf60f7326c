"""The Format of one of a tournament's many tables. Its director seats, moves and pays."""

from collections.abc import Collection
from typing import NamedTuple, NoReturn

from omahakit.engine.rules import HouseRules
from omahakit.refusal import Refusal
from omahakit.table.core.scene import Draft, Duty, Handlers, Scene
from omahakit.table.core.terms import BuyIn, Question, Score, Who
from omahakit.table.formats.tournament.commands import SIT_IN
from omahakit.table.formats.tournament.entrants import plan_of
from omahakit.table.formats.tournament.hands import dead_hand, rules_for, stakes_at
from omahakit.table.model import commands as c
from omahakit.table.model import events as e
from omahakit.table.model.deal import Deal
from omahakit.table.model.positions import Lineup
from omahakit.table.model.settings import Stakes
from omahakit.table.model.state import Game, Player
from omahakit.text import Message, say

# The rest are sent to the director.
_AT_THE_TABLE = (c.Chat, c.ChooseAvatar, c.ChooseSizes, c.React, c.Prefer, c.SitOut)


class Bust(NamedTuple):
    player: int
    began_with: int
    # Those who took their last chips.
    by: tuple[int, ...]


def has_busts(game: Game) -> bool:
    """Whether the last hand put someone out, and the director has yet to record it."""
    if game.play is None or game.in_hand or game.orders.settled >= game.hands:
        return False
    players = map(game.players.__getitem__, game.play.deal.players)
    return any(player.seat is not None and not player.stack for player in players)


def busts(game: Game) -> list[Bust]:
    """A knockout goes to the best high in the pot that held the player's last chips."""
    if game.play is None or not has_busts(game):
        return []
    deal, wins, hand = game.play.deal, game.play.wins or (), game.play.replay()
    paid, found = hand.betting.paid, []
    for place, number in enumerate(deal.players):
        if game.players[number].stack or not game.is_seated(number):
            continue
        levels = [min(paid[each] for each in pot.players) for pot in hand.pots]
        pot = next((at for at, level in enumerate(levels) if level >= paid[place]), len(levels) - 1)
        shares = [win for win in wins if win.pot == pot]
        highs = [win for win in shares if win.half != "low"] or shares
        by = dict.fromkeys(deal.players[win.place] for win in highs if win.place != place)
        found.append(Bust(number, deal.stacks[place], tuple(by)))
    return found


def why_held(game: Game) -> Message | None:
    orders = game.orders
    if orders.hold:
        return say(f"held.{orders.hold}")
    if orders.through is not None and game.hands >= orders.through:
        return say("held.hand_for_hand")
    level_is_over = orders.level_through is not None and game.hands >= orders.level_through
    if level_is_over or has_busts(game):
        return say("held.a_moment")
    if sum(player.stack > 0 for player in game.seated.values()) < 2:
        return say("status.waiting_for_players")
    return None


def _ask_the_director(*_: object) -> NoReturn:
    raise Refusal(say("table.directed"), "not_allowed")


class Directed:
    has_prizes = True
    is_only_table = False

    admit = end = allowed = put_into_effect = staticmethod(_ask_the_director)
    taken_back = buy_again = repaid = staticmethod(_ask_the_director)

    def handlers(self, shared: Handlers) -> Handlers:
        return {kind: shared[kind] for kind in _AT_THE_TABLE} | {c.SitIn: SIT_IN}

    def stakes(self, game: Game) -> Stakes:
        return stakes_at(plan_of(game), game.orders.row)

    def rules(self, game: Game, players: Collection[Player]) -> HouseRules:
        left = sum(player.stack > 0 for player in game.seated.values())
        return rules_for(game.settings, players, two_left=game.orders.final and left <= 2)

    def why_closed(self, game: Game) -> Message | None:
        return say("table.directed")

    def why_settled(self, game: Game) -> Message | None:
        return say("table.directed")

    def may_buy_again(self, game: Game) -> bool:
        return False

    def buy_in_range(self, game: Game, player: Player | None) -> BuyIn | None:
        return None

    def bots_to_refill(self, scene: Scene) -> list[int]:
        return []

    def is_dealt_in(self, player: Player) -> bool:
        return player.stack > 0

    def why_held(self, scene: Scene) -> Message | None:
        return why_held(scene.game)

    def question(self, scene: Scene) -> Question | None:
        waits = dead_hand(scene) if scene.game.in_hand else why_held(scene.game)
        return None if waits else scene.dealer.question(scene)

    def may_answer(self, scene: Scene, asked: Question, who: Who) -> bool:
        return scene.dealer.may_answer(asked, who)

    def next_duty(self, scene: Scene) -> Duty | None:
        if scene.game.in_hand:
            return dead_hand(scene) or scene.dealer.next_duty(scene)
        return None if why_held(scene.game) else scene.dealer.next_duty(scene)

    def before_deal(self, draft: Draft, lineup: Lineup, deal: Deal) -> None:
        """Those who are out have kept their seats until now, so that the showdown was seen."""
        for player in draft.game.seated.values():
            if not player.stack:
                draft.emit(e.Left(player.id, 0))

    def after_hand(self, draft: Draft) -> None:
        """The table waits until its director has seen any knockout."""

    def scores(self, game: Game) -> list[Score]:
        return []
