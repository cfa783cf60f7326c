"""Real chips: which are in play, and when each is no longer needed."""

from collections.abc import Sequence
from itertools import pairwise
from math import gcd

from omahakit.amounts import MOST_CHIPS
from omahakit.refusal import Refusal
from omahakit.text import say
from omahakit.tournament.form import Chip

MOST_KINDS = 10
MOST_OF_A_KIND = 100_000


def check_chips(chips: Sequence[Chip], field: str = "tournament.chips") -> tuple[Chip, ...]:
    if len(chips) > MOST_KINDS:
        raise Refusal(say("case.kinds", most=MOST_KINDS), field=field)
    for chip in chips:
        if not 0 < chip.value <= MOST_CHIPS:
            raise Refusal(say("case.no_value", most=MOST_CHIPS), field=field)
        if not 0 <= chip.each <= chip.count <= MOST_OF_A_KIND:
            raise Refusal(say("case.count", value=chip.value, most=MOST_OF_A_KIND), field=field)
    for chip, larger in pairwise(chips):
        if chip.value >= larger.value:
            raise Refusal(say("case.twice", value=larger.value), field=field)
    return tuple(chips)


def starting_chips(chips: Sequence[Chip], stack: int) -> list[Chip]:
    """None once the host has set a stack that they do not make."""
    dealt = [chip for chip in chips if chip.each]
    return dealt if sum(chip.value * chip.each for chip in dealt) == stack else []


def colour_ups(chips: Sequence[Chip], rows: Sequence[Sequence[int]]) -> dict[int, list[Chip]]:
    """The chips that leave play in each break, by its row. `rows` has each row's forced bets.

    A chip leaves in the first break after which no bet needs it, so an edited schedule stays right.
    """
    first = next((at for at, chip in enumerate(chips) if chip.each), None)
    if first is None:
        return {}
    last = next((at for at in range(first, len(chips)) if chips[at].stays), len(chips) - 1)
    breaks = [row for row, bets in enumerate(rows) if not any(bets)]
    # From the end back: the largest chip that pays all the bets up to the next break.
    smallest = [last]
    for start, end in reversed([*pairwise([*breaks, len(rows)])]):
        due = gcd(*(bet for bets in rows[start:end] for bet in bets))
        paying = [at for at in range(first, smallest[0] + 1) if due % chips[at].value == 0]
        smallest.insert(0, max(paying, default=first))
    steps = zip(breaks, pairwise([first, *smallest]), strict=False)
    return {row: list(chips[before:after]) for row, (before, after) in steps if before < after}
