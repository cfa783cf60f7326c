"""The independent chip model, for programs that use the package."""

from collections.abc import Iterable

from omahakit.arguments import whole_number
from omahakit.errors import OmahaError
from omahakit.tournament import prizes as dividing

# The model's work doubles with each player.
MOST_PLAYERS = 16


def icm(stacks: Iterable[int], prizes: Iterable[int]) -> list[float]:
    """What each stack is worth in prizes, which run from first place down."""
    chips, paid = _numbers("stack", stacks, 1), _numbers("prize", prizes, 0)
    if not 1 <= len(chips) <= MOST_PLAYERS:
        raise OmahaError(f"icm takes from 1 to {MOST_PLAYERS} stacks, not {len(chips)}")
    return [*map(float, dividing.icm(chips, paid))]


def _numbers(name: str, numbers: object, least: int) -> list[int]:
    if isinstance(numbers, str | bytes | dict | set) or not isinstance(numbers, Iterable):
        raise OmahaError(f"the {name}s are a list of whole numbers, not {numbers!r}")
    return [whole_number(f"a {name}", number, least) for number in numbers]
