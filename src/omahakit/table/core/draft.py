"""A table at one moment, and the working copy on which a command is carried out."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from omahakit.engine.actions import Action
from omahakit.engine.open_hand import OpenHand
from omahakit.refusal import Refusal, stale
from omahakit.table.model.apply import apply
from omahakit.table.model.commands import Command
from omahakit.table.model.context import Context
from omahakit.table.model.deal import Win
from omahakit.table.model.events import Event, Restored, SeatsArranged
from omahakit.table.model.state import Game, Member, Play, Player, State
from omahakit.table.view.holdings import win_view
from omahakit.table.view.shapes import AmendmentView, LogLine, WinView


class Who(NamedTuple):
    """Whoever sends a command or gets a view."""

    key: str
    member: Member | None
    # Only while they have a seat.
    player: Player | None
    is_host: bool
    # The host, where a ledger's sends a command for this player.
    proxy: int | None = None

    @property
    def id(self) -> int:
        """0 for a spectator who has never joined."""
        return self.member.id if self.member else 0


class Scene:
    """For reading. `hand` is the engine's state of `game.play`."""

    def __init__(self, state: State, hand: OpenHand | None, context: Context) -> None:
        self.state = state
        self.context = context
        self._hand = hand

    @property
    def game(self) -> Game:
        return self.state.game

    @property
    def play(self) -> Play:
        assert self.state.game.play is not None
        return self.state.game.play

    @property
    def hand(self) -> OpenHand:
        assert self._hand is not None
        return self._hand

    @property
    def any_hand(self) -> OpenHand | None:
        return self._hand

    @property
    def since(self) -> int:
        """When the present wait began. A restart or an empty room starts it afresh."""
        return max(self.state.since, self.context.attended_since)

    @property
    def all_must_show(self) -> bool:
        """The engine's rules for a hand may allow a muck only so that a dead hand can be."""
        return self.hand.all_must_show or self.game.settings.rules.showdown == "show_all"

    def who(self, key: str) -> Who:
        for member in self.state.members.values():
            if member.key == key:
                player = self.game.players.get(member.id)
                seated = player if player and player.seat is not None else None
                return Who(key, member, seated, member.id == self.state.host)
        return Who(key, None, None, False)

    def on_behalf_of(self, player: int) -> Who:
        """A seated player, for whom a ledger's host is sending a command."""
        seated, member = self.seated_player(player), self.state.members[player]
        return Who(member.key or "", member, seated, False, self.state.host)

    def place_of(self, player: int) -> int | None:
        """Where a player stands in the hand in play or the last one."""
        play = self.game.play
        return play.deal.players.index(player) if play and player in play.deal.players else None

    def win_views(self, wins: Iterable[Win]) -> list[WinView]:
        deal, members = self.play.deal, self.state.members
        return [win_view(w, deal.seats[w.place], members[deal.players[w.place]].name) for w in wins]

    def away_since(self, player: int) -> int | None:
        """None for a bot, a person who is here, and one who plays with no phone."""
        member = self.state.members[player]
        needs_no_phone = member.key is None and self.game.settings.form.kind == "ledger"
        return None if member.bot or needs_no_phone else self.context.away_since(member.key)

    def behind(self, player: Player) -> int:
        """The stack that the table shows: during a hand, without what has been put in."""
        place = self.place_of(player.id) if self.game.in_hand else None
        return player.stack if place is None else self.hand.betting.stacks[place]

    def is_removed(self, member: Member) -> bool:
        player = self.game.players.get(member.id)
        return member.removed or (player is not None and player.barred)

    def has_only_bots(self, who: Who) -> bool:
        """Whether everyone else with a seat here, and there is someone, is a bot."""
        if who.player is None or not any(member.bot for member in self.state.members.values()):
            return False
        others = [p.id for p in self.game.seated.values() if p.id != who.id]
        return bool(others) and all(self.state.members[other].bot for other in others)

    def seated_player(self, number: int) -> Player:
        player = self.game.players.get(number)
        if player is None or player.seat is None:
            raise Refusal("that player has no seat here")
        return player

    def require_fresh(self, command: Command, *topics: str) -> None:
        last_change = max(self.state.changed.get(topic, 0) for topic in (*topics, "everything"))
        if not last_change <= command.seq <= self.state.seq:
            raise stale()


class PastNeeded(Exception):
    """Send the command again, with the table as it was at this length of its log added."""

    def __init__(self, length: int) -> None:
        self.length = length


class Draft(Scene):
    """Thrown away if the command is refused or cannot be stored."""

    def __init__(
        self, state: State, hand: OpenHand | None, context: Context, past: Mapping[int, State]
    ) -> None:
        super().__init__(state.copy(), hand and hand.copy(), context)
        self._past = past
        self.events: list[Event] = []
        self.lines: list[LogLine] = []
        # For the sender alone.
        self.token: str | None = None
        self.amendment: AmendmentView | None = None

    def emit(self, event: Event) -> None:
        event.at = self.context.now
        self.lines += apply(self.state, event)
        self.events.append(event)
        if isinstance(event, Restored | SeatsArranged):
            self._hand = self.game.play.replay() if self.game.play else None

    def past(self, length: int) -> State:
        if length not in self._past:
            raise PastNeeded(length)
        return self._past[length]

    def begin(self, hand: OpenHand | None) -> None:
        self._hand = hand

    def take(self, action: Action) -> str:
        """Put an action to the engine, and give its text for the event that records it."""
        self.hand.take(action)
        return str(action)


class Handler(NamedTuple):
    """One kind of command."""

    run: Callable[[Draft, Who, Any], None]
    # Why this viewer cannot send it now, or None if they can. Views list what can be sent by the
    # same test. Commands that answer a prompt have none.
    why_not: Callable[[Scene, Who], str | None] | None = None


Handlers = dict[type[Command], Handler]


class Step(NamedTuple):
    """Something that the table does by itself."""

    due: int
    take: Callable[[Draft], None]
