"""A director and its tables driven directly, with the clock and the disk in the caller's hands."""

from collections import defaultdict
from random import Random

from omahakit.bots.seat import respond
from omahakit.director import Director
from omahakit.table import Context, Table, TableForm
from omahakit.table import commands as c
from omahakit.text import ENGLISH
from omahakit.tournament.form import TournamentForm

_OF_THE_TERMS = set(TournamentForm.__struct_fields__)


class Hall:
    """A browser's key is its player's name, and the host is Ann. Log 0 is the director's."""

    def __init__(self, *, seed=0, pace=1.0, sit=False, bots=0, names=(), **form):
        terms = TournamentForm(**{name: form.pop(name) for name in _OF_THE_TERMS & set(form)})
        self.now = self.loaded = 1_000_000
        self.rng, self.pace = Random(seed), pace
        self.seen = {"Ann": None}
        self.tables, self.lines = {}, []
        self.logs, self.snapshots = defaultdict(list), {}
        # When each table next acts.
        self._due = {}
        form = TableForm(**form, tournament=terms)
        options = {"sit": sit, "bots": bots, "bot_level": "easy", "players": names}
        self._keep(Director.open(form, "Ann", "Ann", self.context, **options))

    @property
    def context(self):
        return Context(self.now, self.rng, self.seen, self.loaded, self.pace)

    @property
    def state(self):
        return self.director.state

    def view(self, key="spectator"):
        return self.director.views([key], self.tables, self.context)[key]

    def report(self):
        return self.director.report(self.tables, self.context)

    def id(self, name):
        return next(person.id for person in self.state.people.values() if person.name == name)

    def row(self, name):
        return next(row for row in self.report().standings if row.name == name)

    def sizes(self):
        return sorted(map(len, self.state.tables.values()), reverse=True)

    def send(self, key, kind, /, **fields):
        self.seen[key] = None
        command = kind(**{"seq": self.director.length} | fields)
        return self._keep(self.director.handle(key, command, self.tables, self.context))

    def tick(self):
        if changes := self.director.tick(self.tables, self.context):
            self._keep(changes)

    def wait(self, seconds):
        self.now += 1000 * seconds
        self.tick()

    def restart(self):
        """From what was stored, as after a kill."""
        self.director = self._restore(Director, 0)
        self.tables = {n: self._restore(Table, n) for n in self.director.table_numbers}
        self.loaded = self.now
        self._plan(*self.tables)
        self.tick()

    def step(self, play=None):
        """Let the next thing happen. Returns the table at which it did, or None for the director.

        `play` gives the command of a player who is asked; bots choose their own without it.
        """
        number = min(self._due, key=self._due.get, default=None)
        if number is None or self._wakes <= self._due[number]:
            assert self._wakes < float("inf"), "the tournament has stopped"
            self.now = max(self.now, self._wakes)
            self.tick()
            self._plan()
            return None
        self.now, table = max(self.now, self._due[number]), self.tables[number]
        if bots := table.waiting_bots(self.context):
            view = table.views(bots[:1], self.context)[bots[0]]
            command = play(view) if play else respond(table, bots[0], view, self.rng)
            self.keep_table(number, table.handle(bots[0], command, self.context))
        else:
            self.keep_table(number, table.tick(self.context))
        return number

    def keep_table(self, number, change):
        self._store(number, change, change.table)
        self.tables[number] = change.table
        self._plan(number, director=False)
        if Director.is_waiting(change.table):
            self.tick()
            self._plan()

    def until(self, done, play=None):
        for _ in range(200_000):
            if done():
                return
            self.step(play)
        raise AssertionError("the tournament never got there")

    def check(self):
        """Everyone who is in has exactly one seat, at the director's word and at the table's."""
        state, report = self.state, self.report()
        seated = [player.player for table in report.tables for player in table.players]
        assert sorted(seated) == sorted(filter(state.is_in, state.entrants))
        assert all(len(table.players) <= state.settings.seats for table in report.tables)
        assert len(report.standings) == len(state.entrants)
        assert report.pool + report.bounty_pool == sum(row.paid for row in report.standings)
        if report.finished:
            assert sum(row.prize for row in report.standings) == report.pool
            assert sum(row.bounties for row in report.standings) == report.bounty_pool
        if self.director.real_chips:
            return
        assert sum(p.stack for table in report.tables for p in table.players) == report.chips
        for number, table in self.tables.items():
            with_chips = {at: p.id for at, p in table.state.game.seated.items() if p.stack}
            assert with_chips == state.tables[number]

    def check_balance(self, number):
        """As this table deals, only one that is about to break is two shorter than it."""
        sizes, left = self.sizes(), self.state.players_left
        if left <= (len(sizes) - 1) * self.state.settings.seats:
            sizes.pop()
        assert len(self.state.tables[number]) <= sizes[-1] + 1

    def _keep(self, changes):
        self.director = changes.director
        self._store(0, changes, changes.director)
        self.lines += [ENGLISH(line.text) for line in changes.lines]
        for number, change in changes.tables.items():
            self._store(number, change, change.table)
            self.tables[number] = change.table
        self.tables = {number: self.tables[number] for number in self.director.table_numbers}
        self._due = {n: due for n, due in self._due.items() if n in self.tables}
        self._plan(*changes.tables.keys() & self.tables.keys())
        return changes

    def _plan(self, *numbers, director=True):
        for number in numbers:
            table = self.tables[number]
            thinks = table.waiting_bots(self.context)
            due = self.now + 1000 if thinks else table.due(self.context)
            self._due[number] = due
            if due is None:
                del self._due[number]
        if director:
            due = self.director.due(self.tables, self.context)
            self._wakes = float("inf") if due is None else due

    def _store(self, number, change, value):
        self.logs[number] += change.events
        if change.checkpoint:
            self.snapshots[number] = value.snapshot(), value.length

    def _restore(self, kind, number):
        snapshot, length = self.snapshots.get(number, (None, 0))
        return kind.restore(snapshot, self.logs[number][length:])


def shove(view):
    """As much as the rules allow, which makes a tournament short."""
    most = view.you.prompt.max_raise_to
    return c.Raise(most, seq=view.seq) if most else c.Call(seq=view.seq)


def reckless(rng):
    def play(view):
        roll = rng.random()
        return shove(view) if roll < 0.3 else (c.Call if roll < 0.6 else c.Fold)(seq=view.seq)

    return play


def play_out(hall, *, restarts=0.0, play=None, check_every=1):
    """To the end, checking the balance at each deal and all else after every so many hands."""
    hands = 0
    while not hall.state.finished:
        before = dict(hall.tables)
        number = hall.step(play)
        if number in hall.tables:
            was, game = before[number].state.game, hall.tables[number].state.game
            if game.hands > was.hands and game.in_hand and not hall.state.hand_for_hand:
                hall.check_balance(number)
            if game.last_payout != was.last_payout:
                hands += 1
                if hands % check_every == 0:
                    hall.check()
        if hall.rng.random() < restarts:
            live = [value.snapshot() for value in (hall.director, *hall.tables.values())]
            hall.restart()
            assert [value.snapshot() for value in (hall.director, *hall.tables.values())] == live
    hall.check()
    return hands
