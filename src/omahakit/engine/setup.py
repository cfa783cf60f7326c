"""Everything about a hand that is settled before the first card, checked once."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import index
from typing import Any, NamedTuple

from omahakit.amounts import MOST_CHIPS
from omahakit.cards.variants import Variant, get_variant
from omahakit.engine.actions import make
from omahakit.engine.rules import HouseRules
from omahakit.errors import OmahaError

LIMITS = ("pot", "fixed", "no")
# The usual kinds come first, since asking `Iterable` is slow.
_SEVERAL = (list, tuple, Iterable)


class Setup(NamedTuple):
    """The arguments of `Hand`, with every default filled in."""

    game: Variant
    stacks: tuple[int, ...]
    blinds: tuple[int, int]
    # One for each betting round.
    limit: tuple[str, ...]
    antes: tuple[int, ...]
    bets: tuple[int, int]
    rules: HouseRules
    posts: tuple[int, ...]
    dead: tuple[int, ...]
    min_bet: int
    opener: int
    boards: int
    bomb_pot: bool
    rake: int | tuple[int, ...]
    house_chips: int


def make_setup(
    game: str | Variant,
    stacks: Sequence[int],
    blinds: Sequence[int],
    limit: str | Sequence[str],
    antes: int | Sequence[int],
    bets: Sequence[int] | None,
    rules: str | HouseRules,
    posts: Sequence[int] | None,
    dead: Sequence[int] | None,
    min_bet: int | None,
    opener: int | None,
    boards: int,
    bomb_pot: bool,
    rake: int | Sequence[int],
    house_chips: int,
) -> Setup:
    variant = get_variant(game)
    rules = rules if isinstance(rules, HouseRules) else HouseRules.preset(rules)
    stacks = _amounts("stacks", stacks, least=1)
    count = len(stacks)
    if count < 2:
        raise OmahaError(f"a hand needs at least two players, not {count}")
    variant.check_players(count, chips("boards", boards, least=1))
    small, big = _amounts("blinds", blinds, 2)
    if small > big:
        raise OmahaError(f"the small blind of {small} is more than the big blind of {big}")
    nothing = (0,) * count
    if type(antes) is not int and isinstance(antes, _SEVERAL):
        antes = _amounts("antes", antes, count)
    else:
        antes = (chips("antes", antes),) * count
    if posts is not None:
        posts = _amounts("posts", posts, count)
    elif not bomb_pot:
        posts = (big, small) if count == 2 else (small, big, *nothing[2:])
    posts = posts or nothing
    if bomb_pot and any(posts):
        raise OmahaError("a bomb pot has antes and no blinds")
    if bets is not None:
        bets = _amounts("bets", bets, 2, least=1)
    if min_bet is None:
        min_bet = (max(antes) if bomb_pot else big) or (bets[0] if bets else max(antes))
        if not min_bet:
            raise OmahaError("a hand needs blinds, antes or a smallest bet")
    min_bet = chips("min_bet", min_bet, least=1)
    if opener is None:
        opener = _opener(posts, small, big)
    elif type(opener) is not int or opener not in range(count):
        raise OmahaError(f"the opener is a player from 0 to {count - 1}, not {opener!r}")
    several_rakes = type(rake) is not int and isinstance(rake, _SEVERAL)
    fields = (
        variant,
        stacks,
        (small, big),
        _limits(limit, variant, rules),
        antes,
        (bets[0], bets[1]) if bets else (min_bet, 2 * min_bet),
        rules,
        posts,
        nothing if dead is None else _amounts("dead", dead, count),
        min_bet,
        opener,
        boards,
        bomb_pot,
        _amounts("rake", rake) if several_rakes else chips("rake", rake),
        chips("house_chips", house_chips),
    )
    return make(Setup, fields)


@lru_cache(maxsize=256)
def blind_players(posts: tuple[int, ...], small: int, big: int) -> tuple[int | None, int | None]:
    """Who posted the small and the big blind, told apart from straddles and newcomers' posts."""
    order = (1, 0) if len(posts) == 2 else range(len(posts))
    first, second = posts[order[0]], posts[order[1]]
    # A blind may straddle or post more than is owed. Only at a fuller table can a big blind
    # on the first seat mean that the small blind is dead.
    if first and second and (not small < first <= big or (len(posts) == 2 and second >= big)):
        return order[0], order[1]
    posters = [player for player in order if 0 < posts[player] <= big]
    if not posters:
        return None, None
    if len(posters) == 1 or posts[posters[0]] > small:
        return None, posters[0]
    return posters[0], posters[1]


def chips(name: str, value: Any, least: int = 0) -> int:
    if type(value) is int and least <= value <= MOST_CHIPS:
        return value
    try:
        if isinstance(value, bool):
            raise TypeError
        amount = index(value)
    except TypeError:
        raise OmahaError(f"{name} must be a whole number, not {value!r}") from None
    if not least <= amount <= MOST_CHIPS:
        raise OmahaError(f"{name} must be from {least} to {MOST_CHIPS:,}, not {amount}")
    return amount


def _amounts(name: str, values: Any, count: int | None = None, least: int = 0) -> tuple[int, ...]:
    if not isinstance(values, _SEVERAL):
        raise OmahaError(f"{name} must be a list of amounts, not {values!r}")
    amounts = tuple(values)
    for amount in amounts:
        if type(amount) is not int or not least <= amount <= MOST_CHIPS:
            amounts = tuple([chips(name, each, least) for each in amounts])
            break
    if count is not None and len(amounts) != count:
        raise OmahaError(f"{name} needs {count} amounts, not {len(amounts)}")
    return amounts


def _limits(limit: str | Sequence[str], variant: Variant, rules: HouseRules) -> tuple[str, ...]:
    rounds = len(variant.streets)
    limits = tuple(limit) if isinstance(limit, list | tuple) else (str(limit),) * rounds
    if len(limits) != rounds:
        raise OmahaError(f"{variant.title} has {rounds} betting rounds, not {len(limits)}")
    for each in limits:
        if each not in LIMITS:
            raise OmahaError(f"the limit is 'pot', 'fixed' or 'no', not {each!r}")
    if rules.limits == "pot_and_fixed" and "no" in limits:
        raise OmahaError("these house rules offer pot-limit and fixed-limit only")
    return limits


@lru_cache(maxsize=256)
def _opener(posts: tuple[int, ...], small: int, big: int) -> int:
    largest = max(posts)
    if largest > big:
        last = max(player for player, post in enumerate(posts) if post == largest)
    else:
        big_blind = blind_players(posts, small, big)[1]
        last = -1 if big_blind is None else big_blind
    return (last + 1) % len(posts)
