"""Random deals. A deal is a row of cards: each hand in turn, spare cards, and the board last.

A set of cards is a mask with a bit for each. `slots` lists the places of a row that are dealt from
the deck, and `state` is that of the random numbers.
"""

from math import comb

import numpy as np

from omahakit.odds.kernels.bits import lowest_bit, next_below, next_random, signed, unsigned
from omahakit.odds.kernels.compiler import kernel
from omahakit.odds.kernels.layout import Array

ROW = 64
WEIGHT_SHIFT = 52
CARDS = (1 << WEIGHT_SHIFT) - 1

# A source of cards is a stretch of the pool. With no PLANES it lists LENGTH masks, each below its
# weight. A range too wide to list has planes of a bit for each of LENGTH hands, in colex order.
# A hand's bits number its weight in a list that follows them. TOP is the largest weight, and PLACE
# is where the cards go in a row.
START, LENGTH, PLANES, TOP, PLACE = range(5)

_CHOOSE = np.array([[comb(card, size) for card in range(53)] for size in range(7)])
# Six bits are left free above a fraction, so that it can be multiplied by the size of the deck.
_FRACTION_BITS = np.uint64(58)
_FRACTION = np.uint64((1 << 58) - 1)
_CARDS_A_NUMBER = 8
# What a try costs, in looks at a listed hand.
_DRAW_COST, _DEALT_COST = 8, 64


@kernel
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


@kernel
def shuffle(rows: Array, slots: Array, due: int, state: int) -> int:
    """Deal the first `due` slots of each row from all its slots, which hold the deck.

    Several cards are read off one random fraction. It is drawn again if it lies in the remainder
    that the number of their arrangements leaves, so that there is no bias.
    """
    fractions = np.empty(len(rows), np.uint64)
    for first in range(0, due, _CARDS_A_NUMBER):
        last = min(first + _CARDS_A_NUMBER, due)
        arrangements = unsigned(1)
        for place in range(first, last):
            arrangements *= unsigned(len(slots) - place)
        remainder = (_FRACTION + unsigned(1)) % arrangements
        for row in range(len(rows)):
            while True:
                state, bits = next_random(state)
                fractions[row] = unsigned(bits) & _FRACTION
                if fractions[row] * arrangements & _FRACTION >= remainder:
                    break
        # Across the rows, so that no swap waits for the one before it.
        for place in range(first, last):
            here, left = slots[place], unsigned(len(slots) - place)
            for row in range(len(rows)):
                scaled = fractions[row] * left
                fractions[row] = scaled & _FRACTION
                there = slots[unsigned(place) + (scaled >> _FRACTION_BITS)]
                rows[row, here], rows[row, there] = rows[row, there], rows[row, here]
    return state


@kernel
def deal_ranges(
    rows: Array,
    weights: Array,
    slots: Array,
    sources: Array,
    pool: Array,
    size: int,
    gone: int,
    window: int,
    budget: int,
    state: int,
) -> tuple[int, int, int]:
    """Deal each range a hand, and then the slots. Gives the state, the rows made and their cost.

    With no `window` each range draws alone, and a clash starts the whole deal again: to redraw only
    the later hand would favour the earlier. Where clashes are the rule, each range in turn chooses
    among the hands that fit in a random window of its own, and the deal counts in proportion to
    how much there was to choose from (Rosenbluth's weights).
    """
    deck = np.empty(ROW, np.uint8)
    made = cost = 0
    while made < len(rows) and cost < budget:
        used, weight = gone, 1.0
        for source in range(len(sources)):
            start, length = sources[source, START], sources[source, LENGTH]
            planes, top = sources[source, PLANES], sources[source, TOP]
            words = (length + 63) >> 6
            hand = choices = 0
            if not window:
                while not hand:
                    cost += _DRAW_COST
                    state, index = next_below(state, length)
                    own = 0
                    if planes:
                        for plane in range(planes):
                            word = pool[unsigned(start + plane * words + (index >> 6))]
                            own |= (word >> (index & 63) & 1) << plane
                        own = pool[unsigned(start + planes * words + own)]
                    else:
                        hand = pool[unsigned(start + index)]
                        own = hand >> WEIGHT_SHIFT
                    needed = 0
                    if own and top > 1:
                        state, needed = next_below(state, top)
                    if own <= needed:
                        hand = 0
                    elif planes:
                        card = 51
                        for held in range(size, 0, -1):
                            while _CHOOSE[unsigned(held), unsigned(card)] > index:
                                card -= 1
                            index -= _CHOOSE[unsigned(held), unsigned(card)]
                            hand |= 1 << card
                        cost += _DEALT_COST
                choices = 0 if hand & used else 1
            elif planes:
                left = 0
                for card in range(52):
                    deck[left] = card
                    left += ~used >> card & 1
                for _ in range(window // 4):
                    cost += _DEALT_COST
                    tried = index = own = 0
                    for held in range(size):
                        state, other = next_below(state, left - held)
                        deck[held], deck[held + other] = deck[held + other], deck[held]
                        tried |= 1 << signed(deck[held])
                    cards = tried
                    for held in range(1, size + 1):
                        index += _CHOOSE[held, lowest_bit(cards)]
                        cards &= cards - 1
                    for plane in range(planes):
                        word = pool[start + plane * words + (index >> 6)]
                        own |= (word >> (index & 63) & 1) << plane
                    own = pool[start + planes * words + own]
                    if own:
                        choices += own
                        state, chosen = next_below(state, choices)
                        hand = tried if chosen < own else hand
            else:
                # A window runs round the end of the list, so that every hand is in as many.
                state, index = next_below(state, length)
                looks = min(window, length)
                cost += _DRAW_COST + looks
                for look in range(index, index + looks):
                    hand = pool[unsigned(start + (look if look < length else look - length))]
                    choices += 0 if hand & used else hand >> WEIGHT_SHIFT
                if choices:
                    state, chosen = next_below(state, choices)
                    while chosen >= 0:
                        hand = pool[unsigned(start + index)]
                        chosen -= 0 if hand & used else hand >> WEIGHT_SHIFT
                        index = index + 1 if index + 1 < length else 0
            weight *= choices
            if not choices:
                break
            hand &= CARDS
            used |= hand
            for place in range(sources[source, PLACE], sources[source, PLACE] + size):
                rows[unsigned(made), unsigned(place)] = lowest_bit(hand)
                hand &= hand - 1
        if not weight:
            continue
        # Six bits name a card. It is written at once, and kept only if it is still in the deck.
        used |= ~CARDS
        dealt = bits = tries = 0
        while dealt < len(slots):
            if not tries:
                state, bits = next_random(state)
                tries = 10
            card = bits & 63
            rows[unsigned(made), slots[unsigned(dealt)]] = card
            dealt += ~used >> card & 1
            used |= signed(unsigned(1) << unsigned(card))
            bits >>= 6
            tries -= 1
        weights[made] = weight
        made += 1
    return state, made, cost
