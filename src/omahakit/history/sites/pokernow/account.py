"""What PokerNow's log and its JSON export have in common."""

from collections.abc import Iterable, Sequence

from omahakit.cards.card import Cards
from omahakit.engine.rules import HouseRules
from omahakit.engine.site_rules import amended
from omahakit.history.building.account import Account, Post
from omahakit.history.building.builder import build
from omahakit.history.building.showdown import arrange_showdown
from omahakit.history.building.tokens import PLACES
from omahakit.history.currencies import SOME_CURRENCY
from omahakit.history.record import Record

_RULES = HouseRules(short_raise="covering")
_STRADDLED_RULES = amended(_RULES, {"over_straddle": "big_blind"})
# Nothing marks a tournament but blinds that rise this much more often than they fall.
_RISES_OF_A_TOURNAMENT = 2


def is_tournament(blind_changes: Iterable[tuple[int, int]]) -> bool:
    rises = sum((after > before) - (after < before) for before, after in blind_changes)
    return rises >= _RISES_OF_A_TOURNAMENT


class PokerNowAccount(Account):
    def __init__(self, hand: str, line: int, in_cents: bool) -> None:
        super().__init__("PokerNow", hand, line)
        self.places = 2 if in_cents else 0
        self.chip: int = 10 ** (PLACES - self.places)
        # This round's totals, which is how PokerNow gives calls too.
        self._bets: dict[str, int] = {}

    def seat_all(self, seats: Sequence[tuple[int, str, str, int]]) -> list[str]:
        """Each seat, name, id and stack, from the button's left. Gives names that all differ."""
        names = [name for _, name, _, _ in seats]
        for seat, name, known_by, stack in seats:
            name = name if names.count(name) == 1 else f"{name} @ {known_by}"
            self.sit(seat, name, stack)
            self.ids[name] = known_by
        self.dealt_in.update(self.seats)
        self.first = next(iter(self.seats))
        return list(self.seats)

    def post(self, name: str, chips: int, kind: Post) -> None:
        super().post(name, chips, kind)
        if kind not in ("ante", "dead blind"):
            self._bets[name] = max(self._bets.get(name, 0), chips)

    def call_to(self, name: str, total: int) -> None:
        self.act("cc", name, total - self._bets.get(name, 0))
        self._bets[name] = total

    def raise_to(self, name: str, total: int) -> None:
        # A call is sometimes given as a raise to the same amount.
        if 0 < total <= max(self._bets.values(), default=0):
            self.call_to(name, total)
        else:
            self.act("cbr", name, total)
            self._bets[name] = total

    def deal(self, size: int, cards: Cards, board: int | None = None) -> None:
        super().deal(size, cards, board)
        self._bets = {}

    def record(self, small: int, big: int, rising: bool) -> Record:
        """With the table's blinds, 0 if unknown, and whether they rise as in a tournament."""
        full = self._in_full(small, big)
        self.posts = [(name, kind, full.get(kind, chips)) for name, kind, chips in self.posts]
        self.stakes = self.stakes._replace(
            small=full["small blind"],
            big=full["big blind"],
            currency=SOME_CURRENCY if self.places else None,
            tournament="PokerNow" if rising and not self.places else None,
        )
        if not full["big blind"]:
            # Where nothing tells the big blind, no bet can be called too small.
            bets = [event.amount for event in self.events if event.verb == "cbr"]
            self.min_bet = min([full["ante"], *bets])
        straddled = any(kind == "straddle" for _, kind, _ in self.posts)
        self.rules = _STRADDLED_RULES if straddled else _RULES
        # Every uncalled bet is logged, so that none is a figure to check too.
        self.returned.setdefault(next(iter(self.seats)), 0)
        arrange_showdown(self)
        return build(self)

    def _in_full(self, small: int, big: int) -> dict[str, int]:
        """The blinds and ante, though an all-in player posted less."""
        stakes = {"small blind": small, "big blind": big}
        left = {name: stack for name, (_, stack, _) in self.seats.items()}
        for name, kind, chips in self.posts:
            left[name] -= chips
            if kind in stakes:
                stakes[kind] = chips if left[name] > 0 else max(chips, stakes[kind])
        small, big = stakes.values()
        if all(kind != "small blind" for _, kind, _ in self.posts) and not 0 < small < big:
            small = big // (2 * self.chip) * self.chip
        antes = [chips for _, kind, chips in self.posts if kind == "ante"]
        return {"small blind": small, "big blind": max(big, small), "ante": max(antes, default=0)}
