"""Adding one array of [line, class] to another whose classes are numbered differently."""

from omahakit.odds.kernels.bits import unsigned
from omahakit.odds.kernels.compiler import kernel
from omahakit.odds.kernels.layout import Array


@kernel
def fetch(source: Array, places: Array, target: Array) -> None:
    for line in range(unsigned(len(source))):
        for at in range(unsigned(len(places))):
            target[line, at] += source[line, places[at]]


@kernel
def spread(source: Array, factor: float, places: Array, target: Array) -> None:
    for line in range(unsigned(len(source))):
        for at in range(unsigned(len(places))):
            target[line, places[at]] += source[line, at] * factor


@kernel
def deduct(
    source: Array, starts: Array, counts: Array, factor: float, ends: Array, target: Array
) -> None:
    for line in range(unsigned(len(source))):
        for at in range(unsigned(len(starts))):
            target[line, ends[at]] -= source[line, starts[at]] * (counts[at] * factor)
