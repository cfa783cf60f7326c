"""The Dealer of a table whose cards are real."""

from omahakit.refusal import Refusal
from omahakit.table.core.scene import Draft, Handlers, Scene
from omahakit.table.core.seats import seat_host
from omahakit.table.core.terms import AheadOptions, Deadline, Guests, Question
from omahakit.table.ledger import amending, asking, banker, mistakes, play
from omahakit.table.model import commands as c
from omahakit.text import say, worded

# Only a Format's clock can be paused, since people deal when they please.
_FOR_DEALT_CARDS = (c.Pause, c.Prefer)


class LedgerDealer:
    host_acts_for_anyone = True
    # Round a real table the game goes on while every phone sleeps.
    keeps_time = False
    draws_lots = False

    question = staticmethod(asking.question)
    may_answer = staticmethod(asking.may_answer)
    next_duty = staticmethod(play.next_duty)

    def handlers(self, shared: Handlers) -> Handlers:
        clock = {kind: handler for kind, handler in shared.items() if handler.sets_clock}
        steps = {kind: handler for kind, handler in shared.items() if kind not in _FOR_DEALT_CARDS}
        return (
            mistakes.HANDLERS
            | mistakes.undoable(play.HANDLERS, is_play=True)
            | mistakes.undoable(banker.HANDLERS | amending.HANDLERS | steps, is_play=False)
            | clock
        )

    def open(self, draft: Draft, guests: Guests) -> None:
        seats = draft.game.settings.seats
        if guests.bots:
            raise Refusal(say("ledger.no_bots"), field="bots")
        if len(guests.players) + guests.sit > seats:
            raise Refusal(say("ledger.too_many_players", seats=seats), field="players")
        is_named = guests.sit or guests.name.strip()
        seat_host(draft, guests if is_named else guests._replace(name=worded(say("table.banker"))))
        for name in guests.players:
            try:
                banker.add_player(draft, name, guests.buy_in)
            except Refusal as refusal:
                refusal.field = "players" if refusal.field == "name" else refusal.field
                raise

    def after_change(self, draft: Draft) -> None:
        """Real cards need no seeds."""

    def ahead(self, scene: Scene, player: int) -> AheadOptions | None:
        return None

    def deadline(self, scene: Scene, asked: Question) -> Deadline | None:
        return None
