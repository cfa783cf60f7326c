"""A table as a value: a command gives a new table and the events that lead to it, or a refusal."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property, reduce
from operator import or_
from random import Random
from typing import NamedTuple

import msgspec
from msgspec import Struct

from omahakit.cards.card import parse_cards
from omahakit.engine.open_hand import OpenHand
from omahakit.errors import IllegalAction
from omahakit.refusal import Refusal
from omahakit.table.core import host, people, seats, talk
from omahakit.table.core.race import Race, race
from omahakit.table.core.scene import Dealer, Draft, Format, Handlers, Scene, hand_in_play
from omahakit.table.core.terms import Guests, Score
from omahakit.table.core.visibility import own_place
from omahakit.table.formats.cash import Cash
from omahakit.table.formats.directed import Directed
from omahakit.table.formats.tournament.format import OneTable
from omahakit.table.ledger.dealer import LedgerDealer
from omahakit.table.model import events as e
from omahakit.table.model.apply import apply
from omahakit.table.model.commands import Amount, BotLevel, Command, HostCommand, SeatCommand
from omahakit.table.model.context import Context
from omahakit.table.model.follower import Follower
from omahakit.table.model.form import TableForm
from omahakit.table.model.lines import Line, Told
from omahakit.table.model.settings import Settings, read_settings
from omahakit.table.model.state import Game, State
from omahakit.table.online.dealer import OnlineDealer
from omahakit.table.online.duties import next_deal_at
from omahakit.table.view import directed
from omahakit.table.view.describe import listed_as
from omahakit.table.view.felt import log_line
from omahakit.table.view.ledger import LedgerPart, amendment_view
from omahakit.table.view.narration import table as any_table
from omahakit.table.view.narration import tournament
from omahakit.table.view.pot_sum import PotSum, pot_sum
from omahakit.table.view.proof import holes_seen
from omahakit.table.view.shapes import AmendmentView, LogLine, View
from omahakit.table.view.tournament import TournamentPart
from omahakit.table.view.views import WITHIN_A_HAND, Part, Steady, Views
from omahakit.text import ENGLISH, Language, Text, reader, say

# A snapshot is due this often, so that loading a table does not slow with its age.
SNAPSHOT_HANDS = 10
SNAPSHOT_EVENTS = 1000

_EVENTS: msgspec.json.Decoder[e.Event] = msgspec.json.Decoder(reduce(or_, e.EVENT_TYPES))
_STATES = msgspec.json.Decoder(State)
_TIMELESS = Context(0, Random())
_LISTED = {e.Joined, e.SeatMoved, e.SettingsChanged, e.Ended, e.Restored}
_BETS = {e.Acted, e.BetReturned, e.ChoseAhead}
_PRIVATE = {kind for kind in e.EVENT_TYPES if issubclass(kind, e.PrivateEvent)}


class Change(NamedTuple):
    table: "Table"
    # To be stored before `table` is used or anyone is told.
    events: list[bytes]
    lines: list[Line]
    # Only the sender may be told.
    private: bool
    token: str | None
    amendment: AmendmentView | None
    checkpoint: bool
    members_changed: bool
    # Then there is nothing new to check of the deal.
    only_bets: bool

    @property
    def result(self) -> "Table":
        return self.table

    def then(self, later: "Change") -> "Change":
        """Both, to be stored as one."""
        return later._replace(
            events=self.events + later.events,
            lines=self.lines + later.lines,
            private=self.private and later.private,
            checkpoint=self.checkpoint or later.checkpoint,
            members_changed=self.members_changed or later.members_changed,
            only_bets=self.only_bets and later.only_bets,
        )


class Listing(NamedTuple):
    title: Text
    summary: Text
    ended: bool


_Narrate = Callable[[State, e.Event], list[Told]]


class _Kind(NamedTuple):
    dealer: Dealer
    format: Format
    handlers: Handlers
    narrate: _Narrate
    views: Views


_FORMATS: dict[str, tuple[Format, _Narrate, list[Part]]] = {
    "cash": (Cash(), any_table.narrate, []),
    "tournament": (OneTable(), tournament.narrate, [TournamentPart()]),
    "directed": (Directed(), directed.narrate, [directed.DirectedPart()]),
}


def _kind_of(settings: Settings) -> _Kind:
    played_for = "directed" if settings.directed else "tournament" if settings.plan else "cash"
    return _kind(settings.form.kind == "ledger", played_for)


@cache
def _kind(is_ledger: bool, played_for: str) -> _Kind:
    dealer: Dealer = LedgerDealer() if is_ledger else OnlineDealer()
    format, narrate, parts = _FORMATS[played_for]
    shared = talk.HANDLERS | people.HANDLERS | seats.HANDLERS | host.HANDLERS
    handlers = dealer.handlers(format.handlers(shared))
    parts = [LedgerPart(handlers), *parts] if is_ledger else parts
    return _Kind(dealer, format, handlers, narrate, Views(handlers, parts))


class Narrator(Follower):
    """Also keeps the table's log."""

    def _take(self, event: e.Event) -> None:
        state = self.state
        self._tell(apply(state, event, _kind_of(state.game.settings).narrate(state, event)))

    def _tell(self, lines: list[Line]) -> None:
        """For one that keeps more lines than the state does."""


class Agenda(Struct):
    """`due`, `refresh_at`, `waiting_bots` and `race` of one moment."""

    due: int | None
    refresh_at: int | None
    bots: list[str]
    race: Race | None


class Table:
    def __init__(self, state: State) -> None:
        self.state = state
        self._kind = _kind_of(state.game.settings)
        self._steady: dict[Language, Steady] = {}

    @staticmethod
    def open(
        form: TableForm,
        key: str,
        name: str,
        context: Context,
        *,
        bots: int = 0,
        bot_level: BotLevel = "medium",
        players: Sequence[str] = (),
        sit: bool = True,
        buy_in: Amount | None = None,
    ) -> Change:
        """`bots` are for an online table, and `players`, who have no phones yet, for a ledger."""
        settings = read_settings(form)
        table = Table(State(Game(settings)))
        draft = table._draft(context)
        draft.emit(e.Opened(draft.format.allowed(draft.game, settings)))
        draft.dealer.open(draft, Guests(key, name, sit, buy_in, bots, bot_level, players))
        return table._change(draft)

    @staticmethod
    def restore(snapshot: bytes | None, events: Iterable[bytes]) -> "Table":
        follower = Narrator(_STATES.decode(snapshot) if snapshot else None)
        follower.add(map(decode_event, events))
        return Table(follower.state)

    def snapshot(self) -> bytes:
        return msgspec.json.encode(self.state)

    @cached_property
    def hand(self) -> OpenHand | None:
        """The engine's state of the hand in play."""
        return hand_in_play(self.state.game)

    @property
    def length(self) -> int:
        return self.state.length

    @property
    def form(self) -> TableForm:
        return seats.coming_settings(self.state.game).form

    @property
    def lines(self) -> list[Line]:
        """The latest of the log, with chat."""
        return sorted(self.state.log + self.state.chat, key=lambda line: line.id)

    @property
    def log(self) -> tuple[LogLine, ...]:
        return tuple(log_line(line, ENGLISH) for line in self.lines)

    def members(self) -> dict[str, str]:
        """The name that each browser goes by."""
        return {m.key: m.name for m in self.state.members.values() if m.key and not m.bot}

    def is_host(self, key: str) -> bool:
        return self._scene(_TIMELESS).who(key).is_host

    def listing(self) -> Listing:
        game = self.state.game
        return Listing(self.state.title, listed_as(game.settings), game.ended)

    @property
    def has_prizes(self) -> bool:
        return self._kind.format.has_prizes

    def scores(self) -> list[Score]:
        return self._kind.format.scores(self.state.game)

    def handle(
        self, key: str, command: Command, context: Context, past: Iterable["Table"] = ()
    ) -> Change:
        """Raises `Refusal`, or `PastNeeded` if the command takes a ledger back."""
        draft = self._draft(context, past)
        who, handler = draft.who(key), self._kind.handlers.get(type(command))
        if handler is None:
            raise Refusal(say("table.no_such_command"), "not_allowed")
        if isinstance(command, HostCommand) and not who.is_host:
            raise Refusal(say("table.host_only"), "not_allowed")
        if isinstance(command, SeatCommand) and command.player not in (None, who.id):
            if not (who.is_host and draft.dealer.host_acts_for_anyone):
                raise Refusal(say("table.no_proxy"), "not_allowed")
            who = draft.on_behalf_of(command.player or 0)
        if handler.why_not and (reason := handler.why_not(draft, who)):
            raise Refusal(reason, "not_allowed")
        try:
            handler.run(draft, who, command)
        except IllegalAction as error:
            raise Refusal(error.message, "illegal") from None
        _do_what_is_due(draft)
        return self._change(draft)

    def agenda(self, context: Context) -> Agenda:
        scene = self._scene(context)
        duty = scene.format.next_duty(scene)
        return Agenda(duty and duty.due, _refresh_at(scene), _waiting_bots(scene), race(scene))

    def obey(self, events: Iterable[e.Event], context: Context) -> Change:
        """Take what a director has decided. No hand ends here, where it would not notice."""
        draft = self._draft(context)
        for event in events:
            draft.emit(event)
        return self._change(draft)

    def rests_until(self, context: Context) -> int:
        """When everyone has had time to see how the last hand ended."""
        return next_deal_at(self._scene(context))

    def due(self, context: Context) -> int | None:
        """When the table next does something by itself."""
        duty = self._kind.format.next_duty(self._scene(context))
        return duty and duty.due

    def tick(self, context: Context) -> Change | None:
        duty = self._kind.format.next_duty(self._scene(context))
        if duty is None or duty.due > context.now:
            return None
        draft = self._draft(context)
        duty.carry_out(draft)
        _do_what_is_due(draft)
        return self._change(draft)

    def refresh_at(self, context: Context) -> int | None:
        """When views next change with no event: once a missing host can be replaced."""
        return _refresh_at(self._scene(context))

    def views(
        self, keys: Iterable[str], context: Context, words: Language = ENGLISH
    ) -> dict[str, View]:
        return self._kind.views.build(self._scene(context), keys, words)

    def views_json(
        self, keys: Iterable[str], context: Context, words: Language = ENGLISH
    ) -> dict[str, bytes]:
        """As `views`, encoded."""
        return self._kind.views.encode(self._scene(context), keys, words, self._steady)

    def cards_seen(self, keys: Iterable[str]) -> dict[str, set[int]]:
        """Those of the hand in play, or the last one, that each browser may see."""
        scene = self._scene(_TIMELESS)
        spread, deal = scene.spread, scene.play.deal
        public = [*spread.boards, *(parse_cards("".join(rest)) for rest in scene.play.rabbit)]
        return {
            key: set[int]().union(
                *public, *holes_seen(spread, own_place(scene.who(key).member, deal))
            )
            for key in keys
        }

    def bot_level(self, key: str) -> str:
        return next(member.bot for member in self.state.members.values() if member.key == key)

    def may_coach(self, key: str) -> bool:
        scene = self._scene(_TIMELESS)
        return people.has_only_bots(scene, scene.who(key))

    def coached_hand(self, key: str) -> tuple[OpenHand, int] | None:
        """The hand in play and this player's place in it, unless a person is among the others."""
        scene = self._scene(_TIMELESS)
        who = scene.who(key)
        coached = scene.game.in_hand and people.has_only_bots(scene, who)
        place = own_place(who.member, scene.play.deal) if coached else None
        return None if place is None else (scene.hand, place)

    def pot_sum(self, key: str) -> PotSum | None:
        """For the bet that this browser is being offered, now or ahead of its turn."""
        scene = self._scene(_TIMELESS)
        return pot_sum(scene, scene.who(key))

    def race(self, context: Context) -> Race | None:
        return race(self._scene(context))

    def waiting_bots(self, context: Context) -> list[str]:
        return _waiting_bots(self._scene(context))

    def _scene(self, context: Context) -> Scene:
        return Scene(self.state, self.hand, context, self._kind.dealer, self._kind.format)

    def _draft(self, context: Context, past: Iterable["Table"] = ()) -> Draft:
        states = {then.length: then.state for then in past}
        return Draft(self._scene(context), self._kind.narrate, states)

    def _change(self, draft: Draft) -> Change:
        table, events, state = Table(draft.state), draft.events, draft.state
        table.hand = draft.any_hand
        kinds = {*map(type, events)}
        if kinds <= WITHIN_A_HAND:
            table._steady = self._steady.copy()
        return Change(
            table,
            [*map(msgspec.json.encode, events)],
            draft.lines,
            private=kinds <= _PRIVATE,
            token=draft.token,
            amendment=draft.preview and amendment_view(state, draft.preview, reader()),
            checkpoint=(e.HandEnded in kinds and state.game.hands % SNAPSHOT_HANDS == 0)
            or state.length % SNAPSHOT_EVENTS < len(events),
            members_changed=not kinds.isdisjoint(_LISTED),
            only_bets=kinds <= _BETS,
        )


def _refresh_at(scene: Scene) -> int | None:
    gone = host.host_gone_at(scene)
    return gone if gone is not None and gone > scene.context.now else None


def _waiting_bots(scene: Scene) -> list[str]:
    bots = {each.id: each.key for each in scene.state.members.values() if each.bot and each.key}
    asked = scene.format.question(scene) if bots else None
    return [bots[number] for number in asked.players if number in bots] if asked else []


def _do_what_is_due(draft: Draft) -> None:
    """Within a hand. The next hand waits, so that this one is seen."""
    while draft.game.in_hand:
        duty = draft.format.next_duty(draft)
        if duty is None or duty.due > draft.context.now:
            break
        duty.carry_out(draft)
    # Not with a private change, which the news of it would give away.
    if not _PRIVATE.issuperset(map(type, draft.events)):
        draft.dealer.after_change(draft)


def decode_event(stored: bytes) -> e.Event:
    return _EVENTS.decode(stored)
