"""A table at one moment, the copy on which a command runs, and the two parts that it asks.

These four refer to one another, and so share a module.
"""

from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple, Protocol

from omahakit.engine.actions import Action
from omahakit.engine.open_hand import OpenHand
from omahakit.engine.rules import HouseRules
from omahakit.refusal import Refusal, stale
from omahakit.table.core.spread import Spread, spread_of, stored_spread
from omahakit.table.core.terms import AheadOptions, BuyIn, Deadline, Guests, Question, Score, Who
from omahakit.table.model import events as e
from omahakit.table.model.apply import apply
from omahakit.table.model.commands import Command
from omahakit.table.model.context import Context
from omahakit.table.model.corrections import Preview, Purchase
from omahakit.table.model.deal import Deal
from omahakit.table.model.lines import Line, Told
from omahakit.table.model.play import Play
from omahakit.table.model.positions import Lineup
from omahakit.table.model.settings import Settings, Stakes
from omahakit.table.model.state import Game, Member, Player, State
from omahakit.text import Message, say


class Scene:
    """For reading. `hand` is the engine's state of the hand in play."""

    def __init__(
        self,
        state: State,
        hand: OpenHand | None,
        context: Context,
        dealer: "Dealer",
        format: "Format",
    ) -> None:
        self.state, self.context, self.dealer, self.format = state, context, dealer, format
        self.game, self.any_hand = state.game, hand
        self._spread: tuple[int, Spread] | None = None

    @property
    def play(self) -> Play:
        """The hand in play, or the last one."""
        play = self.game.play
        assert play is not None
        return play

    @property
    def hand(self) -> OpenHand:
        assert self.any_hand is not None
        return self.any_hand

    @property
    def spread(self) -> Spread:
        """The cards and pots of the hand in play, or as they were stored of the last one."""
        if self._spread is None or self._spread[0] != self.state.length:
            spread = spread_of(self.hand) if self.game.in_hand else stored_spread(self.play)
            self._spread = self.state.length, spread
        return self._spread[1]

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
                player = self.state.game.players.get(member.id)
                seated = player if player and player.seat is not None else None
                return Who(key, member.id, member, seated, member.id == self.state.host)
        return Who(key, 0, None, None, False)

    def on_behalf_of(self, player: int) -> Who:
        """A seated player, for whom the host is sending a command."""
        seated, member = self.seated_player(player), self.state.members[player]
        return Who(member.key or "", member.id, member, seated, False, self.state.host)

    def name(self, player: int) -> str:
        return self.state.name(player)

    def place_of(self, player: int) -> int | None:
        """Where a player stands in the hand in play or the last one."""
        play = self.state.game.play
        return play.deal.players.index(player) if play and player in play.deal.players else None

    def away_since(self, player: int) -> int | None:
        """None for a bot, a person who is here, and one who needs no device."""
        member = self.state.members[player]
        if member.bot or (member.key is None and self.dealer.host_acts_for_anyone):
            return None
        return self.context.away_since(member.key)

    def behind(self, player: Player) -> int:
        """The stack that the table shows: during a hand, without what has been put in."""
        place = self.place_of(player.id) if self.game.in_hand else None
        return player.stack if place is None else self.hand.betting.stacks[place]

    def is_removed(self, member: Member) -> bool:
        player = self.game.players.get(member.id)
        return member.removed or (player is not None and player.barred)

    def seated_player(self, number: int) -> Player:
        player = self.game.players.get(number)
        if player is None or player.seat is None:
            raise Refusal(say("scene.not_seated"))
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
        self,
        scene: Scene,
        narrate: Callable[[State, e.Event], list[Told]],
        past: Mapping[int, State],
    ) -> None:
        hand = scene.any_hand and scene.any_hand.copy()
        super().__init__(scene.state.copy(), hand, scene.context, scene.dealer, scene.format)
        self._narrate, self._past = narrate, past
        self.events: list[e.Event] = []
        self.lines: list[Line] = []
        # For the sender alone.
        self.token: str | None = None
        self.preview: Preview | None = None

    def emit(self, event: e.Event) -> None:
        event.at = self.context.now
        self.lines += apply(self.state, event, self._narrate(self.state, event))
        self.events.append(event)
        self.game = self.state.game
        if isinstance(event, (e.Restored, e.HandEnded)):
            self.any_hand = hand_in_play(self.game)

    def past(self, length: int) -> State:
        if length not in self._past:
            raise PastNeeded(length)
        return self._past[length]

    def take(self, action: Action) -> str:
        """Put an action to the engine, and give its text for the event that records it."""
        self.hand.take(action)
        return str(action)


def hand_in_play(game: Game) -> OpenHand | None:
    """What has been done stands, and the rules judge what comes next."""
    return game.play.replay().resumed() if game.play and game.in_hand else None


WhyNot = Callable[[Scene, Who], Message | None]


class Handler(NamedTuple):
    """One kind of command."""

    run: Callable[[Draft, Who, Any], None]
    # Why this viewer cannot send it now, or None if they can. Views list what can be sent by the
    # same test. Commands that answer a prompt have none.
    why_not: WhyNot | None = None
    # No undo takes that back.
    sets_clock: bool = False


Handlers = dict[type[Command], Handler]


class Duty(NamedTuple):
    """Something that the table does by itself."""

    due: int
    carry_out: Callable[[Draft], None]


class Dealer(Protocol):
    """What is asked of whom, what the table does by itself, and who may act for whom."""

    # Then a player needs no device of their own.
    host_acts_for_anyone: bool
    # Whether waits time out, and clocks stand still while nobody is connected.
    keeps_time: bool
    # Whether seats can be drawn, or are wherever people sat down in the room.
    draws_lots: bool

    def handlers(self, shared: Handlers) -> Handlers:
        """Every command of the table, given those of its people, seats, host and Format."""

    def open(self, draft: Draft, guests: Guests) -> None:
        """Seat the host and whomever the table is opened with."""

    def question(self, scene: Scene) -> Question | None:
        """None while the table is busy by itself, or has nothing to do."""

    def may_answer(self, asked: Question, who: Who) -> bool: ...

    def ahead(self, scene: Scene, player: int) -> AheadOptions | None:
        """What a player may choose before their turn."""

    def deadline(self, scene: Scene, asked: Question) -> Deadline | None: ...

    def next_duty(self, scene: Scene) -> Duty | None: ...

    def after_change(self, draft: Draft) -> None:
        """Add what needs storing, but is not worth a commit of its own."""


class Format(Protocol):
    """The stakes, who may sit, who is dealt in, when a deal is held back, and what follows it."""

    # Then the chips are worth nothing in themselves, and never leave the table.
    has_prizes: bool
    # Whether everyone that a player is up against sits here.
    is_only_table: bool

    def handlers(self, shared: Handlers) -> Handlers: ...

    def stakes(self, game: Game) -> Stakes:
        """Those of the next hand."""

    def rules(self, game: Game, players: Collection[Player]) -> HouseRules:
        """For a hand between these players."""

    def why_closed(self, game: Game) -> Message | None:
        """Why nobody new may sit."""

    def buy_in_range(self, game: Game, player: Player | None) -> BuyIn | None:
        """What a newcomer may bring, or a seated player add; None if nothing."""

    def admit(self, draft: Draft, player: int, buy_in: int, wanted: int | None) -> None:
        """Give a free seat."""

    def bots_to_refill(self, scene: Scene) -> list[int]: ...

    def is_dealt_in(self, player: Player) -> bool: ...

    def why_held(self, scene: Scene) -> Message | None:
        """Why the next hand must wait."""

    def question(self, scene: Scene) -> Question | None:
        """The Dealer's, unless the Format has its own or holds it back. Likewise the next two."""

    def may_answer(self, scene: Scene, asked: Question, who: Who) -> bool: ...

    def next_duty(self, scene: Scene) -> Duty | None: ...

    def before_deal(self, draft: Draft, lineup: Lineup, deal: Deal) -> None: ...

    def after_hand(self, draft: Draft) -> None: ...

    def end(self, draft: Draft) -> None: ...

    def scores(self, game: Game) -> list[Score]:
        """Everyone's night so far, the best first."""

    def allowed(self, game: Game, settings: Settings) -> Settings:
        """The settings that the host asks for, as they will apply, or a refusal."""

    def put_into_effect(self, draft: Draft, settings: Settings) -> None: ...

    def taken_back(self, scene: Scene, past: Game) -> Game:
        """A game that is undone or redone, with whatever of the present must stay."""

    def may_buy_again(self, game: Game) -> bool: ...

    def buy_again(self, draft: Draft, purchase: Purchase) -> None:
        """Bring back what an undo took."""

    def why_settled(self, game: Game) -> Message | None:
        """Why no past hand's winners can be changed."""

    def repaid(self, game: Game, last_hands: Mapping[int, tuple[int, int]]) -> None:
        """Follow a change of past winners, given each player's last hand and their stack in it."""
