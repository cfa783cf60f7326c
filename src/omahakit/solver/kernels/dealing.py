"""Between a board and one with a card more.

A class becomes the class `into`, and `free` of the cards of the dealt type are not in its hand.
"""

from omahakit.odds.kernels.bits import unsigned
from omahakit.odds.kernels.compiler import kernel
from omahakit.odds.kernels.layout import Array


@kernel
def carry_down(reach: Array, into: Array, free: Array, shares: Array, dealt: Array) -> None:
    for line in range(unsigned(len(reach))):
        for held in range(unsigned(len(into))):
            dealt[line, into[held]] += reach[line, held] * shares[free[held]]


@kernel
def carry_up(dealt: Array, into: Array, free: Array, shares: Array, values: Array) -> None:
    for line in range(unsigned(len(values))):
        for held in range(unsigned(len(into))):
            values[line, held] += dealt[line, into[held]] * shares[free[held]]
