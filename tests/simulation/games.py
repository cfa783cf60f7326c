"""One game from its opening to its end: people do as they please, and then play it out."""

import asyncio
from contextlib import suppress

import msgspec

from omahakit.cards.variants import VARIANTS
from omahakit.director import Director
from omahakit.director import commands as d
from omahakit.proof.scheme import pledge_of
from omahakit.server.clock import now_ms
from omahakit.server.club.games import TakePlace
from omahakit.server.messages import Ok, Refused, Seed
from omahakit.server.tournament import MARK
from omahakit.store import Awake
from omahakit.table import Refusal, Table, TableForm
from omahakit.table import commands as c
from omahakit.table.view.shapes import ActPrompt, AheadPrompt, ChopPrompt
from omahakit.tournament.form import TournamentForm
from tests.director.test_live import whim as live_whim
from tests.simulation import audit
from tests.simulation.tabs import Tab
from tests.support.hall import shove
from tests.table.test_ledger_properties import ledger_answer, ledger_whim
from tests.table.test_nights import NAMES, random_form, whim
from tests.table.test_tournament import LEVELS, tournament_whim

# Longer than any break or clock.
STUCK_SECONDS = 900
LONGEST_ENDING_SECONDS = 12 * 3600
# Absent players can pass the blinds round for ever. A tournament ends that after three hours, but
# counts them afresh at each restart.
LONGEST_ABSENCE_SECONDS = 3 * 3600
NONSENSE = (b"", b"[]", b'{"type":"raise","seq":0,"to":1e99}', b'{"type":"fold"}', b"\xff")


def random_terms(rng, **more):
    return TournamentForm(
        stack=rng.choice(["60", "200"]),
        currency=rng.choice(["", "$"]),
        **rng.choice([{"schedule": "turbo"}, {"schedule": "edited", "levels": LEVELS}]),
        by=rng.choice(["time", "hands"]),
        open_until=rng.randint(0, 2),
        rebuys=rng.random() < 0.5,
        add_on=rng.choice(["", "30"]),
        **more,
    )


class Game:
    """A cash table. The other kinds change what they must."""

    kind, mark = "online", ""

    def __init__(self, simulation, rng, club=None):
        self.simulation, self.rng, self.club = simulation, rng, club
        self.witness = simulation.witness
        # Each browser's player. In a club they are the club's to say.
        self.browsers = club.browsers if club else {name: name for name in NAMES[:6]}
        self.id, self.tabs, self.keys = None, {}, {"nobody"}
        self._seeds, self._hands_owed = {}, None

    async def play(self, steps):
        await self._open()
        for browser in list(self.browsers)[: self.rng.randint(2, 6)]:
            if tab := await self.tab(browser):
                await self.send(tab, self.entry(self.browsers[browser], tab.view))
        for _ in range(steps):
            if self.is_over():
                break
            await self._step()
        await self._play_out()
        for tab in self.tabs.values():
            tab.leave()
        await self._audit()

    def opening(self, key, name):
        form = TableForm(**random_form(self.rng), rabbit_hunt=True, spectator_chat=True)
        bots = self.rng.choice([0, 0, 1, 2])
        return Table.open(form, key, name, self.simulation.context, bots=bots, bot_level="easy")

    def entry(self, name, view):
        return c.Sit(name, seq=view.seq)

    def whim(self, name, tab):
        usual = self.rng.random() < 0.7
        return whim(name, tab.view, self.rng) if usual else self.any_whim(name, tab.view)

    def any_whim(self, name, view):
        rng, seq, someone = self.rng, view.seq, self.rng.randint(1, 6)
        return rng.choice(
            [
                c.ChooseAvatar(rng.choice(["fox", "owl", None]), seq=seq),
                c.React("wow", seq=seq),
                c.ChooseSizes((33, rng.randrange(900)), seq=seq),
                c.RabbitHunt(seq=seq),
                c.Show(seq=seq),
                c.CancelChips(seq=seq),
                c.AnswerRequest(someone, False, seq=seq),
                c.AddBot(level=rng.choice(["easy", "medium"]), seq=seq),
                c.ClaimPlayer(someone, seq=seq),
                c.ValueChips(100, rng.choice(["", "1"]), seq=seq),
                c.Raise(rng.choice([-1, 0, 7, 10**30, "lots"]), seq=seq),
                rng.choice([c.Fold, c.Check, c.Call, c.Muck, c.Pay])(seq=seq),
                c.EndGame(seq=seq) if rng.random() < 0.05 else rng.choice(NONSENSE),
            ]
        )

    def is_over(self):
        return any(tab.view.table.ended for tab in self.open_tabs(self.id))

    async def nudge(self, host):
        """What a host does to end the night. It ends only once another hand has been dealt."""
        view = host.view
        dealt = view.hand.number if view.hand else 0
        self._hands_owed = self._hands_owed or dealt + 1
        ready = [seat for seat in view.seats if seat and seat.stack and not seat.leaving]
        ready = [seat for seat in ready if seat.status != "sitting_out"]
        if view.table.paused:
            await self.send(host, c.Pause(False, seq=view.seq))
        elif (dealt >= self._hands_owed or len(ready) < 2) and "end_game" in view.you.can:
            await self.send(host, c.EndGame(seq=view.seq))

    async def end_absences(self):
        for tab in [x for x in self.open_tabs() if "sit_in" in x.view.you.can]:
            await self.send(tab, c.SitIn(seq=tab.view.seq))

    async def go_to_seats(self):
        pass

    def check(self):
        pass

    def open_tabs(self, log_id=None):
        tabs = (tab for tab in self.tabs.values() if tab.is_open and tab.view)
        return [tab for tab in tabs if log_id in (None, tab.log_id)]

    async def tab(self, browser, log_id=None):
        """None if the browser is turned away."""
        log_id = log_id or self.id
        tab = self.tabs.get((browser, log_id))
        if tab is None or not tab.is_open:
            if (key := await self._key_of(browser)) is None:
                return None
            if self.club:
                arrival = msgspec.json.encode(TakePlace())
                await self.simulation.call(lambda x: x.switchboard.ask(self.id, key, arrival))
            await self.simulation.is_up.wait()
            self.keys.add(key)
            tab = self.tabs[browser, log_id] = Tab(self.simulation, log_id, key)
            await tab.wait_for(tab.joined)
        return tab if tab.is_open else None

    async def send(self, tab, command):
        reply = await tab.send(command)
        self.simulation.count(reply)
        return reply

    async def _key_of(self, browser):
        return await self.club.seat_key(browser) if self.club else browser

    async def _open(self):
        while self.id is None:
            browser = self.rng.choice(list(self.browsers)[:2])
            if key := await self._key_of(browser):
                with suppress(Refusal):
                    self.id = await self._create(self.opening(key, self.browsers[browser]))

    async def _create(self, opening):
        awake = Awake(opening.result.awake_from) if self.mark else None
        club = self.club.id if self.club else ""
        return await self.simulation.call(
            lambda x: x.journal.create(opening, self.mark, awake, club)
        )

    async def _step(self):
        rng, roll = self.rng, self.rng.random()
        await asyncio.sleep(rng.random())
        if roll < 0.004:
            # For long enough that the game leaves memory.
            for tab in self.tabs.values():
                tab.leave()
            await asyncio.sleep(rng.choice([1, 40, 200]))
        elif roll < 0.02 and (tabs := self.open_tabs()):
            rng.choice(tabs).leave()
        elif roll < 0.03 and (tabs := self.open_tabs()):
            rng.choice(tabs).is_reading = False
        elif roll < 0.04:
            self.check()
        elif roll < 0.3:
            await self._stray()
        elif not await self._answer(careless=True):
            await self.tab(rng.choice(list(self.browsers)))
            await self.go_to_seats()
            await asyncio.sleep(2)

    async def _stray(self):
        rng, roll = self.rng, self.rng.random()
        await self.tab(rng.choice(list(self.browsers)))
        tabs = [(at[0], tab) for at, tab in self.tabs.items() if tab.is_open and tab.view]
        hosts = [each for each in tabs if each[1].view.you.host]
        if not tabs:
            return
        browser, tab = rng.choice(hosts if hosts and rng.random() < 0.4 else tabs)
        if roll < 0.03:
            await self._move_seat(browser, tab)
        elif roll < 0.08:
            await self._chat(tab)
        elif roll < 0.15:
            await self._offer_seed(tab)
        elif roll < 0.3:
            # At the same moment as whoever is asked.
            stray = self.send(tab, self.whim(self.browsers[browser], tab))
            await asyncio.gather(stray, self._answer(careless=False, but=tab))
        else:
            await self.send(tab, self.whim(self.browsers[browser], tab))

    async def _chat(self, tab):
        text = f"line {self.rng.getrandbits(40)}"
        reply = await self.send(tab, c.Chat(text, "Someone", seq=tab.view.seq))
        stored = sum(text.encode() in event for event in self.witness.events[tab.log_id])
        if reply and getattr(reply, "code", "") != "error":
            assert stored == isinstance(reply, Ok), f"reload: {reply}, and stored {stored} times"

    async def _offer_seed(self, tab):
        last, fresh = self._seeds.get(tab.key), self.rng.randbytes(16).hex()
        self._seeds[tab.key] = fresh
        await self.send(tab, Seed(pledge=pledge_of(fresh), seed=last))

    async def _move_seat(self, browser, tab):
        you, player = tab.view.you, self.rng.choice([None, self.rng.randint(1, 6)])
        reply = await self.send(tab, c.SeatLink(player, seq=tab.view.seq))
        if self.club or not isinstance(reply, Ok):
            return
        new = f"phone {len(self.browsers)}"
        self.browsers[new] = self.browsers[browser]
        if player in (None, you.player):
            self.witness.vouch(self.id, tab.key, new)
        if other := await self.tab(new, tab.log_id):
            await self.send(other, c.ClaimSeat(reply.token, seq=other.view.seq))

    async def _answer(self, *, careless, but=None):
        """Whether anyone was being asked."""
        prompts = ((tab, getattr(tab.view.you, "prompt", None)) for tab in self.open_tabs())
        asked = [tab for tab, x in prompts if x and not isinstance(x, AheadPrompt) and tab != but]
        if not asked:
            return False
        rng, tab = self.rng, self.rng.choice(asked)
        view = tab.view
        if isinstance(view.you.prompt, ChopPrompt):
            command = c.VoteChop(rng.random() < 0.7, seq=view.seq)
        elif isinstance(view.you.prompt, ActPrompt) and view.tournament and not careless:
            command = shove(view)
        else:
            command = ledger_answer(view, rng)
        reply = await self.send(tab, command)
        if isinstance(reply, Refused):
            # Until a hand starts, a seat or a setting can change who may straddle.
            is_overtaken = isinstance(command, c.StartHand) and tab.view.seq > view.seq
            assert reply.code != "illegal" or is_overtaken, f"stuck: {command} met {reply}"
        elif reply and careless and isinstance(view.you.prompt, ActPrompt) and rng.random() < 0.1:
            assert not isinstance(await self.send(tab, command), Ok), "chips: a tap acted twice"
        return True

    def _length(self):
        return sum(len(self.witness.events[log_id]) for log_id in self.witness.logs_of(self.id))

    async def _play_out(self):
        """Everyone is here and does what is asked of them, so it must come to an end."""
        clock = asyncio.get_running_loop().time
        began = moved = clock()
        length = 0
        while True:
            for browser in list(self.browsers):
                await self.tab(browser)
            await self.go_to_seats()
            for tab in self.open_tabs():
                tab.read_on()
            if self.is_over():
                return
            here = self.open_tabs(self.id)
            for tab in [x for x in here if x.view.you.host][:1]:
                await self.nudge(tab)
            for tab in [x for x in here if "take_host" in x.view.you.can][:1]:
                await self.send(tab, c.TakeHost(seq=tab.view.seq))
            if clock() > began + LONGEST_ABSENCE_SECONDS:
                await self.end_absences()
            if not await self._answer(careless=False):
                await asyncio.sleep(3)
            await asyncio.sleep(0.2)
            if length != (length := self._length()):
                moved = clock()
            is_moving = clock() < min(moved + STUCK_SECONDS, began + LONGEST_ENDING_SECONDS)
            assert is_moving, f"stuck: {type(self).__name__} at {here and here[0].view}"

    async def _audit(self):
        simulation = self.simulation
        await simulation.is_up.wait()
        self.check()
        for log_id in self.witness.logs_of(self.id):
            audit.check_log(simulation.store, self.witness, log_id)
            if log_id in self.witness.tables:
                keys = sorted(self.keys)
                simulation.counts["records"] += audit.check_records(self.witness, log_id, keys)
        game = audit.load(simulation.store, self.id)
        if self.club and game.listing().ended and (nets := self.nets(game)) is not None:
            audit.check_night((await self.club.current()).state, self.id, nets)

    def nets(self, game):
        return audit.nets_at(game, self.simulation.context)


class Ledger(Game):
    kind = "ledger"

    def opening(self, key, name):
        form = TableForm(kind="ledger", **random_form(self.rng) | {"approve_seats": False})
        return Table.open(form, key, name, self.simulation.context, players=NAMES[6:])

    def whim(self, name, tab):
        rng, view = self.rng, tab.view
        answers = tuple((rng.randint(1, 4),) for _ in range(rng.randint(1, 2)))
        confirm = rng.choice([None, "keep", "drop"])
        return rng.choice(
            [
                *[ledger_whim(view, rng)] * 3,
                self.any_whim(name, view),
                rng.choice([c.Undo(rng.random() < 0.2, seq=view.seq), c.Redo(seq=view.seq)]),
                c.ChangeWinners(
                    view.ledger.last_paid - rng.randrange(2), answers, confirm, seq=view.seq
                ),
            ]
        )


class OneTable(Game):
    def opening(self, key, name):
        rng = self.rng
        form = TableForm(
            kind=self.kind,
            games=tuple(rng.sample(list(VARIANTS), rng.choice([1, 2]))),
            limit=rng.choice(["pot", "no"]),
            clock=rng.choice([0, 20]),
            tournament=random_terms(rng),
        )
        guests = {"players": NAMES[6:]} if self.kind == "ledger" else {"bots": rng.randint(1, 2)}
        return Table.open(form, key, name, self.simulation.context, bot_level="easy", **guests)

    def whim(self, name, tab):
        usual = self.rng.random() < 0.85
        return tournament_whim(name, tab.view, self.rng) if usual else self.any_whim(name, tab.view)

    async def nudge(self, host):
        """It is played to its last chip, if it can begin at all."""
        view = host.view
        if view.table.paused:
            await self.send(host, c.Pause(False, seq=view.seq))
        elif not view.tournament.started:
            kind = c.StartTournament if view.tournament.entrants > 1 else c.EndGame
            await self.send(host, kind(seq=view.seq))
        for seat in view.ledger.managed if view.ledger and not view.you.prompt else ():
            # With real chips, it is the host who says that a player will not rebuy.
            if "rebuy" in seat.can and "leave" in seat.can:
                await self.send(host, c.Leave(player=seat.player, seq=view.seq))

    def check(self):
        for tab in self.open_tabs()[:1]:
            shown = tab.view.tournament
            if shown.finished:
                # One that is called off before its start pays nothing.
                due = shown.pool if shown.started else 0
                assert sum(row.prize for row in shown.standings) == due, "chips: prizes"


class OneLiveTable(OneTable):
    kind = "ledger"


class Field(Game):
    mark = MARK

    def opening(self, key, name):
        rng = self.rng
        bounty = rng.choice(["", "7"])
        more = {"bounty": bounty, "progressive": bool(bounty) and rng.random() < 0.5}
        form = TableForm(
            kind=self.kind,
            games=(rng.choice(list(VARIANTS)),),
            seats=rng.randint(2, 5),
            clock=20,
            tournament=random_terms(rng, re_entries=rng.randint(0, 1), **more),
        )
        others = rng.randint(2, 9)
        guests = {"bots": others, "bot_level": "easy"}
        if self.kind == "ledger":
            guests = {"players": [f"Guest {number}" for number in range(others)]}
        return Director.open(form, key, name, self.simulation.context, **guests)

    def entry(self, name, view):
        return d.Register(name, seq=view.seq)

    def whim(self, name, tab):
        rng, view = self.rng, tab.view
        if tab.log_id != self.id:
            return rng.choice([tournament_whim(name, view, rng), super().whim(name, tab)])
        seq, someone = view.seq, rng.randint(1, 12)
        likely = [
            d.Register(name, seq=seq),
            *(kind(seq=seq) for kind in (c.StartTournament, d.ReEnter, c.Rebuy, c.AddOn)),
            c.Pause(False, seq=seq),
            c.VoteChop(rng.random() < 0.8, seq=seq),
        ]
        rare = [
            *(kind(seq=seq) for kind in (d.Unregister, d.NotMe, d.DrawSeats, c.TakeHost)),
            *(kind(someone, seq=seq) for kind in (c.HandOver, c.RemovePlayer)),
            c.Pause(True, seq=seq),
            c.SetLevel(rng.randrange(4), seq=seq),
            c.ProposeChop(rng.choice(["chips", "icm"]), seq=seq),
            c.ValueChips(1, rng.choice(["", "1"]), seq=seq),
            c.ChangeSettings(self._another_form(), seq=seq),
            d.AddBots(1, "easy", seq=seq),
            d.Announce(rng.choice(["", "Pizza"]), seq=seq),
            d.StartAt(now_ms() + 20_000, seq=seq),
            d.SetTimeLeft(view.tournament.row, 1, seq=seq),
            c.EndGame(seq=seq) if rng.random() < 0.1 else rng.choice(NONSENSE),
        ]
        return rng.choice(rng.choice([likely, rare]))

    def _another_form(self):
        return TableForm(kind=self.kind, seats=4, clock=20, tournament=random_terms(self.rng))

    def is_over(self):
        return any(tab.view.tournament.finished for tab in self.open_tabs(self.id))

    async def go_to_seats(self):
        for (browser, log_id), tab in list(self.tabs.items()):
            if log_id == self.id and tab.is_open and tab.view and (seat := tab.view.you.seat):
                await self.tab(browser, f"{self.id}-{seat.table}")

    async def nudge(self, host):
        view = host.view
        if view.paused:
            await self.send(host, c.Pause(False, seq=view.seq))
        elif not view.tournament.started:
            await self.send(host, c.StartTournament(seq=view.seq))

    async def end_absences(self):
        """Those who were removed cannot come back, so two of them leave it to the host."""
        await super().end_absences()
        await self.simulation.is_up.wait()
        state = self.hall().state
        if sum(state.people[n].removed for n in state.entrants if state.is_in(n)) > 1:
            for tab in [x for x in self.open_tabs(self.id) if x.view.you.host][:1]:
                await self.send(tab, c.EndGame(seq=tab.view.seq))

    def hall(self):
        return audit.StoredHall(self.simulation.store, self.id, now_ms(), self.rng)

    def check(self):
        if self.simulation.is_up.is_set() and (hall := self.hall()).state.started:
            try:
                hall.check()
            except AssertionError as error:
                raise AssertionError("chips: the field's seats or chips do not add up") from error

    def nets(self, game):
        return audit.nets_in(self.hall().report())


class LiveField(Field):
    kind = "ledger"

    def whim(self, name, tab):
        if self.rng.random() < 0.5 or not self.simulation.is_up.is_set():
            return super().whim(name, tab)
        if not (hall := self.hall()).state.entrants:
            return super().whim(name, tab)
        kind, fields = live_whim(hall, self.rng)
        if self.rng.random() < 0.15 and (left := [*filter(hall.state.is_in, hall.state.entrants)]):
            stacks = dict.fromkeys(left, 1) | {left[0]: tab.view.chips - len(left) + 1}
            kind, fields = d.CountChips, {"stacks": stacks}
        return kind(seq=tab.view.seq, **fields)

    async def go_to_seats(self):
        pass

    async def nudge(self, host):
        await super().nudge(host)
        left = [row.player for row in host.view.tournament.standings if row.place is None]
        if len(left) > 1:
            await self.send(host, d.KnockOut(left[-1], (left[0],), seq=host.view.seq))


KINDS = (Game, Ledger, OneTable, Field, Game, OneLiveTable, LiveField)
