"""The chips of one hand: forced bets, whose turn it is, and what they may do. No cards."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from omahakit.cards.variants import MOST_SEATS
from omahakit.engine.setup import Setup, blind_players
from omahakit.engine.site_rules import SiteRules
from omahakit.text import Message, say

_NOT_YET = -1
# Once round the table, by the number of players and the first of them.
_CLOCKWISE = [
    [(*range(first, count), *range(first)) for first in range(count + 1)]
    for count in range(MOST_SEATS + 1)
]


class Options(NamedTuple):
    """What a player may do, beside folding."""

    player: int
    # Chips to add; 0 is a check.
    call: int
    # Totals for this round; both None when the player may not bet or raise.
    min_raise_to: int | None
    max_raise_to: int | None


# Twice as quick as calling the class, for the options that most turns have.
_options = partial(tuple.__new__, Options)


class Betting:
    """Takes the actions that `options` offers; the caller checks them."""

    __slots__ = (
        "acted_at",
        "aggressor",
        "bets",
        "capped",
        "dead",
        "folds",
        "full_bets",
        "full_level",
        "increment",
        "limit",
        "live",
        "options",
        "paid",
        "pot",
        "price",
        "returned",
        "setup",
        "stacks",
        "uncalled",
        "unposted",
    )

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        count = len(setup.stacks)
        self.stacks = list(setup.stacks)
        # This round's chips, earlier rounds' (which make side pots), and those of nobody's.
        self.bets = [0] * count
        self.paid = [0] * count
        self.dead = setup.house_chips
        self.live = list(range(count))
        self.folds: list[int] = []
        # (player, chips) given back uncalled when the last round ended, and totals for the hand.
        self.returned: tuple[int, int] | None = None
        self.uncalled = [0] * count
        self.options: Options | None = None
        self.aggressor: int | None = None
        self._post()
        self.pot: int = sum(self.bets) + sum(self.paid) + self.dead

        self.limit = setup.limit[0]
        self.capped = False
        # The total to call, and the size of a full raise.
        self.price = self.increment = 0
        # The total of the last full bet or raise, and how many of them there have been.
        self.full_level = self.full_bets = 0
        # The price when each player last acted, which decides whether betting is open to them.
        self.acted_at = [_NOT_YET] * count
        # What the blinds lack of being whole. The first round's pot limit counts it.
        self.unposted = 0

    def copy(self) -> "Betting":
        twin = object.__new__(Betting)
        twin.setup, twin.limit, twin.capped = self.setup, self.limit, self.capped
        twin.stacks, twin.bets, twin.paid = self.stacks[:], self.bets[:], self.paid[:]
        twin.live, twin.folds, twin.acted_at = self.live[:], self.folds[:], self.acted_at[:]
        twin.pot, twin.dead, twin.unposted = self.pot, self.dead, self.unposted
        twin.price, twin.increment, twin.options = self.price, self.increment, self.options
        twin.full_level, twin.full_bets = self.full_level, self.full_bets
        twin.returned, twin.uncalled = self.returned, self.uncalled[:]
        twin.aggressor = self.aggressor
        return twin

    def _post(self) -> None:
        setup, stacks = self.setup, self.stacks
        if not any(setup.antes) and not any(setup.dead):
            for player, post in enumerate(setup.posts):
                if post:
                    self.bets[player] = self._take(player, post)
            return
        # The ante that all pay comes before the blind. One player's ante for the table comes after.
        affordable = [ante for ante, stack in zip(setup.antes, stacks, strict=True) if stack > ante]
        common = min(affordable, default=max(setup.antes)) if all(setup.antes) else 0
        for player, ante in enumerate(setup.antes):
            shared = self._take(player, min(ante, common))
            if setup.rules.short_ante == "matched":
                self.paid[player] = shared
            else:
                self.dead += shared
            self.bets[player] = self._take(player, setup.posts[player])
            self.dead += self._take(player, max(ante - common, 0) + setup.dead[player])

    def _take(self, player: int, amount: int) -> int:
        amount = min(amount, self.stacks[player])
        self.stacks[player] -= amount
        return amount

    def open_round(self, number: int, big_bets: bool) -> None:
        setup, rules = self.setup, self.setup.rules
        self.limit = setup.limit[number]
        by_round = self.limit == "fixed" or rules.smallest_bet == "by_round"
        self.increment = setup.bets[big_bets] if by_round else setup.min_bet
        self.capped = rules.capped == "all" or rules.capped == self.limit
        if rules.heads_up_cap != "holds" and len(self.live) == 2:
            self.capped = False
        self.price = self.full_level = self.full_bets = self.unposted = 0
        self.acted_at = [_NOT_YET] * len(self.stacks)
        self.aggressor = None
        if number == 0 and any(setup.posts):
            self._open_with_blinds()
        self._pass_turn(setup.opener if number == 0 else 0, opening=True)

    def _open_with_blinds(self) -> None:
        setup, bets = self.setup, self.bets
        small, big = setup.blinds
        self.price = max(big, *bets)
        whole = [bet for bet, post in zip(bets, setup.posts, strict=True) if bet == post]
        self.full_level = max([big, *whole])
        self.full_bets = 1
        by_blind = isinstance(setup.rules, SiteRules) and setup.rules.over_straddle == "big_blind"
        if self.limit != "fixed":
            self.increment = max(self.increment, big if by_blind else self.full_level)
        for blind, player in zip(setup.blinds, blind_players(setup.posts, small, big), strict=True):
            self.unposted += blind if player is None else max(blind - bets[player], 0)
        # A blind that already covers every other stack has nothing to decide.
        top = max(bets)
        if top >= sorted(map(int.__add__, self.stacks, bets))[-2]:
            self.acted_at[bets.index(top)] = self.price

    def _pass_turn(self, first: int, opening: bool = False) -> None:
        """Give the turn to the next player from `first` who has something to decide."""
        stacks, live, acted_at, price = self.stacks, self.live, self.acted_at, self.price
        if len(live) > 1:
            for player in _CLOCKWISE[len(stacks)][first]:
                if acted_at[player] < price and stacks[player] and player in live:
                    self.options = self.options_for(player)
                    if not (opening and self.is_idle):
                        return
        self.close_round()

    def close_round(self) -> None:
        self.options = None
        self.collect()

    @property
    def is_idle(self) -> bool:
        """Whether the player to act owes nothing and has nobody left to bet against."""
        options = self.options
        if options is None or options.call:
            return False
        for other in self.live:  # noqa: SIM110, as every action asks this several times
            if other != options.player and self.stacks[other]:
                return False
        return True

    def options_for(self, player: int) -> Options:
        stacks, bets, price = self.stacks, self.bets, self.price
        stack, bet = stacks[player], bets[player]
        for other in self.live:
            if other != player and stacks[other] + bets[other] > price:
                break
        else:
            # Nobody could answer a raise. Against all-ins alone, only their chips need matching.
            others = [other for other in self.live if other != player]
            if not any(stacks[other] for other in others):
                price = max([bet] + [bets[other] for other in others])
            if self.setup.rules.lone_raise == "refused" or stack + bet <= self.price:
                return Options(player, min(price - bet, stack), None, None)
        call = price - bet
        if stack <= call:
            return Options(player, stack, None, None)
        if (self.capped and self.is_capped) or not self.is_open_to(player):
            return Options(player, call, None, None)
        all_in = stack + bet
        least = self.full_raise_to if self.limit == "fixed" else self._full_raise_over(self.price)
        if self.setup.rules.short_raise == "covering" and self.limit != "fixed":
            covers = max(stacks[p] + bets[p] for p in self.live if p != player)
            least = min(least, covers) if covers > self.price else least
        if all_in <= least:
            return Options(player, call, all_in, all_in)
        most = self.pot_raise_to(player) if self.limit == "pot" else all_in
        if most < least or self.limit == "fixed":
            return Options(player, call, least, least)
        return _options((player, call, least, most if most < all_in else all_in))

    def pot_raise_to(self, player: int, percent: int = 100) -> int:
        """The total after calling and then raising by this much of the pot, legal or not."""
        return (
            self.price
            + (self.pot + self.unposted + self.price - self.bets[player]) * percent // 100
        )

    @property
    def is_capped(self) -> bool:
        return self.capped and self.full_bets > self.setup.rules.cap

    @property
    def full_raise_to(self) -> int:
        if self.limit == "fixed":
            to = self.full_level + self.increment
            # A short straddle can stand above the next step.
            return to if to > self.price else self.price + self.increment
        return self._full_raise_over(self.price)

    def _full_raise_over(self, price: int) -> int:
        if self.setup.rules.smallest_raise == "double":
            return max(2 * price, self.increment)
        return price + self.increment

    def _is_full(self, before: int, after: int) -> bool:
        if self.limit == "fixed":
            return 2 * (after - before) >= self.increment
        return after >= self._full_raise_over(before)

    def is_open_to(self, player: int) -> bool:
        """Short all-ins reopen the betting only when they add up to a full raise."""
        before = self.acted_at[player]
        return before == _NOT_YET or self._is_full(before, self.price)

    def why_no_raise(self, player: int) -> Message:
        if self.stacks[player] + self.bets[player] <= self.price:
            return say("no_raise.too_short")
        if self.is_capped:
            return say("no_raise.capped")
        if not self.is_open_to(player):
            return say("no_raise.not_reopened")
        return say("no_raise.nobody_can_answer")

    def describe_turn(self, written: Callable[[int], str] = str) -> str:
        assert self.options is not None
        player, call, least, most = self.options
        passive = f"call {written(call)}" if call else "check"
        if least is None or most is None:
            return f"p{player + 1} may fold or {passive}"
        verb = "raise to" if self.price else "bet"
        size = written(least) if least == most else f"between {written(least)} and {written(most)}"
        return f"p{player + 1} may fold, {passive}, or {verb} {size}"

    def fold(self, player: int) -> None:
        self.live.remove(player)
        self.folds.append(player)
        if self.setup.rules.heads_up_cap == "lifted" and len(self.live) == 2:
            self.capped = self.is_capped
        self._pass_turn(player + 1)

    def forfeit(self, player: int) -> None:
        """Fold an all-in player, who has no turn to do it in."""
        self.live.remove(player)
        self.folds.append(player)
        if self.options:
            self._pass_turn(self.options.player)

    def put_in(self, player: int, amount: int) -> None:
        """A check, call, bet or raise that adds `amount`."""
        self.stacks[player] -= amount
        self.pot += amount
        total = self.bets[player] = self.bets[player] + amount
        if total > self.price:
            fixed = self.limit == "fixed"
            if self._is_full(self.full_level if fixed else self.price, total):
                if not fixed and total - self.price > self.increment:
                    self.increment = total - self.price
                self.full_level = total
                self.full_bets += 1
            self.price = total
            self.aggressor = player
        self.acted_at[player] = self.price
        self._pass_turn(player + 1)

    def collect(self) -> None:
        """Return any uncalled bet, and pull the rest into the middle."""
        bets = self.bets
        self.returned = None
        if any(bets):
            *_, second, top = sorted(bets)
            if top > second:
                player = bets.index(top)
                self.returned = (player, top - second)
                self.stacks[player] += top - second
                self.uncalled[player] += top - second
                self.pot -= top - second
                bets[player] = second
            self.paid = list(map(int.__add__, self.paid, bets))
            self.bets = [0] * len(bets)

    @property
    def can_continue(self) -> bool:
        """Whether two live players still have chips to bet."""
        return len([player for player in self.live if self.stacks[player]]) > 1
