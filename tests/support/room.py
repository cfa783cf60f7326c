"""A table driven directly, with the clock and the connected browsers in the test's hands."""

from random import Random

import msgspec

from omahakit.table import Context, PastNeeded, Table, TableForm
from omahakit.table import commands as c
from omahakit.table.table import decode_event
from omahakit.text import ENGLISH


class Room:
    """A browser's key is its player's name."""

    def __init__(self, names="Ann Bob Cat", *, seed=0, bots=0, buy_in=None, pace=1.0, **form):
        host, *guests = names.split()
        self.now = self.loaded = 1_000_000
        self.rng, self.pace = Random(seed), pace
        self.seen = dict.fromkeys(names.split())
        self.stored, self.lines = [], []
        named = guests if form.get("kind") == "ledger" else ()
        self._keep(
            Table.open(
                TableForm(**form), host, host, self.context, bots=bots, buy_in=buy_in, players=named
            )
        )
        for name in () if named else guests:
            self.send(name, c.Sit, name=name, buy_in=buy_in)

    @property
    def context(self):
        return Context(self.now, self.rng, self.seen, self.loaded, self.pace)

    @property
    def game(self):
        return self.table.state.game

    @property
    def events(self):
        return [decode_event(event) for event in self.stored]

    def _keep(self, change):
        self.table = change.table
        self.stored += change.events
        self.lines += [ENGLISH(line.text) for line in change.lines]
        return change

    def view(self, key="spectator"):
        return self.table.views([key], self.context)[key]

    def check_encoded_views(self):
        """What is kept from one view for the next must be what would be worked out afresh."""
        keys = [*self.seen, "spectator"]
        views = self.table.views(keys, self.context)
        afresh = {key: msgspec.json.encode(view) for key, view in views.items()}
        assert self.table.views_json(keys, self.context) == afresh

    def seat(self, name, viewer="spectator"):
        return next(seat for seat in self.view(viewer).seats if seat and seat.name == name)

    def id(self, name):
        return next(m.id for m in self.table.state.members.values() if m.name == name)

    def send(self, key, kind, /, **fields):
        fields.setdefault("seq", self.table.state.seq)
        return self.handle(key, kind(**fields))

    def handle(self, key, command):
        past = []
        while True:
            try:
                return self._keep(self.table.handle(key, command, self.context, past))
            except PastNeeded as needed:
                past.append(Table.restore(None, self.stored[: needed.length]))

    def tick(self):
        """Wait for the table's next step. False if it has none."""
        due = self.table.due(self.context)
        if due is None:
            return False
        self.now = max(self.now, due)
        self._keep(self.table.tick(self.context))
        return True

    def until(self, done):
        for _ in range(500):
            if done():
                return
            assert self.tick(), "the table has stopped"
        raise AssertionError("the table never got there")

    @property
    def to_act(self):
        view = self.view()
        return view.seats[view.turn[0]].name if view.turn else None

    def act(self, kind, **fields):
        self.until(lambda: self.to_act)
        return self.send(self.to_act, kind, **fields)

    def deal(self):
        number = self.game.hands
        self.until(lambda: self.game.hands > number)
        return self.game.play.deal

    def finish(self, kind=c.Fold):
        """Everyone folds, or calls, to the end of the hand."""
        while self.game.in_hand:
            if self.to_act:
                self.act(kind)
            else:
                assert self.tick()

    def posts(self):
        deal, members = self.game.play.deal, self.table.state.members
        pairs = zip(deal.players, deal.posts, strict=True)
        return {members[player].name: post for player, post in pairs}

    def restart(self):
        self.table = Table.restore(None, self.stored)
        self.loaded = self.now

    def drop(self, key):
        self.seen[key] = self.now

    def connect(self, key):
        if not self.context.attended:
            self.loaded = self.now
        self.seen[key] = None
