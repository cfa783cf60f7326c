"""The sizes of bets and raises, as shares of the pot, by street and player."""

from collections.abc import Iterable, Mapping
from numbers import Real
from typing import Any

from omahakit.errors import OmahaError

STREETS = ("flop", "turn", "river")
PLAYERS = ("first", "second")
BETS, RAISES = (0.5, 1), (1,)
MOST_SIZES = 8
LARGEST_SIZE = 10

# A list of sizes, or a mapping from streets or players (0 and 1) to either.
SizesLike = float | Iterable[float] | Mapping[Any, Any]
# For each street that is played, each player's.
Sizes = dict[str, tuple[tuple[float, ...], tuple[float, ...]]]


def streets_from(board_cards: int) -> tuple[str, ...]:
    return STREETS[board_cards - 3 :]


def read_sizes(name: str, given: SizesLike, streets: tuple[str, ...]) -> Sizes:
    return {
        street: (_pick(name, given, street, 0), _pick(name, given, street, 1)) for street in streets
    }


def _pick(name: str, given: Any, street: str, player: int) -> tuple[float, ...]:
    for _ in range(2):
        if isinstance(given, Mapping):
            given = _entry(name, given, street, player)
    if isinstance(given, Real):
        given = [given]
    if isinstance(given, str | bytes | Mapping) or not hasattr(given, "__len__"):
        raise OmahaError(f"{name} are a list of shares of the pot, such as (0.5, 1), not {given!r}")
    if len(given) > MOST_SIZES:
        raise OmahaError(f"{name} may have at most {MOST_SIZES} sizes, not {len(given)}")
    for size in given:
        if (
            isinstance(size, bool)
            or not isinstance(size, Real)
            or not 0 < float(size) <= LARGEST_SIZE
        ):
            raise OmahaError(
                f"{name} are shares of the pot, above 0 and up to {LARGEST_SIZE} "
                f"(0.5 is half), not {size!r}"
            )
    return tuple(sorted(set(map(float, given))))


def _entry(name: str, given: Mapping[Any, Any], street: str, player: int) -> Any:
    if given.keys() <= set(STREETS):
        keys: tuple[object, ...] = (street,)
    elif given.keys() <= {0, 1} or given.keys() <= set(PLAYERS):
        keys = (player, PLAYERS[player])
    else:
        raise OmahaError(
            f"{name} go by street ({', '.join(STREETS)}) or by player (0, 1), not by {list(given)}"
        )
    for key in keys:
        if key in given:
            return given[key]
    raise OmahaError(
        f"{name} have no sizes for the {PLAYERS[player]} player on the {street}: give () for none"
    )
