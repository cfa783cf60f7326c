"""Laying out a block of deals, and finishing each from the deck."""

from omahakit.odds.kernels.arrays import any_of, lanes, next_fractions, on_stack, put
from omahakit.odds.kernels.bits import count_bits, lowest_bit
from omahakit.odds.kernels.lanes import larger, scaled, smaller
from omahakit.odds.kernels.layout import END, LANES, PLACE, Array
from omahakit.odds.kernels.lean import lean_kernel


@lean_kernel
def deal_block(
    cards: Array,
    deals: int,
    sources: Array,
    hands: Array,
    start: int,
    slots: Array,
    gone: int,
    state: int,
) -> int:
    """Move each source's `hands` from column `start` on into place, and then deal `slots`.

    Each card dealt is first a number below that of the cards left. From the last card back, each
    then moves those after it one up if they are not below it, which steps over the cards taken.
    Gives the next state of the random numbers.
    """
    for source in range(len(sources)):
        for place in range(sources[source, PLACE], sources[source, END]):
            for deal in range(deals):
                hand = hands[source, start + deal]
                cards[place, deal], hands[source, start + deal] = lowest_bit(hand), hand & hand - 1
    # The cards that are taken, from the highest down, and then those dealt.
    order = on_stack(52, LANES)
    for deal in range(0, deals if len(slots) else 0, LANES):
        taken, left = count_bits(gone), gone
        for at in range(taken):
            put(order, taken - 1 - at, 0, lowest_bit(left))
            left &= left - 1
        for source in range(len(sources)):
            for place in range(sources[source, PLACE], sources[source, END]):
                card = lanes(cards, place, deal)
                for at in range(taken):
                    there = lanes(order, at, 0)
                    put(order, at, 0, larger(there, card))
                    card = smaller(there, card)
                put(order, taken, 0, card)
                taken += 1
        end = taken + len(slots)
        for at in range(end - 1, -1, -1):
            if at >= taken:
                state, fractions = next_fractions(state)
                # Fractions in the remainder would favour some cards.
                while any_of(fractions * (52 - at) < 0x10000 % (52 - at)):
                    state, fractions = next_fractions(state)
                put(order, at, 0, scaled(fractions, 52 - at))
            card = lanes(order, at, 0)
            for later in range(at + 1 if at >= taken else taken, end):
                after = lanes(order, later, 0)
                put(order, later, 0, after + (after >= card))
        for at in range(len(slots)):
            put(cards, slots[at], deal, lanes(order, taken + at, 0))
    return state
