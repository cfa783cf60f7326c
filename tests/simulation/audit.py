"""The checks that read the store: reloading, hands' records, a field's chips and a club's books."""

from collections import Counter

import msgspec

from omahakit.club import Club
from omahakit.club.model.books import name_of
from omahakit.director import Director
from omahakit.review.records import TableHands
from omahakit.review.whole_log import WholeLog
from omahakit.server.club.secretary import Secretary
from omahakit.server.ids import mark_of
from omahakit.server.kinds import LoneTable
from omahakit.store.streams import is_club
from omahakit.table import Table, decode_event
from tests.support.hall import Hall


def kind_of(log_id):
    return Club if is_club(log_id) else Director if mark_of(log_id) and "-" not in log_id else Table


def load(store, log_id, length=None):
    stored = store.load(log_id, length)
    return kind_of(log_id).restore(stored.snapshot, stored.events)


def in_memory(server):
    for stream, held in server.registry._streams.items():
        if isinstance(held, Secretary):
            yield stream, held._club
        elif isinstance(held, LoneTable):
            yield stream, held.place(stream).table
        else:
            yield stream, held.director
            yield from ((log_id, room.table) for log_id, room in held._rooms.items())


def check_memory(server):
    """The disk may be a commit ahead, and never behind."""
    for log_id, held in in_memory(server):
        loaded = load(server.store, log_id, held.length)
        assert loaded.state == held.state, f"reload: {differences(loaded.state, held.state)}"


def check_log(store, witness, log_id):
    events = store.events(log_id)
    assert events == witness.events[log_id], "reload: the disk has not what was written"
    whole, quick = kind_of(log_id).restore(None, events).state, load(store, log_id).state
    assert whole == quick, f"reload: a snapshot is not its log, in {differences(whole, quick)}"


def differences(one, other):
    pairs = ((name, getattr(one, name), getattr(other, name)) for name in one.__struct_fields__)
    return [(name, a, b) for name, a, b in pairs if a != b]


def check_records(witness, log_id, keys):
    """What the replayer, the downloads, the proofs and the whole log are made from."""
    hands, log = TableHands(), WholeLog()
    for follower in (hands, log):
        follower.add(map(decode_event, witness.events[log_id]))
    for played in hands.played:
        for key in keys:
            steps = [step.action for step in played.seen_by(key).steps]
            proof = msgspec.json.encode(played.proof(log_id, key)).decode()
            text = " ".join([*map(str, steps), proof])
            witness.check_cards(log_id, key, played.play.deal.number, text)
    before = None
    while lines := log.page(before):
        before = lines[0].id
        for line in lines:
            witness.check_line(log_id, line)
    return len(hands.played) * len(keys)


class StoredHall(Hall):
    """A copy of a stored tournament, once its director has seen to what its tables wait for."""

    def __init__(self, store, stream, now, rng):
        self.now = self.loaded = now
        self.rng, self.pace, self.seen, self.lines, self._due = rng, 1, {}, [], {}
        self.director = load(store, stream)
        self.tables = {n: load(store, f"{stream}-{n}") for n in self.director.table_numbers}
        self.tick()

    def _store(self, number, change, value):
        pass


def nets_in(report):
    """By name, as the game's own page has them. None if they were given a value in money."""
    nets = [(x.name, x.prize + x.bounties - x.paid) for x in report.standings if not x.bot]
    return None if report.chip_value else nets


def nets_at(game, context):
    """Likewise for a table."""
    if game.state.chip_value:
        return None
    view = game.views(["nobody"], context)["nobody"]
    people = {number for number, member in game.state.members.items() if not member.bot}
    if view.tournament:
        rows = view.tournament.standings
        return [(row.name, row.prize - row.paid) for row in rows if row.player in people]
    return [(row.name, row.net) for row in view.sheet if row.player in people]


def check_night(state, game_id, nets):
    """An ended game is in its club's books once, with its own results."""
    nights = [night for night in state.nights.values() if night.game == game_id]
    assert len(nights) <= 1, "balances: a game was counted twice"
    named = {member.name: state.person(member.id) for member in state.members.values()}
    difference = Counter()
    for name, net in nets:
        difference[named.get(name)] += net
    for result in nights[0].results if nights else ():
        difference[state.person(result.member)] -= result.net
    assert not any(difference.values()), f"balances: {nets} were counted as {nights}"


def check_balances(state, payments):
    """`payments` says, by its note, whether each was accepted. Those in doubt are left out."""
    owed = Counter()
    for night in state.nights.values():
        if night.owed and not night.struck:
            for result in night.results:
                owed[name_of(night.unit), state.person(result.member)] += result.net
    notes = Counter(posting.note for posting in state.ledger.values())
    assert all(notes[note] == paid for note, paid in payments.items()), "balances: a payment"
    for posting in state.ledger.values():
        assert not sum(posting.changes.values()), "balances: a posting does not add up"
        if posting.kind in ("payment", "settled") and posting.id not in state.reversed:
            for member, amount in posting.changes.items():
                owed[name_of(posting.unit), state.person(member)] += amount
    kept = {(unit, n): x for unit, each in state.balances.items() for n, x in each.items() if x}
    assert kept == {at: x for at, x in owed.items() if x}, "balances: not results less payments"
