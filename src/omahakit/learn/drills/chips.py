"""The drills in counting chips."""

from random import Random

from omahakit.cards.card import DECK
from omahakit.cards.variants import Variant
from omahakit.engine.open_hand import OpenHand
from omahakit.learn.drills.cards import fools, textures
from omahakit.learn.drills.dealing import deal, search, sets_trap
from omahakit.learn.questions import chips
from omahakit.learn.shapes import Exercise

_BLINDS = ((1, 2), (5, 10), (2, 5), (10, 20), (25, 50))
_DEEP = 10**9
# However three or four hands tie for a half, these leave no odd chip.
_STACKS = range(120, 1201, 120)


def pot_raise(game: Variant, level: int, rng: Random) -> Exercise:
    def is_wanted(hand: OpenHand) -> bool:
        assert hand.options
        has_chips_in = hand.bets[hand.options.player] > 0
        others = sum(map(bool, hand.bets)) - has_chips_in
        if level == 1:
            return not has_chips_in and others <= 2
        return has_chips_in and others >= 2 if level == 3 else has_chips_in or others >= 2

    return chips.pot_raise(search(lambda: _facing_a_bet(game, level, rng), is_wanted), rng)


def _facing_a_bet(game: Variant, level: int, rng: Random) -> OpenHand:
    blinds = rng.choice(_BLINDS[: level + 1])
    hand = OpenHand(game, [_DEEP] * rng.randint(3, 3 + level), blinds)
    hand.deal(DECK)
    if rng.random() < 0.6:
        _bet(hand, rng)
        while not hand.dealing.street:
            hand.call()
        _bet(hand, rng)
    for _ in range(rng.randint(0, 2 * level - 1)):
        after = hand.copy()
        _bet(after, rng) if rng.random() < 0.35 else after.call()
        if after.options and after.options.call:
            hand = after
    return hand


def _bet(hand: OpenHand, rng: Random) -> None:
    assert hand.options and hand.options.min_raise_to and hand.options.max_raise_to
    least, most = hand.options.min_raise_to, hand.options.max_raise_to
    step = hand.setup.blinds[1]
    hand.raise_to(max(least, round(most * rng.uniform(0.5, 1)) // step * step))


def side_pots(game: Variant, level: int, rng: Random) -> Exercise:
    players, is_trap = 4 if level == 3 else 3, sets_trap(rng)
    stacks = rng.sample(_STACKS, players)
    if level == 1:
        stacks[stacks.index(sorted(stacks)[1])] = max(stacks)

    def play() -> tuple[OpenHand, bool]:
        dealt = deal(game, players, rng, textures(game, level))
        return chips.all_in(game, *dealt, stacks), fools(game, dealt)

    def is_wanted(played: tuple[OpenHand, bool]) -> bool:
        hand, is_misread = played
        # Side pots matter only when the shortest stack wins something.
        short_wins = hand.stacks[stacks.index(min(stacks))] > 0
        return not is_trap or (short_wins and (is_misread or level == 1))

    hand, _ = search(play, is_wanted, 60)
    asked = rng.choice([player for player, stack in enumerate(hand.stacks) if stack])
    return chips.side_pots(hand, asked, rng)
