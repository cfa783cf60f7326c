"""A club whose members do as they please, while its games are played."""

import asyncio
import datetime

from omahakit.club import Club
from omahakit.club import commands as c
from omahakit.server.clock import now_ms
from omahakit.server.messages import Ok
from omahakit.store.streams import CLUB_MARK
from omahakit.table import TableForm
from tests.simulation import audit
from tests.table.test_nights import NAMES

DAY = datetime.date(2026, 1, 1)


class Circle:
    def __init__(self, simulation, rng):
        self.simulation, self.rng = simulation, rng
        self.id, self.browsers = None, {NAMES[0]: NAMES[0]}
        self._payments, self._seat_keys = {}, set()

    async def found(self):
        opening = Club.found("Fridays", NAMES[0], NAMES[0], self.simulation.context)
        self.id = await self.simulation.call(lambda x: x.journal.create(opening, CLUB_MARK))
        for name in NAMES[1:5]:
            while await self.seat_key(name) is None:
                await self._ask(name, c.JoinClub(opening.result.state.invitation, name))
            self.browsers[name] = name

    async def current(self):
        return await self.simulation.call(lambda x: x.clubs.current(self.id))

    async def seat_key(self, browser):
        key = await self.simulation.call(lambda x: x.clubs.seat_key_of(self.id, browser))
        self._seat_keys.add(key)
        return key

    async def live(self):
        while True:
            await asyncio.sleep(self.rng.uniform(0, 12))
            state = (await self.current()).state
            audit.check_balances(state, self._payments)
            browser = self.rng.choice([NAMES[0], self.rng.choice(list(self.browsers))])
            command = self._whim(state)
            reply = await self._ask(browser, command)
            if isinstance(command, c.MarkPaid) and getattr(reply, "code", "") != "error":
                self._payments[command.note] = isinstance(reply, Ok)
            elif isinstance(command, c.LinkDevice | c.HelpBackIn) and isinstance(reply, Ok):
                await self._add_device(command, reply.token)
            elif isinstance(command, c.RenewInvitation):
                name = f"Friend {self.rng.randrange(6)}"
                await self._ask(name, c.JoinClub((await self.current()).state.invitation, name))

    async def audit(self):
        audit.check_balances((await self.current()).state, self._payments)
        await self.simulation.is_up.wait()
        audit.check_log(self.simulation.store, self.simulation.witness, self.id)

    async def _ask(self, browser, command):
        reply = await self.simulation.call(lambda x: x.clubs.ask(self.id, browser, command))
        self.simulation.count(reply)
        return reply

    async def _add_device(self, command, token):
        if len(self.browsers) >= 8:
            return
        new, known = f"phone {self.rng.getrandbits(30)}", self._seat_keys.copy()
        if isinstance(await self._ask(new, c.UseLink(token)), Ok):
            key = await self.seat_key(new)
            is_helped = isinstance(command, c.HelpBackIn)
            assert not (is_helped and key in known), (
                "cards: an organiser's link gave a member's key"
            )
            self.browsers[new] = (await self.current()).member(new).name

    def _whim(self, state):
        rng = self.rng

        def some(things, otherwise=0):
            return rng.choice(list(things)[-6:] or [otherwise])

        one, other = (rng.choice(list(state.members)) for _ in range(2))
        # Those who play at the tables stay, so that every game has someone to end it.
        extra = some(n for n, member in state.members.items() if member.name not in NAMES)
        won, currency, seq = rng.randint(1, 99), rng.choice(["", "$"]), state.length
        results = [c.OutsideResult(won, one), c.OutsideResult(-won, other)]
        night = c.OutsideNight(DAY, results, currency=currency)
        book, cash = some(state.cash_books), rng.choice(["buy_in", "cash_out"])
        entry = some(state.cash_books[book].entries) if book else 0
        money = [
            c.MarkPaid(one, other, won, currency or "chips", f"{rng.getrandbits(40)}", seq=seq),
            c.UndoPayment(some(state.ledger)),
            c.RecordNights([night]),
            c.CorrectNight(some(state.nights), night),
            c.StrikeNight(some(state.nights), rng.random() < 0.5),
            c.SettleNight(some(state.nights)),
            c.EnterCash(book, rng.choice([one, "Visitor"]), cash, won, seq=seq),
            c.EndCashBook(book, rng.choice(["winners", "everyone", "nobody", None]), seq=seq),
        ]
        rare = [
            c.SaveCashBook(currency=currency, seq=seq),
            c.CorrectCash(book, entry, won, seq=seq),
            *(kind(book, seq=seq) for kind in (c.ReopenCashBook, c.DiscardCashBook)),
            *(kind() for kind in (c.LinkDevice, c.RenewRecovery, c.RenewInvitation)),
            *(kind(extra) for kind in (c.RemoveMember, c.Reinstate)),
            c.HelpBackIn(one),
            c.Appoint(one),
            c.AddMember(f"Friend {rng.randrange(6)}"),
            c.MergeMembers(extra, other),
            c.ChangeClub(approval=rng.random() < 0.5),
            c.AnswerApplicant(some(state.applicants), rng.random() < 0.5),
            c.WaitForSeat(some(state.running, ""), rng.random() < 0.5),
            c.SaveSetup(f"Setup {won}", TableForm()),
            c.DeleteSetup(some(state.setups)),
            c.PlanNight(now_ms() + 86_400_000),
            c.AnswerPlan(some(state.plans), "yes"),
            c.CancelPlan(some(state.plans)),
            c.SaveSeason(f"Season {won}", DAY),
            c.DeleteSeason(some(state.seasons)),
        ]
        return rng.choice(rng.choice([money, rare]))
