"""The drills in odds. NumPy is loaded only when one is dealt."""

from random import Random

from omahakit.cards.ranking import Category, category_of
from omahakit.cards.variants import Variant
from omahakit.learn.drills.dealing import Deal, connected, deal, search, sets_trap, suited
from omahakit.learn.reading_cards import any_five, share_of, value_of, winners_of
from omahakit.learn.shapes import Exercise

_WET = (suited(2), connected(2), connected(3))
_POINTS_APART = {1: 20, 2: 13, 3: 8}
# How far the equity is from the price.
_MARGINS = {1: (0.12, 1.0), 2: (0.06, 0.15), 3: (0.02, 0.07)}
_BET_PERCENTS = (25, 35, 50, 65, 75, 100)
_LIVE = 0.05


def _race(game: Variant, size: int, rng: Random) -> tuple[Deal, float]:
    """A good made hand, second, against one that is behind it but has a chance."""
    from omahakit.odds.equity import known_equities

    while True:
        dealt = deal(game, 2, rng, _WET, size)
        dealt.holes.sort(key=lambda hole: value_of(game, hole, dealt.board))
        if category_of(value_of(game, dealt.holes[1], dealt.board)) >= Category.TWO_PAIR:
            equity = known_equities(game, *dealt)[0]
            if _LIVE < equity < 1 - _LIVE:
                return dealt, equity


def guess_equity(game: Variant, level: int, rng: Random) -> Exercise:
    from omahakit.learn.questions import chances

    is_trap, size = sets_trap(rng), 4 if level == 1 else 3
    # In hold'em, two pair or better is seldom in much danger.
    least = rng.uniform(0.25, 0.55 if size == 3 else 0.4) if is_trap else 0
    (holes, board), _ = search(lambda: _race(game, size, rng), lambda race: race[1] > least, 60)
    rng.shuffle(holes)
    return chances.guess_equity(game, holes, board, _POINTS_APART[level], rng)


def call_or_fold(game: Variant, level: int, rng: Random) -> Exercise:
    from omahakit.learn.questions import chances

    should_call, is_trap = rng.random() < 0.5, sets_trap(rng)
    size = 4 if level == 1 else rng.choice((3, 4))
    (least, most), before = _MARGINS[level], 20 * rng.randint(2, 20)

    def priced() -> tuple[Deal, float, int, float]:
        while True:
            dealt, equity = _race(game, size, rng)
            bet = before * rng.choice(_BET_PERCENTS) // 100
            edge = equity - bet / (before + 2 * bet)
            if abs(edge) >= _MARGINS[3][0]:
                return dealt, equity, bet, edge

    def is_wanted(spot: tuple[Deal, float, int, float]) -> bool:
        dealt, equity, _, edge = spot
        if (edge > 0) != should_call or not least <= abs(edge) <= most:
            return False
        if should_call or not is_trap:
            return True
        # A fold tempts when the hand seems to lead already, or to have outs enough.
        loose = any_five(game)
        shares = chances.next_shares(loose, *dealt).values()
        seeming = max(share_of(winners_of(loose, *dealt), 0), sum(shares) / len(shares))
        return seeming > equity - edge

    (holes, board), equity, bet, _ = search(priced, is_wanted)
    names = chances.you_and_opponent()
    return chances.call_or_fold(
        game, holes, [board], names, pot=before + bet, call=bet, equity=equity
    )
