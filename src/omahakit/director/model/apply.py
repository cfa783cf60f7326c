"""How each event changes a director's state. No rule is consulted here."""

from collections.abc import Iterable

from msgspec.structs import replace

from omahakit.director.model import events as e
from omahakit.director.model.state import Deed, Entrant, Move, Person, Purchase, Reward, State
from omahakit.table.model.apply import KEPT_LINES
from omahakit.table.model.lines import Line, Told

KEPT_MOVES = 20


def apply(state: State, event: e.Event, told: Iterable[Told] = ()) -> list[Line]:
    state.length += 1
    lines = [Line(number, event.at, *each) for number, each in enumerate(told, state.lines + 1)]
    if lines:
        state.lines, state.log = lines[-1].id, (*state.log, *lines)[-KEPT_LINES:]
    for change in (_entries, _tables, _people, _clock, _the_end):
        if change(state, event):
            return lines
    raise TypeError(f"no way to apply {type(event).__name__}")


def _touch(state: State, *topics: str) -> None:
    for topic in topics:
        state.changed[topic] = state.length


def _people(state: State, event: e.Event) -> bool:
    people = state.people
    match event:
        case e.Joined(player, name, key, bot):
            before = people.get(player, Person(player, name, None, bot))
            state.by_key.pop(before.key or "", None)
            if key:
                if other := state.by_key.get(key):
                    people[other] = replace(people[other], key=None)
                state.by_key[key] = player
            people[player] = replace(before, name=name, key=key, token=None)
            if bot:
                _touch(state, "bots")
        case e.TokenMade(player, token):
            people[player] = replace(people[player], token=token)
        case e.HostChanged(player):
            state.host = player
            # A former host's links would be a way to any seat, and to the new host's.
            for person in [x for x in people.values() if x.token and x.token.by_host]:
                people[person.id] = replace(person, token=None)
        case e.Removed(player):
            people[player] = replace(people[player], removed=True)
        case e.Announced(text):
            state.announcement = text
        case _:
            return isinstance(event, e.Said | e.Founded)
    return True


def _entries(state: State, event: e.Event) -> bool:
    entrants = state.entrants
    match event:
        case e.Bought(player, purchase):
            entrants[player] = _bought(state, entrants.get(player, Entrant()), purchase)
            state.people[player] = replace(state.people[player], removed=False)
        case e.Unregistered(player):
            del entrants[player]
        case e.KnockedOut(player, moment, began_with, rewards):
            entry = replace(entrants[player].entry, out=(moment, began_with))
            entrants[player] = replace(entrants[player], entry=entry, head=0)
            _reward(state, rewards, 1)
            state.moment, state.since = max(state.moment, moment), event.at
        case e.TakenBack(deed):
            player = deed.player
            _take_back(state, deed)
        case e.Recorded(deed):
            state.deeds += (deed,)
            return True
        case e.Credited(rewards):
            state.deeds = (*state.deeds[:-1], replace(state.deeds[-1], rewards=rewards))
            _reward(state, rewards, 1)
            return True
        case e.ChipsCounted(stacks):
            state.counts = stacks
            _touch(state, "chop")
            return True
        case _:
            return False
    state.counts = {}
    _touch(state, f"player {player}", "field")
    return True


def _bought(state: State, entrant: Entrant, purchase: Purchase) -> Entrant:
    if purchase == "add_on":
        return replace(entrant, entry=replace(entrant.entry, add_on=True))
    return replace(
        entrant,
        entry=replace(entrant.entry, stacks=entrant.entry.stacks + 1, out=None),
        re_entries=entrant.re_entries + (purchase == "re_entry"),
        head=entrant.head + state.plan.bounty,
    )


def _reward(state: State, rewards: Iterable[Reward], sign: int) -> None:
    for reward in rewards:
        hunter = state.entrants[reward.player]
        state.entrants[reward.player] = replace(
            hunter,
            bounties=hunter.bounties + sign * reward.cash,
            head=hunter.head + sign * reward.head,
            knockouts=hunter.knockouts + sign,
        )


def _take_back(state: State, deed: Deed) -> None:
    state.deeds = tuple(each for each in state.deeds if each.id != deed.id)
    if deed.kind == "end":
        return
    now, before = state.entrants[deed.player], deed.before
    if deed.kind == "entry":
        del state.entrants[deed.player]
    elif deed.kind == "add_on":
        state.entrants[deed.player] = replace(now, entry=before.entry)
    else:
        state.entrants[deed.player] = replace(
            now, entry=before.entry, re_entries=before.re_entries, head=before.head
        )
    if deed.kind == "knockout":
        state.people[deed.player] = replace(state.people[deed.player], removed=False)
    _reward(state, deed.rewards, -1)


def _tables(state: State, event: e.Event) -> bool:
    match event:
        case e.TableOpened(table):
            state.tables[table], state.tables_opened = {}, max(state.tables_opened, table)
        case e.Seated(moves):
            _seat(state, moves)
            between = [(event.at, move) for move in moves if move.origin and move.to]
            movers = {move.player for move in moves}
            earlier = [each for each in state.moves if each[1].player not in movers]
            state.moves = (*earlier, *between)[-KEPT_MOVES:]
        case e.TableBroken(table):
            del state.tables[table]
        case e.RoundBegan():
            state.hand_for_hand, state.moment = True, state.moment + 1
        case e.HandForHandEnded():
            state.hand_for_hand = False
        case _:
            return False
    return True


def _seat(state: State, moves: tuple[Move, ...]) -> None:
    tables = state.tables
    for move in moves:
        if old := move.origin:
            tables[old.table] = {at: n for at, n in tables[old.table].items() if at != old.seat}
    for move in moves:
        if new := move.to:
            tables[new.table] = tables[new.table] | {new.seat: move.player}
        last_seat = move.to or move.origin
        state.entrants[move.player] = replace(
            state.entrants[move.player], seat=move.to, last_seat=last_seat
        )
    state.seatings += 1


def _clock(state: State, event: e.Event) -> bool:
    match event:
        case e.SettingsChanged(settings):
            state.settings = settings
            if not state.started:
                for player, entrant in state.entrants.items():
                    state.entrants[player] = replace(entrant, head=state.plan.bounty)
            _touch(state, "settings")
        case e.StartSet(at):
            state.starts_at = at
        case e.Started():
            state.started, state.starts_at = True, None
        case e.LevelBegan(clock) | e.ClockSaved(clock):
            state.clock = clock
        case e.Paused(paused):
            state.paused, state.since = paused, event.at
        case _:
            return False
    return True


def _the_end(state: State, event: e.Event) -> bool:
    match event:
        case e.ChopProposed(_, offer):
            state.offer, state.since = offer, event.at
            _touch(state, "chop")
        case e.ChopAgreed(player) if state.offer:
            state.offer = replace(state.offer, agreed=(*state.offer.agreed, player))
        case e.ChopRefused():
            state.offer = None
        case e.Ending():
            state.ending = True
        case e.Finished(result):
            state.result, state.offer, state.hand_for_hand = result, None, False
        case e.Reopened():
            state.result, state.ending = None, False
            state.clock = replace(state.clock, at=event.at)
        case e.ChipsValued(value):
            state.chip_value = value
        case _:
            return False
    return True
