"""The Dealer of a table whose cards the server deals."""

from omahakit.refusal import Refusal
from omahakit.table.core.scene import Draft, Handlers
from omahakit.table.core.sealing import take_offers
from omahakit.table.core.seats import seat_host
from omahakit.table.core.terms import Guests, Question, Who
from omahakit.table.online import answers, asking, bots, duties, rabbit
from omahakit.text import say


class OnlineDealer:
    host_acts_for_anyone = False
    keeps_time = True
    draws_lots = True

    question = staticmethod(asking.question)
    ahead = staticmethod(asking.ahead)
    deadline = staticmethod(duties.deadline)
    next_duty = staticmethod(duties.next_duty)
    after_change = staticmethod(take_offers)

    def handlers(self, shared: Handlers) -> Handlers:
        return shared | bots.HANDLERS | answers.HANDLERS | rabbit.HANDLERS

    def open(self, draft: Draft, guests: Guests) -> None:
        if guests.players:
            raise Refusal(say("online.players_join_by_link"), field="players")
        free = draft.game.settings.seats - guests.sit
        if not 0 <= guests.bots <= free:
            raise Refusal(say("online.too_many_bots", free=free), field="bots")
        seat_host(draft, guests)
        for _ in range(guests.bots):
            bots.add_bot(draft, guests.bot_level)

    def may_answer(self, asked: Question, who: Who) -> bool:
        return who.id in asked.players
