"""The drills in reading cards."""

from random import Random

from omahakit.cards.card import Cards
from omahakit.cards.ranking import Category, category_of
from omahakit.cards.variants import Variant
from omahakit.learn.drills.dealing import (
    Deal,
    Texture,
    connected,
    deal,
    low_cards,
    paired,
    plain,
    search,
    sets_trap,
    suited,
)
from omahakit.learn.questions import draws, nuts, own_hand, showdowns
from omahakit.learn.reading_cards import any_five, is_misread, paid, value_of, winners_of
from omahakit.learn.shapes import Exercise
from omahakit.odds.rivals import without

_PLAINEST = (suited(4), suited(4), connected(4))
_TRICKY = (suited(4), suited(5), connected(4), connected(5), paired(2), paired(2, 2), paired(3))
_SUBTLE = (suited(3), connected(3), connected(4), paired(2), paired(2, 2), paired(3), paired(3, 2))
_OFFERED = {1: 6, 2: 8, 3: 10}
# Where three cards may play, ten would give 165 answers to explain.
_MOST_OFFERED_FOR_THREE = 7


def textures(game: Variant, level: int) -> list[Texture]:
    lows = [low_cards(3), low_cards(4)] * (level - 1) if game.low else []
    return [*(_PLAINEST, _TRICKY, _SUBTLE)[level - 1], *lows]


def fools(game: Variant, dealt: Deal) -> bool:
    """Whether playing any five cards would pay other hands."""
    return paid(winners_of(game, *dealt)) != paid(winners_of(any_five(game), *dealt))


def who_wins(game: Variant, level: int, rng: Random) -> Exercise:
    is_trap, players = sets_trap(rng), 3 if level == 3 else 2
    dealt = search(
        lambda: deal(game, players, rng, textures(game, level)),
        lambda dealt: fools(game, dealt) == is_trap,
    )
    return showdowns.who_wins(game, *dealt)


def name_hand(game: Variant, level: int, rng: Random) -> Exercise:
    is_trap = sets_trap(rng)

    def is_wanted(dealt: Deal) -> bool:
        (hole,), board = dealt
        if is_trap:
            return is_misread(game, hole, board)
        is_made = category_of(value_of(game, hole, board)) >= Category.STRAIGHT
        return is_made and not is_misread(game, hole, board)

    (hole,), board = search(lambda: deal(game, 1, rng, textures(game, level)), is_wanted)
    return own_hand.name_hand(game, hole, board, rng)


def read_low(game: Variant, level: int, rng: Random) -> Exercise:
    is_trap, has_low = sets_trap(rng), rng.random() < 0.6
    boards = [[low_cards(2), low_cards(3)], [low_cards(3), low_cards(4)], [low_cards(4)]][level - 1]

    def some_low() -> Deal:
        # Without a low among all the cards, there would be only one answer to give.
        while True:
            dealt = deal(game, 1, rng, boards)
            if value_of(any_five(game), dealt.holes[0], dealt.board, low=True):
                return dealt

    def is_wanted(dealt: Deal) -> bool:
        (hole,), board = dealt
        if not is_trap:
            return not is_misread(game, hole, board, low=True)
        is_paired = not {card >> 2 for card in hole}.isdisjoint(card >> 2 for card in board)
        return (
            is_misread(game, hole, board, low=True)
            and bool(value_of(game, hole, board, low=True)) == has_low
            and (is_paired or level < 3)
        )

    (hole,), board = search(some_low, is_wanted)
    return own_hand.name_hand(game, hole, board, rng, low=True)


def find_nuts(game: Variant, level: int, rng: Random) -> Exercise:
    boards = [
        (plain, suited(3), connected(3)),
        (suited(4), connected(3), connected(4), paired(2)),
        (suited(4), suited(5), connected(4), connected(5), paired(2, 2), paired(3)),
    ][level - 1]
    board = deal(game, 0, rng, boards, rng.choice((3, 4)) if level == 1 else 5).board
    # Where the suit does not matter, the examples would otherwise all be spades.
    deck = sorted(without(board), key=lambda card: (card >> 2, rng.random()))
    ladder = nuts.best_holdings(game, board, deck)
    # Beside the nuts lie the best of each lesser kind of hand, and then the next best hands.
    tops: dict[Category, Cards] = {}
    for holding in ladder:
        tops.setdefault(category_of(holding.value), holding.cards)
    tempting = [*[*tops.values()][:3], *(holding.cards for holding in ladder), without(board)]
    cards = [*dict.fromkeys(card for cards in tempting for card in cards)]
    count = min(_OFFERED[level], _MOST_OFFERED_FOR_THREE) if 3 in game.plays else _OFFERED[level]
    return nuts.find_nuts(game, board, tuple(sorted(cards[:count], reverse=True)))


def count_outs(game: Variant, level: int, rng: Random) -> Exercise:
    goals: tuple[draws.Goal, ...] = ("straight", "straight_or_flush", "nut_straight")
    # Where three cards may play, a straight is hardly ever the nuts.
    hardest = goals[1:2] if 3 in game.plays else goals[1:]
    goal = rng.choice((goals[:1], goals[:2], hardest)[level - 1])
    wants_flush = goal == "straight_or_flush"
    # Otherwise a small draw that seems larger, as most do.
    wants_wrap = goal == "nut_straight" or rng.random() < 0.6
    size = 3 if level == 1 else rng.choice((3, 4))

    def a_draw() -> tuple[Deal, set[int], set[int]]:
        """Nothing better than the goal is in sight, so that there is one way to count."""
        while True:
            dealt = deal(game, 1, rng, (connected(2), connected(3)), size)
            (hole,), board = dealt
            suits = [card & 3 for card in board]
            if (
                len({card >> 2 for card in board}) == size
                and (wants_flush or max(map(suits.count, suits)) < 3)
                and category_of(value_of(game, hole, board)) < Category.TWO_PAIR
            ):
                straight, flush = draws.drawing_cards(game, hole, board)
                if wants_flush or not flush:
                    return dealt, straight, flush

    def is_wanted(drawn: tuple[Deal, set[int], set[int]]) -> bool:
        ((hole,), board), straight, flush = drawn
        if wants_flush:
            return bool(straight and flush)
        if wants_wrap:
            return len({card >> 2 for card in straight}) > 2
        return bool(straight) and draws.drawing_cards(any_five(game), hole, board)[0] != straight

    ((hole,), board), _, _ = search(a_draw, is_wanted)
    return draws.count_outs(game, hole, board, goal, rng)
