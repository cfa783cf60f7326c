"""A record as the views that the felt draws, made by stepping the engine through it."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import urlencode

from msgspec import Struct
from msgspec.structs import replace

from omahakit.cards.card import UNSEEN, Cards, join_cards, spell_cards
from omahakit.cards.variants import boise_choices
from omahakit.engine.actions import Action
from omahakit.engine.open_hand import OpenHand
from omahakit.errors import IllegalAction
from omahakit.history.record import Record
from omahakit.history.replay import start
from omahakit.review.retelling import money, player_name, table_info
from omahakit.table.core.race import Race
from omahakit.table.view.holdings import board_name, holding, street_name, win_view, wins_of
from omahakit.table.view.shapes import HandView, LineKind, LogLine, SeatView, View, You

UNKNOWN_STACK = -1


class Frame(Struct):
    view: View
    # What has just happened.
    lines: list[LogLine]
    # The study page's query for this spot; empty if no live hand is known.
    study: str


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


def _line(kind: LineKind, text: str, cards: Cards = ()) -> LogLine:
    return LogLine(0, 0, kind, text, cards=tuple(spell_cards(cards)))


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
        self.names = [player_name(record, player) for player in range(count)]
        self.doings: dict[int, str] = {}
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
        return money(self.record, chips)

    def shoot(self) -> None:
        actions = [step.action for step in self.record.steps[: len(self.states) - 1]]
        first = next((i for i, action in enumerate(actions) if action.verb != "dh"), len(actions))
        self.add(self.states[first], *self.posts())
        for index, action in enumerate(actions[first:], first):
            before, after = self.states[index : index + 2]
            if action.verb in ("f", "cc", "cbr"):
                self.bet(action, before, after)
            elif action.verb == "db":
                self.board(action, before, after)
            elif action.verb == "run":
                times = {1: "once", 2: "twice"}.get(action.amount, f"{action.amount} times")
                self.add(after, _line("action", f"The board is run {times}"))
            elif action.verb == "show":
                cards = action.cards or after.hole(action.player)
                self.add(after, _line("action", f"{self.names[action.player]} shows", cards))
            elif action.verb == "muck":
                self.add(after, _line("action", f"{self.names[action.player]} mucks"))
        if self.states[-1].is_over:
            self.pay(self.states[-1])

    def posts(self) -> Iterator[LogLine]:
        setup = self.states[0].setup
        yield _line("deal", "Pre-flop")
        if len(set(setup.antes)) == 1 and setup.antes[0]:
            yield _line("action", f"Everyone antes {self.money(setup.antes[0])}")
        labels = dict(zip(setup.blinds, ("Small blind", "Big blind"), strict=True))
        for player in sorted(range(len(self.names)), key=setup.posts.__getitem__):
            name, stack, post = self.names[player], setup.stacks[player], setup.posts[player]
            if setup.antes[player] and len(set(setup.antes)) > 1:
                yield _line("action", f"{name} antes {self.money(min(setup.antes[player], stack))}")
            if post:
                self.doings[player] = labels.get(post, "Post")
                yield _line("action", f"{name} posts {self.money(min(post, stack))}")
            if setup.dead[player]:
                yield _line("action", f"{name} posts {self.money(setup.dead[player])} dead")
        if setup.house_chips:
            yield _line("action", f"The house adds {self.money(setup.house_chips)}")

    def bet(self, action: Action, before: OpenHand, after: OpenHand) -> None:
        player, bets, stacks = action.player, before.bets, before.stacks
        kind, chips, total, all_in = before.resolve(action)
        text = {
            "call": f"calls {self.money(chips)}",
            "bet": f"bets {self.money(total)}",
            "raise": f"raises to {self.money(total)}",
        }.get(kind, f"{kind}s")
        bets[player] += chips
        stacks[player] -= chips
        self.doings[player] = kind.capitalize()
        text += " and is all-in" if all_in else ""
        view = self.add(after, _line("action", f"{self.names[player]} {text}"))
        # The engine sweeps up a finished round at once, and its last bet should be seen first.
        for place, number in enumerate(self.seats):
            seat = view.seats[number]
            assert seat and view.hand
            seat.bet = bets[place]
            seat.stack = UNKNOWN_STACK if seat.stack == UNKNOWN_STACK else stacks[place]
            view.hand.pots, view.hand.pot = [pot.amount for pot in before.pots], before.pot + chips
        for place, stack in enumerate(_unpaid(after)):
            if (back := stack - stacks[place]) > 0:
                text = f"{self.money(back)} uncalled goes back to {self.names[place]}"
                self.add(after, _line("action", text))

    def board(self, action: Action, before: OpenHand, after: OpenHand) -> None:
        board = before.dealing.due[0][0]
        count = len(after.dealing.boards[board])
        if count > after.game.streets[0]:
            self.doings.clear()
        name = ", ".join(filter(None, (street_name(count), board_name(after, board))))
        self.add(after, _line("deal", name, action.cards))

    def pay(self, hand: OpenHand) -> None:
        wins, lines = wins_of(hand), []
        for win in wins:
            where = "" if win.label == "Pot" else f" ({win.label.lower()})"
            text = f"{self.names[win.place]} wins {self.money(win.amount)}{where}"
            text += f": {win.holding}" if win.holding else ""
            lines.append(LogLine(0, 0, "win", text, cards=win.cards))
        for player, price in self.record.cash_outs:
            text = f"{self.names[player]} ends up with {self.money(price)} by a deal with the house"
            lines.append(_line("action", text))
        if rake := sum(pot.amount for pot in hand.pots) - sum(hand.winnings):
            lines.append(_line("action", f"The house takes {self.money(rake)}"))
        view = self.add(hand, *lines)
        assert view.hand
        view.hand.over, self.races[-1] = True, None
        view.hand.wins = [win_view(w, self.seats[w.place], self.names[w.place]) for w in wins]
        prices, unpaid = dict(self.record.cash_outs), _unpaid(hand)
        for player, won in enumerate(hand.winnings):
            seat = view.seats[self.seats[player]]
            assert seat
            seat.won = prices.get(player, won)
            if seat.stack != UNKNOWN_STACK:
                seat.stack = unpaid[player] + seat.won
            if seat.status == "all_in" and seat.stack:
                seat.status = "playing"

    def add(self, hand: OpenHand, *lines: LogLine) -> View:
        seats: list[SeatView | None] = [None] * self.seat_count
        for player, stack in enumerate(_unpaid(hand)):
            seats[self.seats[player]] = self.seat(hand, player, stack)
        boards, pots = hand.dealing.boards, [pot.amount for pot in hand.pots]
        dealt = len(boards[0]) if len(boards[0]) > hand.game.streets[0] else 0
        view = View(
            seq=len(self.frames),
            now=0,
            table=self.info,
            seats=seats,
            button=self.button,
            hand=HandView(
                number=1,
                hole_cards=hand.game.hole_cards,
                street=street_name(dealt),
                boards=[spell_cards(board) for board in boards],
                pots=pots,
                pot=hand.pot or sum(pots),
                bomb_pot=hand.setup.bomb_pot,
                over=False,
                wins=[],
            ),
            turn=[self.seats[hand.options.player]] if hand.options else [],
            clock=None,
            status="",
            you=replace(_ONLOOKER, seat=0) if self.own else _ONLOOKER,
            sheet=[],
            requests=[],
        )
        known = sorted(filter(self.is_known, hand.live), key=self.seats.__getitem__)
        holes = tuple(self.holes[player] for player in known)
        open_board = all(UNSEEN not in board for board in boards)
        race = Race(1, hand.game, tuple(self.seats[p] for p in known), holes, tuple(boards))
        self.races.append(race if len(known) > 1 and open_board else None)
        study = self.spot(hand) if known and open_board else ""
        self.frames.append(Frame(view, [*lines], study))
        return view

    def spot(self, hand: OpenHand) -> str:
        """Every live hand, the known ones first, and every other card that is known to be gone."""
        seen = [tuple(card for card in hole if card != UNSEEN) for hole in self.holes]
        live = sorted(hand.live, key=lambda player: (not self.is_known(player), self.seats[player]))
        board, *others = hand.dealing.boards
        gone = [*(cards for player, cards in enumerate(seen) if player not in live), *others]
        dead = dict.fromkeys(card for cards in gone for card in cards if card not in board)
        # As a range, part of a hand is any hand that holds those cards.
        query = [("game", hand.game.name), *(("hand", join_cards(seen[p]) or "*") for p in live)]
        query.append(("board", join_cards(board)))
        if dead:
            query.append(("dead", join_cards(tuple(dead))))
        return urlencode([*query, *boise_choices(hand.game).items()], safe="*")

    def is_known(self, player: int) -> bool:
        hole = self.holes[player]
        return len(hole) == self.record.setup.game.hole_cards and UNSEEN not in hole

    def seat(self, hand: OpenHand, player: int, stack: int) -> SeatView:
        hole, live = self.holes[player], player in hand.live
        status: Any = "playing" if stack else "all_in"
        if not live:
            status = "mucked" if player in hand.mucked else "folded"
        texts = [
            holding(hand.game, hole, board) if self.is_known(player) and UNSEEN not in board else ""
            for board in hand.dealing.boards
        ]
        return SeatView(
            seat=self.seats[player],
            player=player,
            name=self.names[player],
            stack=UNKNOWN_STACK if player in self.record.unknown_stacks else stack,
            bet=0 if hand.betting_over else hand.bets[player],
            status=status,
            cards=spell_cards(hole) if live or set(hole) - {UNSEEN} else [],
            shown=player in hand.shown,
            holding=texts if any(texts) else [],
            action=self.doings.get(player, ""),
            won=0,
            bot=False,
            host=False,
            connected=True,
            leaving=False,
        )


_ONLOOKER = You(None, "", None, False, None, [], None, 0, 0, False, False, False, False)
