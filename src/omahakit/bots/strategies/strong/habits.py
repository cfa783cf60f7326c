"""How a player has played: counts of what they did in each situation, and what that suggests."""

from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from omahakit.bots.bot import Bet

FOLD, CALL, SMALL, LARGE = range(4)
COLD = FOLD
PREFLOP, FLOP, TURN, RIVER = range(4)
# As parts of the pot: where a raise stops being small, and the three prices that are told apart.
LARGE_FROM = 0.62
_PRICES_FROM = (0.38, 0.75)
# How many decisions a first guess is worth, and how many make the counts half trusted.
_GUESS, _HALF_TRUSTED = 5, 10
# The rest of the time a player is taken to answer as well as they can, so no read is all-in.
_LEAST_TRUST, _MOST_TRUST = 0.25, 0.9
# What a hand's counts keep for each later hand, so that a change of gear is noticed.
_KEPT = 0.998

# The bets and raises of a round, as parts of the pot.
Sizes = tuple[float, ...]


class Situation(NamedTuple):
    street: int
    # The bets and raises so far in the round, up to three.
    raises: int
    # With a raise to answer, its size from 0 to 2. Without, 1 if the player closes the action
    # before the flop, or is checked to after it.
    price: int
    # Facing a reraise, what the player has put in: COLD for nothing, SMALL for a small bet, else
    # LARGE. These are defended very differently.
    stake: int
    players: int
    # Whether an earlier round after the flop had a bet.
    contested: bool


class Tendency(NamedTuple):
    # How often a player folds, checks or calls, raises small and raises large.
    rates: tuple[float, ...]
    # The share of weak hands in the small raises and in the large.
    bluffs: tuple[float, float]
    small_size: float
    # How far to rely on all this.
    trust: float


class Seen(NamedTuple):
    """One decision. `weak` is from 0 to 1, or None if the hand never came to light."""

    situation: Situation
    action: int
    size: float
    weak: float | None


class _Count(NamedTuple):
    done: tuple[float, ...] = (0.0,) * 4
    # What the usual player would have done in the same situations.
    usual: tuple[float, ...] = (0.0,) * 4
    # For small and large raises: those whose hand is known, and the weak among them.
    known: tuple[float, ...] = (0.0,) * 2
    weak: tuple[float, ...] = (0.0,) * 2
    small_sizes: tuple[float, ...] = (0.0,)


def street_of(betting_round: int, board_cards: int) -> int:
    return max(board_cards - 2, FLOP) if betting_round or board_cards > 2 else PREFLOP


def size_of(bet: Bet) -> float:
    """A raise, as a part of the pot after calling."""
    return (bet.chips - bet.call) / max(bet.pot + bet.call, 1)


def action_of(bet: Bet) -> int:
    if bet.kind == "raise":
        return SMALL if size_of(bet) < LARGE_FROM else LARGE
    return FOLD if bet.kind == "fold" else CALL


def situation(
    street: int, sizes: Sizes, late: bool, players: int, contested: bool, stake: int = COLD
) -> Situation:
    price = bisect(_PRICES_FROM, sizes[-1]) if sizes else int(late)
    stake = stake if len(sizes) > 1 else COLD
    players = min(players, 3 if street else 5)
    return Situation(street, min(len(sizes), 3), price, stake, players, contested)


def stake_of(player: int, bets: Iterable[Bet], betting_round: int) -> int:
    paid = [b for b in bets if b.player == player and b.round == betting_round and b.chips]
    return COLD if not paid else SMALL if action_of(paid[-1]) == SMALL else LARGE


def sizes_in(bets: Iterable[Bet], betting_round: int) -> Sizes:
    return tuple(size_of(b) for b in bets if b.round == betting_round and b.kind == "raise")


def situations(history: Sequence[Bet], players: int) -> Iterator[Situation]:
    """That in which each decision was made."""
    betting_round, late, contested, street = -1, False, False, PREFLOP
    sizes: Sizes = ()
    for at, bet in enumerate(history):
        if bet.round != betting_round:
            contested |= bool(street and sizes)
            betting_round, sizes, late = bet.round, (), False
            street = street_of(bet.round, bet.board_cards)
        stake = stake_of(bet.player, history[:at], bet.round) if len(sizes) > 1 else COLD
        yield situation(street, sizes, late if street else not bet.call, players, contested, stake)
        late, players = True, players - (bet.kind == "fold")
        if bet.kind == "raise":
            sizes += (size_of(bet),)


class Habits:
    """A value: equal habits give equal play, which lets solutions be kept."""

    def __init__(self, counts: dict[tuple[int, ...], _Count] | None = None) -> None:
        self._counts = counts or {}
        self._hash = hash(tuple(self._counts.items()))

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Habits) and self._counts == other._counts

    def after(self, decisions: Iterable[Seen], hands: int) -> "Habits":
        kept = _KEPT**hands
        counts = {
            group: [[kept * number for number in part] for part in count]
            for group, count in self._counts.items()
        }
        for where, action, size, weakness in decisions:
            for group in _groups(where):
                if group not in counts:
                    counts[group] = [list(part) for part in _Count()]
                done, usual, known, weak, small_sizes = counts[group]
                done[action] += 1
                for each, rate in enumerate(_usual(where)):
                    usual[each] += rate
                if weakness is not None:
                    known[action - SMALL] += 1
                    weak[action - SMALL] += weakness
                small_sizes[0] += size * (action == SMALL)
        return Habits({group: _Count(*map(tuple, parts)) for group, parts in counts.items()})

    def count(self, group: tuple[int, ...]) -> _Count:
        return self._counts.get(group, _Count())


STRANGER = Habits()


@lru_cache(maxsize=4096)
def tendency(habits: Habits, where: Situation) -> Tendency:
    """Each narrower group of situations corrects the guess that the wider one gave."""
    counts = [habits.count(group) for group in _groups(where)]
    rates = usual = _usual(where)
    for count in counts:
        if times := sum(count.done):
            leaning = [
                rate * (done + 1e-3) / (due + 1e-3)
                for rate, done, due in zip(usual, count.done, count.usual, strict=True)
            ]
            rates = tuple(
                (times * lean / sum(leaning) + _GUESS * rate) / (times + _GUESS)
                for lean, rate in zip(leaning, rates, strict=True)
            )
    # Who raises often must be bluffing often, and cheap bluffs are the commoner.
    loose = 0.1 + 0.6 * (rates[SMALL] + rates[LARGE]) ** 1.5 * (where.street != PREFLOP)
    bluffs, small_size = [loose + 0.12, loose], 0.5
    for count in counts:
        for size, (known, weak) in enumerate(zip(count.known, count.weak, strict=True)):
            bluffs[size] = (weak + _GUESS * bluffs[size]) / (known + _GUESS)
        small_size = (count.small_sizes[0] + small_size) / (count.done[SMALL] + 1)
    wide, near, same = (sum(count.done) for count in counts)
    evidence = same + min(near / 3, 12) + min(wide / 8, 6)
    trust = _LEAST_TRUST + (_MOST_TRUST - _LEAST_TRUST) * evidence / (evidence + _HALF_TRUSTED)
    return Tendency(rates, (bluffs[0], bluffs[1]), small_size, trust)


def _groups(where: Situation) -> tuple[tuple[int, ...], ...]:
    street, raises, price, stake, _, _ = where
    flopped = street != PREFLOP
    return (flopped, raises > 0, stake > COLD), (flopped, raises, price, stake), where


@lru_cache(maxsize=1024)
def _usual(where: Situation) -> tuple[float, ...]:
    """What a sensible stranger does."""
    street, raises, price, stake, players, _ = where
    crowd = players - 2
    if street == PREFLOP and not raises:
        raising = 0.28 / (1 + 0.4 * crowd) if price else (0.62, 0.4, 0.26, 0.17)[crowd]
        folding = 0.0 if price else 0.85 - raising
    elif not raises:
        raising, folding = (0.27, 0.42)[price] * (1 - 0.3 * crowd), 0.0
    else:
        if raises > 1 and stake == COLD:
            raising, odds = 0.025, 10.0
        elif street == PREFLOP:
            raising = (0.13 / (1 + 0.5 * crowd), 0.1, 0.25)[raises - 1]
            odds = (0.45 * (1 + 2 * crowd), 0.25, 0.12)[raises - 1]
        else:
            raising = (0.1, 0.11, 0.25)[raises - 1] / (1 + 0.3 * crowd)
            odds = (1.1, 0.9, 0.3)[raises - 1] * (1 + 0.5 * crowd)
        odds *= (0.3, 0.65, 1.0)[price] * (1.2 if stake == SMALL else 1)
        folding = odds / (1 + odds)
    return folding, 1 - folding - raising, 0.3 * raising, 0.7 * raising
