"""The chips of one hand: forced bets, whose turn it is, and what they may do. No cards."""

from collections.abc import Callable
from operator import add
from typing import NamedTuple

from omahakit.cards.variants import MOST_SEATS
from omahakit.engine.actions import make
from omahakit.engine.setup import Setup, blind_players
from omahakit.engine.site_rules import SiteRules
from omahakit.text import Message, say

_NOT_YET = -1
# Once round the table, by the number of players and the first of them.
CLOCKWISE = [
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
        "full_raise_to",
        "increment",
        "limit",
        "live",
        "open_up_to",
        "options",
        "paid",
        "pot",
        "price",
        "returned",
        "rules",
        "setup",
        "stacks",
        "uncalled",
        "unposted",
    )

    def __init__(self, setup: Setup) -> None:
        self.setup, self.rules = setup, setup.rules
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
        self.pot: int = setup.house_chips
        self._post()

        self.limit = setup.limit[0]
        self.capped = False
        # The total to call, the size of a full raise, and the total that it comes to.
        self.price = self.increment = self.full_raise_to = 0
        # The total of the last full bet or raise, and how many of them there have been.
        self.full_level = self.full_bets = 0
        # The price when each player last acted, which decides whether betting is open to them.
        self.acted_at = [_NOT_YET] * count
        # It is open at least to all who acted at this price or less, before the last full raise.
        self.open_up_to = _NOT_YET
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
        twin.full_raise_to, twin.open_up_to = self.full_raise_to, self.open_up_to
        twin.aggressor, twin.rules = self.aggressor, self.rules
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
        if amount > self.stacks[player]:
            amount = self.stacks[player]
        self.stacks[player] -= amount
        self.pot += amount
        return amount

    def open_round(self, number: int, big_bets: bool) -> None:
        setup, rules = self.setup, self.rules
        self.limit = setup.limit[number]
        by_round = self.limit == "fixed" or rules.smallest_bet == "by_round"
        self.increment = setup.bets[big_bets] if by_round else setup.min_bet
        self.capped = rules.capped == "all" or rules.capped == self.limit
        if rules.heads_up_cap != "holds" and len(self.live) == 2:
            self.capped = False
        self.price = self.full_level = self.full_bets = self.unposted = 0
        self.acted_at = [_NOT_YET] * len(self.stacks)
        self.aggressor, self.open_up_to = None, _NOT_YET
        if number == 0 and any(setup.posts):
            self._open_with_blinds()
        self._set_price(self.price)
        self._pass_turn(setup.opener if number == 0 else 0)
        if self.is_idle:
            self.close_round()

    def _open_with_blinds(self) -> None:
        setup, bets = self.setup, self.bets
        posts, (small, big), top = setup.posts, setup.blinds, max(bets)
        self.price = top if top > big else big
        self.full_level, self.full_bets = big, 1
        if top > big:
            whole = [bet for bet, post in zip(bets, posts, strict=True) if bet == post]
            self.full_level = max([big, *whole])
        if self.limit != "fixed":
            by_blind = isinstance(self.rules, SiteRules) and self.rules.over_straddle == "big_blind"
            self.increment = max(self.increment, big if by_blind else self.full_level)
        first, second = blind_players(posts, small, big)
        for blind, player in (small, first), (big, second):
            if player is None or bets[player] < blind:
                self.unposted += blind if player is None else blind - bets[player]
        # A blind that already covers every other stack has nothing to decide.
        if top >= min(self.stacks) and top >= sorted(map(add, self.stacks, bets))[-2]:
            self.acted_at[bets.index(top)] = self.price

    def _pass_turn(self, first: int) -> None:
        """Give the turn to the next player from `first` who has something to decide."""
        stacks, live = self.stacks, self.live
        if len(live) > 1:
            for player in CLOCKWISE[len(stacks)][first]:
                if player in live and stacks[player] and self.acted_at[player] < self.price:
                    self.options = self.options_for(player)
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
        stack = stacks[player]
        call = price - bets[player]
        for other in self.live:
            if stacks[other] + bets[other] > price and other != player:
                break
        else:
            # Nobody could answer a raise.
            may_raise = stack > call and self.rules.lone_raise != "refused"
            call = self._to_match(player) - bets[player]
            if not may_raise:
                return make(Options, (player, call if call < stack else stack, None, None))
        if stack <= call:
            return make(Options, (player, stack, None, None))
        is_open = self.acted_at[player] <= self.open_up_to or self.is_open_to(player)
        if not is_open or (self.capped and self.is_capped):
            return Options(player, call, None, None)
        least, most = self.full_raise_to, stack + bets[player]
        if self.rules.short_raise == "covering" and self.limit != "fixed":
            covers = max(stacks[p] + bets[p] for p in self.live if p != player)
            least = min(least, covers) if covers > price else least
        if most <= least:
            least = most
        elif self.limit == "pot":
            pot = self.pot_raise_to(player)
            if pot < most:
                most = pot if pot > least else least
        elif self.limit == "fixed":
            most = least
        return make(Options, (player, call, least, most))

    def _to_match(self, player: int) -> int:
        """Against all-ins alone, only their chips need matching."""
        bets, total = self.bets, 0
        for other in self.live:
            if self.stacks[other] and other != player:
                return self.price
            if bets[other] > total:
                total = bets[other]
        return total if total > bets[player] else bets[player]

    def pot_raise_to(self, player: int, percent: int = 100) -> int:
        """The total after calling and then raising by this much of the pot, legal or not."""
        return (
            self.price
            + (self.pot + self.unposted + self.price - self.bets[player]) * percent // 100
        )

    @property
    def is_capped(self) -> bool:
        return self.capped and self.full_bets > self.rules.cap

    def _set_price(self, price: int) -> None:
        self.price = price
        if self.limit != "fixed":
            self.full_raise_to = self._full_raise_over(price)
        else:
            to = self.full_level + self.increment
            # A short straddle can stand above the next step.
            self.full_raise_to = to if to > price else price + self.increment

    def _full_raise_over(self, price: int) -> int:
        if self.rules.smallest_raise == "double":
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
        if self.rules.heads_up_cap == "lifted" and len(self.live) == 2:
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
            before = self.full_level if self.limit == "fixed" else self.price
            if total >= self.full_raise_to or self._is_full(before, total):
                if total - before > self.increment and self.limit != "fixed":
                    self.increment = total - before
                self.open_up_to, self.full_level = before, total
                self.full_bets += 1
            self._set_price(total)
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
            self.paid = list(map(add, self.paid, bets))
            self.bets = [0] * len(bets)

    @property
    def can_continue(self) -> bool:
        """Whether two live players still have chips to bet."""
        count = 0
        for player in self.live:
            if self.stacks[player]:
                count += 1
        return count > 1
