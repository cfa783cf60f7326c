"""A table as a value: a command gives a new table and the events that lead to it, or a refusal."""

from collections.abc import Iterable, Sequence
from functools import cached_property, reduce
from operator import or_
from random import Random
from typing import NamedTuple

import msgspec

from omahakit.engine.open_hand import OpenHand
from omahakit.errors import IllegalAction
from omahakit.refusal import Refusal
from omahakit.table.core.draft import Draft, Scene
from omahakit.table.core.host import add_bot, host_gone_at
from omahakit.table.core.people import join
from omahakit.table.core.race import Race, race
from omahakit.table.core.seats import coming_settings
from omahakit.table.core.seats import sit as take_seat
from omahakit.table.ledger.banker import add_player
from omahakit.table.model import events as e
from omahakit.table.model.apply import Follower
from omahakit.table.model.commands import Amount, BotLevel, Command, HostCommand, SeatCommand, Sit
from omahakit.table.model.context import Context
from omahakit.table.model.form import TableForm
from omahakit.table.model.settings import read_settings
from omahakit.table.model.state import Game, State
from omahakit.table.modes import Mode, mode_of
from omahakit.table.view.describe import summary
from omahakit.table.view.shapes import AmendmentView, LogLine, View
from omahakit.table.view.viewing import build_views, own_place, table_title

# A snapshot is due this often, so that loading a table does not slow with its age.
SNAPSHOT_HANDS = 10
SNAPSHOT_EVENTS = 1000

_EVENTS: msgspec.json.Decoder[e.Event] = msgspec.json.Decoder(reduce(or_, e.EVENT_TYPES))
_STATES = msgspec.json.Decoder(State)
_TIMELESS = Context(0, Random())
_LISTED = (e.Joined, e.SeatMoved, e.SettingsChanged, e.Ended, e.Restored)


class Change(NamedTuple):
    table: "Table"
    # To be stored before `table` is used or anyone is told.
    events: list[bytes]
    lines: list[LogLine]
    # Only the sender may be told.
    private: bool
    token: str | None
    amendment: AmendmentView | None
    checkpoint: bool
    members_changed: bool


class Listing(NamedTuple):
    title: str
    summary: str
    ended: bool


class Table:
    def __init__(self, state: State) -> None:
        self.state = state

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
        if form.kind == "ledger":
            name = name if sit or name.strip() else "Banker"
            if bots:
                raise Refusal("bots cannot play with real cards", field="bots")
        elif players:
            raise Refusal("at an online table, players join by its link", field="players")
        if len(players) + sit > settings.seats:
            raise Refusal(f"this game seats at most {settings.seats} players", field="players")
        if not 0 <= bots <= settings.seats - sit:
            raise Refusal(f"there is room for {settings.seats - sit} bots", field="bots")
        draft = Draft(State(Game(settings)), None, context, {})
        draft.emit(e.Opened(settings))
        draft.emit(e.HostChanged(join(draft, key, name)))
        if sit:
            take_seat(draft, draft.who(key), Sit(seq=draft.state.seq, name=name, buy_in=buy_in))
        for _ in range(bots):
            add_bot(draft, bot_level)
        for player in players:
            try:
                add_player(draft, player, buy_in)
            except Refusal as refusal:
                refusal.field = "players" if refusal.field == "name" else refusal.field
                raise
        return _change(draft)

    @staticmethod
    def restore(snapshot: bytes | None, events: Iterable[bytes]) -> "Table":
        follower = Follower(_STATES.decode(snapshot) if snapshot else None)
        follower.add(map(decode_event, events))
        return Table(follower.state)

    def snapshot(self) -> bytes:
        return msgspec.json.encode(self.state)

    @cached_property
    def hand(self) -> OpenHand | None:
        """The engine's state of the hand in play or the last one."""
        play = self.state.game.play
        return play.replay() if play else None

    @property
    def length(self) -> int:
        return self.state.length

    @property
    def form(self) -> TableForm:
        return coming_settings(self.state.game).form

    @property
    def log(self) -> tuple[LogLine, ...]:
        return tuple(sorted(self.state.log + self.state.chat, key=lambda line: line.id))

    def members(self) -> dict[str, str]:
        """The name that each browser goes by."""
        return {m.key: m.name for m in self.state.members.values() if m.key and not m.bot}

    def listing(self) -> Listing:
        game = self.state.game
        return Listing(table_title(self.state), summary(game.settings), game.ended)

    def handle(
        self, key: str, command: Command, context: Context, past: Iterable["Table"] = ()
    ) -> Change:
        """Raises `Refusal`, or `PastNeeded` if the command takes a ledger back."""
        draft = Draft(self.state, self.hand, context, {then.length: then.state for then in past})
        who, handler = draft.who(key), self._mode.handlers.get(type(command))
        if handler is None:
            raise Refusal("that cannot be done at this kind of table", "not_allowed")
        if isinstance(command, HostCommand) and not who.is_host:
            raise Refusal("only the host can do that", "not_allowed")
        if isinstance(command, SeatCommand) and command.player not in (None, who.id):
            if not (who.is_host and self._mode.ledger):
                raise Refusal("only a ledger's host can do that for another player", "not_allowed")
            who = draft.on_behalf_of(command.player or 0)
        if handler.why_not and (reason := handler.why_not(draft, who)):
            raise Refusal(reason, "not_allowed")
        try:
            handler.run(draft, who, command)
        except IllegalAction as error:
            raise Refusal(str(error), "illegal") from None
        self._finish_hand_steps(draft)
        return _change(draft)

    def due(self, context: Context) -> int | None:
        """When the table next does something by itself."""
        step = self._mode.next_step(self._scene(context))
        return step and step.due

    def tick(self, context: Context) -> Change | None:
        step = self._mode.next_step(self._scene(context))
        if step is None or step.due > context.now:
            return None
        draft = Draft(self.state, self.hand, context, {})
        step.take(draft)
        self._finish_hand_steps(draft)
        return _change(draft)

    def refresh_at(self, context: Context) -> int | None:
        """When views next change with no event: once a missing host can be replaced."""
        gone = host_gone_at(self._scene(context))
        return gone if gone is not None and gone > context.now else None

    def views(self, keys: Iterable[str], context: Context) -> dict[str, View]:
        return build_views(self._scene(context), self._mode, keys)

    def views_json(self, keys: Iterable[str], context: Context) -> dict[str, bytes]:
        """As `views`, encoded."""
        return {key: msgspec.json.encode(view) for key, view in self.views(keys, context).items()}

    def bot_level(self, key: str) -> str:
        return next(member.bot for member in self.state.members.values() if member.key == key)

    def coached_hand(self, key: str) -> tuple[OpenHand, int] | None:
        """The hand in play and this player's place in it, unless a person is among the others."""
        scene = self._scene(_TIMELESS)
        who = scene.who(key)
        place = own_place(scene, who) if scene.game.in_hand and scene.has_only_bots(who) else None
        return None if place is None else (scene.hand, place)

    def race(self, context: Context) -> Race | None:
        return race(self._scene(context))

    def waiting_bots(self, context: Context) -> list[str]:
        asked = self._mode.question(self._scene(context))
        members = [self.state.members[number] for number in asked.players] if asked else []
        return [member.key for member in members if member.bot and member.key]

    @property
    def _mode(self) -> Mode:
        return mode_of(self.state.game.settings)

    def _scene(self, context: Context) -> Scene:
        return Scene(self.state, self.hand, context)

    def _finish_hand_steps(self, draft: Draft) -> None:
        """Take the steps that are due at once. The next hand waits, so that this one is seen."""
        while draft.game.in_hand:
            step = self._mode.next_step(draft)
            if step is None or step.due > draft.context.now:
                break
            step.take(draft)


def decode_event(stored: bytes) -> e.Event:
    return _EVENTS.decode(stored)


def _change(draft: Draft) -> Change:
    table, events, state = Table(draft.state), draft.events, draft.state
    table.hand = draft.any_hand
    hand_ended = any(isinstance(event, e.HandEnded) for event in events)
    return Change(
        table,
        [msgspec.json.encode(event) for event in events],
        draft.lines,
        private=all(isinstance(event, e.PrivateEvent) for event in events),
        token=draft.token,
        amendment=draft.amendment,
        checkpoint=(hand_ended and state.game.hands % SNAPSHOT_HANDS == 0)
        or state.length % SNAPSHOT_EVENTS < len(events),
        members_changed=any(isinstance(event, _LISTED) for event in events),
    )
