"""Hands from ranges, as masks: `hands[source, deal]`. `layout` describes sources and their pool.

`state` is that of the random numbers. Work is counted in looks at a listed hand.
"""

from math import comb

import numpy as np

from omahakit.odds.kernels.arrays import on_stack
from omahakit.odds.kernels.bits import lowest_bit, next_random, signed
from omahakit.odds.kernels.layout import (
    BLOCK,
    CARDS,
    END,
    LENGTH,
    PLACE,
    PLANES,
    START,
    TOP,
    WEIGHT_SHIFT,
    Array,
)
from omahakit.odds.kernels.lean import lean_kernel

_CHOOSE = np.array([[comb(card, size) for card in range(53)] for size in range(7)])
_DRAW_COST, _DEALT_COST = 8, 64


@lean_kernel
def _next_below(state: int, limit: int) -> tuple[int, int]:
    """The next state and a number below `limit` (under 2**31), each exactly as likely."""
    while True:
        state, bits = next_random(state)
        scaled = (bits & 0xFFFFFFFF) * limit
        fraction = scaled & 0xFFFFFFFF
        if fraction >= limit or fraction >= (1 << 32) % limit:
            return state, scaled >> 32


@lean_kernel
def list_hands(weights: Array, size: int, gone: int, listed: Array) -> int:
    """List a range's hands that avoid `gone`. Gives their number, or -1 if they do not fit."""
    hand, count = (1 << size) - 1, 0
    for weight in weights:
        if weight and not hand & gone:
            if count == len(listed):
                return -1
            listed[count] = hand | signed(weight) << WEIGHT_SHIFT
            count += 1
        # Colex order is that of the masks, so this is the next number with as many bits.
        carried = hand + (hand & -hand)
        hand = carried | (hand ^ carried) >> 2 >> lowest_bit(hand)
    return count


@lean_kernel
def list_deals(hands: Array, weights: Array, sources: Array, pool: Array, first: int) -> int:
    """Try a choice of one hand from each source for each column, from choice number `first` on.

    Gives how many did not clash.
    """
    made = 0
    for number in range(first, first + len(weights)):
        used, weight, left = 0, 1.0, number
        for source in range(len(sources)):
            length = sources[source, LENGTH]
            hand = hands[source, made] = pool[sources[source, START] + left % length]
            left //= length
            weight *= 0 if hand & used else hand >> WEIGHT_SHIFT
            used |= hand & CARDS
        weights[made] = weight
        made += weight > 0
    return made


@lean_kernel
def _weight_in_bits(pool: Array, start: int, length: int, planes: int, index: int) -> int:
    words, level = (length + 63) >> 6, 0
    for plane in range(planes):
        level |= (pool[start + plane * words + (index >> 6)] >> (index & 63) & 1) << plane
    return signed(pool[start + planes * words + level])


@lean_kernel
def _hand_at(index: int, size: int) -> int:
    """The mask of the hand with this colex index."""
    hand, card = 0, 51
    for held in range(size, 0, -1):
        while _CHOOSE[held, card] > index:
            card -= 1
        index -= _CHOOSE[held, card]
        hand |= 1 << card
    return hand


@lean_kernel
def draw_hands(
    hands: Array, used: Array, sources: Array, pool: Array, gone: int, budget: int, state: int
) -> tuple[int, int, int]:
    """Deals of equal weight. Gives the state, how many the `budget` allowed, and their cost.

    Each range draws alone, and a clash drops the whole deal: to redraw only the later hand would
    favour the earlier. `used` is room for a block of deals, which each range draws for in turn.
    """
    columns = on_stack(1, BLOCK)[0]
    made = cost = 0
    while made < hands.shape[1] and cost < budget:
        alive = BLOCK if made + BLOCK < hands.shape[1] else hands.shape[1] - made
        for deal in range(alive):
            columns[deal], used[deal] = deal, gone
        for source in range(len(sources)):
            start, length = sources[source, START], sources[source, LENGTH]
            planes, top = sources[source, PLANES], sources[source, TOP]
            drawn = hands[source, made:]
            is_plain = top == 1 and not planes
            for deal in range(alive if is_plain else 0):
                state, index = _next_below(state, length)
                drawn[columns[deal]] = pool[start + index] & CARDS
                cost += _DRAW_COST
            for deal in range(0 if is_plain else alive):
                hand = index = own = needed = 0
                while own <= needed:
                    cost += _DRAW_COST
                    state, index = _next_below(state, length)
                    if planes:
                        own = _weight_in_bits(pool, start, length, planes, index)
                    else:
                        hand = pool[start + index]
                        own = hand >> WEIGHT_SHIFT
                    if top > 1 and own:
                        state, needed = _next_below(state, top)
                if planes:
                    hand = _hand_at(index, sources[source, END] - sources[source, PLACE])
                    cost += _DEALT_COST
                drawn[columns[deal]] = hand & CARDS
            kept = 0
            for deal in range(alive):
                column, before = columns[deal], used[deal]
                hand = drawn[column]
                columns[kept], used[kept] = column, before | hand
                kept += not before & hand
            alive = kept
        for source in range(len(sources)):
            for deal in range(alive):
                hands[source, made + deal] = hands[source, made + columns[deal]]
        made += alive
    return state, made, cost


@lean_kernel
def choose_hands(
    hands: Array,
    weights: Array,
    sources: Array,
    pool: Array,
    gone: int,
    window: int,
    budget: int,
    state: int,
) -> tuple[int, int, int]:
    """As `draw_hands`, where clashes are the rule.

    Each range in turn chooses among the hands that fit in a random window of its own, and the deal
    counts in proportion to how much there was to choose from (Rosenbluth's weights).
    """
    deck = on_stack(1, 64)[0]
    made = cost = 0
    while made < len(weights) and cost < budget:
        used, weight = gone, 1.0
        for source in range(len(sources)):
            start, length = sources[source, START], sources[source, LENGTH]
            planes, size = sources[source, PLANES], sources[source, END] - sources[source, PLACE]
            hand = choices = 0
            if planes:
                left = 0
                for card in range(52):
                    deck[left] = card
                    left += ~used >> card & 1
                for _ in range(window // 4):
                    cost += _DEALT_COST
                    tried = index = 0
                    for held in range(size):
                        state, other = _next_below(state, left - held)
                        deck[held], deck[held + other] = deck[held + other], deck[held]
                        tried |= 1 << signed(deck[held])
                    cards = tried
                    for held in range(1, size + 1):
                        index += _CHOOSE[held, lowest_bit(cards)]
                        cards &= cards - 1
                    own = _weight_in_bits(pool, start, length, planes, index)
                    if own:
                        choices += own
                        state, chosen = _next_below(state, choices)
                        hand = tried if chosen < own else hand
            else:
                # A window runs round the end of the list, so that every hand is in as many.
                state, index = _next_below(state, length)
                looks = min(window, length)
                cost += _DRAW_COST + looks
                for look in range(index, index + looks):
                    hand = pool[start + (look if look < length else look - length)]
                    choices += 0 if hand & used else hand >> WEIGHT_SHIFT
                if choices:
                    state, chosen = _next_below(state, choices)
                    while chosen >= 0:
                        hand = pool[start + index]
                        chosen -= 0 if hand & used else hand >> WEIGHT_SHIFT
                        index = index + 1 if index + 1 < length else 0
            weight *= choices
            if not choices:
                break
            hands[source, made] = hand
            used |= hand & CARDS
        weights[made] = weight
        made += weight > 0
    return state, made, cost
