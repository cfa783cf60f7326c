"""One PokerNow hand as a record, from what its log or its JSON export says was done."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

from omahakit.cards.card import UNSEEN, Cards
from omahakit.cards.variants import Variant
from omahakit.engine.actions import CALLS, FOLDS, Action
from omahakit.engine.rules import HouseRules
from omahakit.engine.setup import Setup, make_setup
from omahakit.engine.site_rules import amended
from omahakit.history.currencies import SOME_CURRENCY
from omahakit.history.record import Record, Step, Unit

_RULES = HouseRules(short_raise="covering")
_STRADDLED_RULES = amended(_RULES, {"over_straddle": "big_blind"})
# Nothing marks a tournament but blinds that rise this much more often than they fall.
_RISES_OF_A_TOURNAMENT = 2


class Seat(NamedTuple):
    number: int
    name: str
    id: str
    stack: int


class Heading(NamedTuple):
    number: str
    line: int
    game: Variant
    limit: str
    unit: Unit
    time: datetime | None
    is_tournament: bool


def is_tournament(blind_changes: Iterable[tuple[int, int]]) -> bool:
    rises = sum((after > before) - (after < before) for before, after in blind_changes)
    return rises >= _RISES_OF_A_TOURNAMENT


def is_dead(post: str) -> bool:
    return post.startswith("miss") and "small" in post


class HandBuilder:
    """Players are named by their place in `seats`, which start left of the button."""

    def __init__(self, heading: Heading, seats: Sequence[Seat], button: int | None) -> None:
        self._heading, self._seats, self._button = heading, seats, button
        self._posts: list[tuple[int, str, int]] = []
        self._steps: list[Step] = []
        self.shows: dict[int, Step] = {}
        self.winnings = [0] * len(seats)
        self.uncalled = [0] * len(seats)
        self.double_board = self.run_twice = False
        # This round's totals, which is how PokerNow gives calls too.
        self._bets = [0] * len(seats)
        # How many steps there were once the betting was done.
        self._bets_end = 0

    def post(self, place: int, kind: str, chips: int) -> None:
        self._posts.append((place, kind, chips))
        if kind not in ("ante", "bomb pot") and not is_dead(kind):
            self._bets[place] = max(self._bets[place], chips)

    def fold(self, place: int, text: str, line: int) -> None:
        self._bet(Step(FOLDS[place], text, line))

    def check(self, place: int, text: str, line: int) -> None:
        self._bet(Step(CALLS[place], text, line, call=0))

    def call(self, place: int, total: int, text: str, line: int) -> None:
        self._bet(Step(CALLS[place], text, line, call=total - self._bets[place]))
        self._bets[place] = total

    def raise_to(self, place: int, total: int, text: str, line: int) -> None:
        # A call is sometimes given as a raise to the same amount.
        if 0 < total <= max(self._bets):
            self.call(place, total, text, line)
        else:
            self._bet(Step(Action("cbr", place, total), text, line))
            self._bets[place] = total

    def _bet(self, step: Step) -> None:
        self._steps.append(step)
        self._bets_end = len(self._steps)

    def deal(self, cards: Cards, text: str, line: int) -> None:
        self._steps.append(Step(Action("db", cards=cards), text, line))
        self._bets = [0] * len(self._bets)

    def show(self, place: int, cards: Cards, text: str, line: int) -> None:
        if earlier := self.shows.get(place):
            cards = tuple(dict.fromkeys(earlier.action.cards + cards))
        self.shows[place] = Step(Action("show", place, cards=cards), text, line)

    def record(self, blinds: tuple[Decimal, Decimal], own: Step | None, end: int) -> Record:
        """`blinds` are the table's, 0 if unknown. `own` deals the cards of the file's owner."""
        heading, seats = self._heading, self._seats
        names = [seat.name for seat in seats]
        return Record(
            hand=heading.number,
            line=heading.line,
            setup=self._setup(*map(heading.unit.chips, blinds)),
            steps=tuple(self._all_steps(own, end)),
            unit=heading.unit,
            players=tuple(
                name if names.count(name) == 1 else f"{name} @ {known_by}"
                for _, name, known_by, _ in seats
            ),
            ids=tuple(seat.id for seat in seats),
            currency=SOME_CURRENCY if heading.unit.places else None,
            site="PokerNow",
            time=heading.time,
            tournament="PokerNow" if heading.is_tournament and not heading.unit.places else None,
            seats=tuple(seat.number for seat in seats),
            button=self._button,
            hero=own.action.player if own else None,
            winnings=tuple(self.winnings),
            uncalled=tuple(self.uncalled),
        )

    def _stakes(self, small: int, big: int) -> dict[str, int]:
        """The blinds and ante in full, though an all-in player posted less."""
        stakes, left = (
            {"small blind": small, "big blind": big},
            [seat.stack for seat in self._seats],
        )
        for place, kind, amount in self._posts:
            left[place] -= amount
            if kind in stakes:
                stakes[kind] = amount if left[place] > 0 else max(amount, stakes[kind])
        small, big = stakes.values()
        if all(kind != "small blind" for _, kind, _ in self._posts) and not 0 < small < big:
            small = big // 2
        antes = [amount for _, kind, amount in self._posts if kind in ("ante", "bomb pot")]
        return {"small blind": small, "big blind": max(big, small), "ante": max(antes, default=0)}

    def _setup(self, small: int, big: int) -> Setup:
        count, stakes = len(self._seats), self._stakes(small, big)
        antes, posts, dead, opener = [0] * count, [0] * count, [0] * count, 0
        for place, kind, amount in self._posts:
            if kind in ("ante", "bomb pot"):
                antes[place] = stakes["ante"]
            elif is_dead(kind):
                dead[place] += amount
            else:
                posts[place] = max(posts[place], stakes.get(kind, amount))
            if kind in ("big blind", "straddle"):
                opener = (place + 1) % count
        kinds = {kind for _, kind, _ in self._posts}
        # Where nothing tells the big blind, no bet can be called too small.
        bets = [step.action.amount for step in self._steps if step.action.verb == "cbr"]
        min_bet = stakes["big blind"] or min([stakes["ante"], *bets]) or None
        return make_setup(
            self._heading.game, [seat.stack for seat in self._seats],
            (stakes["small blind"], stakes["big blind"]), self._heading.limit, antes, None,
            _STRADDLED_RULES if "straddle" in kinds else _RULES, posts, dead, min_bet, opener,
            boards=1 + self.double_board, bomb_pot="bomb pot" in kinds, rake=0, house_chips=0,
        )  # fmt: skip

    def _all_steps(self, own: Step | None, end: int) -> list[Step]:
        size, first = self._heading.game.hole_cards, self._heading.line
        places = range(len(self._seats))
        steps = [
            own
            if own and place == own.action.player
            else Step(Action("dh", place, cards=(UNSEEN,) * size), "the deal", first)
            for place in places
        ]
        folded = {step.action.player for step in self._steps if step.action.verb == "f"}
        live = [place for place in places if place not in folded]
        claims = {
            place: step
            for place, step in self.shows.items()
            if place in live and len(live) > 1 and len(step.action.cards) >= size
        }
        to_come = self._steps[self._bets_end :]
        steps += [*self._steps[: self._bets_end], *claims.values()]
        if self.run_twice:
            line = to_come[0].line if to_come else first
            steps.append(Step(Action("run", amount=2), "run it twice", line))
        steps += to_come
        # PokerNow does not record a muck.
        if len(live) > 1:
            steps += [Step(Action("muck", p), "a muck", end) for p in live if p not in claims]
        return steps + [step for place, step in self.shows.items() if place not in claims]
