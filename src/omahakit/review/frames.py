"""A record as the views that the felt draws, made by stepping the engine through it."""

from collections.abc import Iterator
from urllib.parse import urlencode

from msgspec import Struct
from msgspec.structs import replace

from omahakit.cards.card import UNSEEN, join_cards, spell_cards
from omahakit.cards.variants import boise_choices
from omahakit.engine.actions import BETTING_VERBS, Action
from omahakit.engine.open_hand import OpenHand
from omahakit.errors import IllegalAction
from omahakit.history.checking import start
from omahakit.history.record import Record
from omahakit.review.retelling import money, player_name, table_info
from omahakit.review.solver_spot import solver_query
from omahakit.table.core.race import Race
from omahakit.table.core.spread import Spread, spread_of, wins_of
from omahakit.table.model.deal import Post
from omahakit.table.model.lines import Told
from omahakit.table.model.play import Doing
from omahakit.table.view import felt
from omahakit.table.view.holdings import street_name
from omahakit.table.view.narration import hand as telling
from omahakit.table.view.shapes import LogLine, SeatView, View
from omahakit.table.view.views import NOBODY
from omahakit.text import reader, say, worded

UNKNOWN_STACK = -1


class Frame(Struct):
    view: View
    # What has just happened.
    lines: list[LogLine]
    # The study page's query for this spot; empty if no live hand is known.
    study: str
    # The solver page's, if it can play this point.
    solver: str


def frames(record: Record, *, own: bool = True) -> tuple[list[Frame], list[Race | None]]:
    """Each step up to the end or the first fault, and the known hands that contest it.

    `own` is whether the viewer is the record's hero.
    """
    film = _Film(record, own)
    film.shoot()
    return film.frames, film.races


def _states(record: Record) -> Iterator[OpenHand]:
    hand = start(record)
    yield hand
    for step in record.steps:
        hand = hand.copy()
        try:
            hand.take(step.action)
        except IllegalAction:
            return
        yield hand


def _unpaid(hand: OpenHand) -> list[int]:
    """The stacks before any pot is pushed to them."""
    return [stack - won for stack, won in zip(hand.stacks, hand.winnings, strict=True)]


class _Film:
    def __init__(self, record: Record, own: bool) -> None:
        self.record, self.own = record, own and record.hero is not None
        self.frames: list[Frame] = []
        self.races: list[Race | None] = []
        self.states = list(_states(record))
        count = len(record.setup.stacks)
        # Cards shown later are known from the start.
        self.holes = self.states[-1].dealing.holes
        self.names = [worded(player_name(record, player)) for player in range(count)]
        self.doings: dict[int, Doing] = {}
        self.info = table_info(record)
        # Empty seats are left out, and the hero sits nearest.
        numbers = record.seats or tuple(range(1, count + 1))
        button = record.button if record.seats and record.button else numbers[-1]
        ring = sorted({*numbers, button})
        near = ring.index(numbers[record.hero or 0])
        ring = ring[near:] + ring[:near]
        self.seats = [ring.index(number) for number in numbers]
        self.button, self.seat_count = ring.index(button), len(ring)

    def money(self, chips: int) -> str:
        return worded(money(self.record, chips))

    def shoot(self) -> None:
        actions = [step.action for step in self.record.steps[: len(self.states) - 1]]
        first = next((i for i, action in enumerate(actions) if action.verb != "dh"), len(actions))
        self.add(self.states[first], *self.posts())
        for index, action in enumerate(actions[first:], first):
            before, after = self.states[index : index + 2]
            if action.verb in BETTING_VERBS:
                self.bet(action, before, after)
            elif action.verb == "db":
                self.board(action, before, after)
            elif action.verb == "run":
                key = {1: "log.run_once", 2: "retelling.run_twice"}.get(action.amount)
                self.add(after, Told("action", say(key or "retelling.runs", times=action.amount)))
            elif action.verb == "show":
                cards = spell_cards(action.cards or after.hole(action.player))
                self.add(after, telling.shown(self.names[action.player], tuple(cards)))
            elif action.verb == "muck":
                self.add(after, telling.mucked(self.names[action.player]))
        if self.states[-1].is_over:
            self.pay(self.states[-1])

    def posts(self) -> Iterator[Told]:
        setup, money = self.states[0].setup, self.money
        yield Told("deal", street_name(0))
        if len(set(setup.antes)) == 1 and setup.antes[0]:
            yield Told("action", say("retelling.all_ante", chips=money(setup.antes[0])))
        blinds = dict(zip(setup.blinds, (Doing.SMALL_BLIND, Doing.BIG_BLIND), strict=True))
        for player in sorted(range(len(self.names)), key=setup.posts.__getitem__):
            name, stack, post = self.names[player], setup.stacks[player], setup.posts[player]
            if setup.antes[player] and len(set(setup.antes)) > 1:
                ante = money(min(setup.antes[player], stack))
                yield Told("action", say("retelling.antes", name=name, chips=ante))
            if post:
                self.doings[player] = blinds.get(post, Doing.POST)
                yield telling.posted(name, Post.POST, money(min(post, stack)))
            if dead := setup.dead[player]:
                yield Told("action", say("retelling.dead", name=name, chips=money(dead)))
        if setup.house_chips:
            yield Told("action", say("retelling.house_adds", chips=money(setup.house_chips)))

    def bet(self, action: Action, before: OpenHand, after: OpenHand) -> None:
        player, bets, stacks = action.player, before.bets, before.stacks
        kind, chips, _, all_in = before.resolve(action)
        bets[player] += chips
        stacks[player] -= chips
        self.doings[player] = Doing(kind)
        amount = self.money(action.amount or chips)
        view = self.add(after, telling.acted(self.names[player], kind, amount, all_in=all_in))
        # The engine sweeps up a finished round at once, and its last bet should be seen first.
        for place, number in enumerate(self.seats):
            seat = view.seats[number]
            assert seat and view.hand
            seat.bet = bets[place]
            seat.stack = UNKNOWN_STACK if seat.stack == UNKNOWN_STACK else stacks[place]
            view.hand.pots, view.hand.pot = [pot.amount for pot in before.pots], before.pot + chips
        for place, stack in enumerate(_unpaid(after)):
            if (back := stack - stacks[place]) > 0:
                self.add(after, telling.returned(self.names[place], self.money(back)))

    def board(self, action: Action, before: OpenHand, after: OpenHand) -> None:
        spread, count = spread_of(before), len(action.cards)
        if len(spread.boards[spread.next_board]) + count > after.game.streets[0]:
            self.doings.clear()
        self.add(after, telling.turned(spread, count, tuple(spell_cards(action.cards))))

    def pay(self, hand: OpenHand) -> None:
        spread, wins = spread_of(hand), wins_of(hand)
        lines = [*telling.won(spread, wins, self.names, self.money)]
        for player, price in self.record.cash_outs:
            deal = say("retelling.cash_out", name=self.names[player], chips=self.money(price))
            lines.append(Told("action", deal))
        if rake := sum(spread.pots) - sum(hand.winnings):
            lines.append(Told("action", say("retelling.rake", chips=self.money(rake))))
        view = self.add(hand, *lines)
        assert view.hand
        view.hand.over, self.races[-1] = True, None
        view.hand.wins = felt.win_views(spread, wins, self.seats, self.names, reader())
        prices, unpaid = dict(self.record.cash_outs), _unpaid(hand)
        for player, won in enumerate(hand.winnings):
            seat = view.seats[self.seats[player]]
            assert seat
            seat.won = prices.get(player, won)
            if seat.stack != UNKNOWN_STACK:
                seat.stack = unpaid[player] + seat.won
            if seat.status == "all_in" and seat.stack:
                seat.status = "playing"

    def add(self, hand: OpenHand, *told: Told) -> View:
        # The replayer names the last street turned, at a showdown too.
        spread, boards = spread_of(hand)._replace(at_showdown=False), hand.dealing.boards
        seats: list[SeatView | None] = [None] * self.seat_count
        for player, stack in enumerate(_unpaid(hand)):
            seats[self.seats[player]] = self.seat(hand, spread, player, stack)
        view = View(
            seq=len(self.frames),
            now=0,
            table=self.info,
            seats=seats,
            button=self.button,
            hand=felt.hand_view(spread, 1, hand.setup.bomb_pot, None, reader()),
            turn=[self.seats[hand.options.player]] if hand.options else [],
            clock=None,
            status="",
            you=replace(NOBODY, seat=0) if self.own else NOBODY,
            sheet=[],
            requests=[],
        )
        known = sorted(filter(self.is_known, hand.live), key=self.seats.__getitem__)
        holes = tuple(self.holes[player] for player in known)
        open_board = all(UNSEEN not in board for board in boards)
        race = Race(1, hand.game, tuple(self.seats[p] for p in known), holes, tuple(boards))
        self.races.append(race if len(known) > 1 and open_board else None)
        study = self.spot(hand) if known and open_board else ""
        lines = [LogLine(0, 0, each.kind, worded(each.text), cards=each.cards) for each in told]
        so_far = self.states[: self.states.index(hand) + 1]
        self.frames.append(Frame(view, lines, study, solver_query(so_far, self.record.unit.places)))
        return view

    def spot(self, hand: OpenHand) -> str:
        """Every live hand, the known ones first, and every other card that is known to be gone."""
        seen = [tuple(card for card in hole if card != UNSEEN) for hole in self.holes]
        live = sorted(hand.live, key=lambda player: (not self.is_known(player), self.seats[player]))
        board, *others = hand.dealing.boards
        # Runs share their first cards, and the study page's two boards share none.
        is_double = hand.setup.boards == 2 and len(others) == 1
        second = others.pop() if is_double else None
        gone = [*(cards for player, cards in enumerate(seen) if player not in live), *others]
        dead = dict.fromkeys(card for cards in gone for card in cards if card not in board)
        # As a range, part of a hand is any hand that holds those cards.
        query = [("game", hand.game.name), *(("hand", join_cards(seen[p]) or "*") for p in live)]
        query.append(("board", join_cards(board)))
        if second is not None:
            query.append(("board2", join_cards(second)))
        if dead:
            query.append(("dead", join_cards(tuple(dead))))
        return urlencode([*query, *boise_choices(hand.game).items()], safe="*")

    def is_known(self, player: int) -> bool:
        hole = self.holes[player]
        return len(hole) == self.record.setup.game.hole_cards and UNSEEN not in hole

    def seat(self, hand: OpenHand, spread: Spread, player: int, stack: int) -> SeatView:
        seat = SeatView(
            seat=self.seats[player],
            player=player,
            name=self.names[player],
            stack=UNKNOWN_STACK if player in self.record.unknown_stacks else stack,
            bet=0 if hand.betting_over else hand.bets[player],
            status=felt.status_in_hand(spread, player, stack),
            cards=[],
            shown=player in hand.shown,
            holding=[],
            doing=self.doings.get(player, ""),
            action=felt.doing_name(self.doings.get(player), reader()),
            won=0,
            bot=False,
            host=False,
            connected=True,
            leaving=False,
        )
        if player in hand.live or set(self.holes[player]) - {UNSEEN}:
            felt.turn_up(seat, self.holes[player], spread, reader())
        return seat
