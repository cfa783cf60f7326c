"""The Format of a cash game: fixed stakes, and people come and go with their chips."""

from collections.abc import Collection, Mapping
from statistics import mode

from omahakit.engine.rules import HouseRules
from omahakit.table.core.blinds import note_missed_blinds, ready_seats
from omahakit.table.core.scene import Draft, Duty, Handlers, Scene
from omahakit.table.core.seats import add_chips, coming_settings, pick_seat, room_for_chips
from omahakit.table.core.terms import BuyIn, Question, Score, Who
from omahakit.table.model import events as e
from omahakit.table.model.corrections import Purchase
from omahakit.table.model.deal import Deal
from omahakit.table.model.positions import Lineup
from omahakit.table.model.settings import Settings, Stakes
from omahakit.table.model.state import Game, Player
from omahakit.text import Message, say


class Cash:
    has_prizes = False
    is_only_table = True

    def handlers(self, shared: Handlers) -> Handlers:
        return shared

    def stakes(self, game: Game) -> Stakes:
        return game.settings.stakes

    def rules(self, game: Game, players: Collection[Player]) -> HouseRules:
        return game.settings.rules

    def why_closed(self, game: Game) -> Message | None:
        return None

    def buy_in_range(self, game: Game, player: Player | None) -> BuyIn | None:
        settings = coming_settings(game)
        held = player.stack + player.chips_coming if player else 0
        least = 1 if held else settings.min_buy_in
        most = None if settings.max_buy_in is None else settings.max_buy_in - held
        if most is not None and most < least:
            return None
        full = _usual_stack(game)
        usual = full - held if held < full else full
        return BuyIn(least, most, usual if most is None else min(usual, most))

    def admit(self, draft: Draft, player: int, buy_in: int, wanted: int | None) -> None:
        game, settings = draft.game, coming_settings(draft.game)
        # Leaving and coming back must be no way round the big blind.
        has_played = player in game.players and game.players[player].has_played
        rule = settings.rules.missed_blinds if has_played else settings.rules.new_player
        owes = rule == "post" and game.positions is not None and settings.stakes.blinds[1] > 0
        draft.emit(e.SatDown(player, pick_seat(game, wanted), buy_in, owes))

    def bots_to_refill(self, scene: Scene) -> list[int]:
        game, members = scene.game, scene.state.members
        if room_for_chips(game) < _usual_stack(game) * game.settings.seats:
            return []
        return [p.id for p in game.seated.values() if not p.stack and members[p.id].bot]

    def is_dealt_in(self, player: Player) -> bool:
        return player.is_ready

    def why_held(self, scene: Scene) -> Message | None:
        return say("status.waiting_for_players") if len(ready_seats(scene)) < 2 else None

    def question(self, scene: Scene) -> Question | None:
        return scene.dealer.question(scene)

    def may_answer(self, scene: Scene, asked: Question, who: Who) -> bool:
        return scene.dealer.may_answer(asked, who)

    def next_duty(self, scene: Scene) -> Duty | None:
        return scene.dealer.next_duty(scene)

    def before_deal(self, draft: Draft, lineup: Lineup, deal: Deal) -> None:
        if any(deal.posts):
            note_missed_blinds(draft, lineup)

    def after_hand(self, draft: Draft) -> None:
        """Nobody goes out of a cash game."""

    def end(self, draft: Draft) -> None:
        draft.emit(e.Ended())

    def scores(self, game: Game) -> list[Score]:
        players = sorted(game.players.values(), key=lambda player: (-player.net, player.id))
        return [Score(p.id, None, p.bought_in, p.cashed_out, p.net) for p in players]

    def allowed(self, game: Game, settings: Settings) -> Settings:
        return settings

    def put_into_effect(self, draft: Draft, settings: Settings) -> None:
        draft.emit(e.SettingsChanged(settings))

    def taken_back(self, scene: Scene, past: Game) -> Game:
        return past.copy()

    def may_buy_again(self, game: Game) -> bool:
        return True

    def buy_again(self, draft: Draft, purchase: Purchase) -> None:
        if draft.game.is_seated(purchase.player):
            add_chips(draft, purchase.player, purchase.chips)
        else:
            self.admit(draft, purchase.player, purchase.chips, purchase.seat)

    def why_settled(self, game: Game) -> Message | None:
        return None

    def repaid(self, game: Game, last_hands: Mapping[int, tuple[int, int]]) -> None:
        """A player with no chips keeps their seat."""


def _usual_stack(game: Game) -> int:
    """What most players here sat down with."""
    settings = coming_settings(game)
    brought = [player.sat_with for player in game.players.values() if player.sat_with]
    return max(mode(brought), settings.min_buy_in) if brought else settings.usual_buy_in
