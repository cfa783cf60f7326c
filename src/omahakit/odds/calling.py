"""Whether a call pays: its price, against the equity that it buys."""

from dataclasses import dataclass
from fractions import Fraction
from math import inf
from typing import Literal, Protocol

from omahakit.arguments import whole_number
from omahakit.errors import OmahaError
from omahakit.text import say

# A sampled gain is too close to call within this many standard errors of nothing.
_CLOSE = 2
_ROUNDING = 1e-12


class Race(Protocol):
    """What `equity` and `two_board_equity` give."""

    equities: list[float]
    errors: list[float]
    exact: bool


@dataclass(frozen=True, slots=True)
class Call:
    verdict: Literal["call", "fold", "close"]
    # The pot that a call plays for, less the call, to one call.
    odds: float
    # The share of the final pot that a call puts in, and so must win back.
    needed: float
    equity: float
    final_pot: float
    # Chips that a call gains on average over a fold, and their standard error. A loss is below 0.
    gain: float
    error: float
    exact: bool


def pot_odds(pot: float, bet: float) -> Fraction:
    """The pot with the bet in it, to one call."""
    try:
        sound = 0 <= pot < inf and 0 < bet < inf
    except TypeError:
        raise OmahaError(f"the pot and the bet are numbers, not {pot!r} and {bet!r}") from None
    if not sound:
        raise OmahaError(say("odds.bad_price"))
    # Through text, so that 0.1 is a tenth and a call that just breaks even needs no extra out.
    return Fraction(str(pot)) / Fraction(str(bet)) + 1


def should_call(race: Race, pot: float, bet: float, player: int = 0) -> Call:
    """`race` is from `equity` or `two_board_equity`, and `pot` is what was there before `bet`.

    Every other player in the race has put in `bet`, and nobody bets again.
    """
    players = len(race.equities)
    if whole_number("player", player, 0) >= players:
        raise OmahaError(f"there are only {players} players")
    odds = pot_odds(pot, bet) + players - 2
    needed, final_pot = float(1 / (odds + 1)), float(pot + players * bet)
    equity, error = race.equities[player], race.errors[player]
    edge = 0.0 if abs(equity - needed) < _ROUNDING else equity - needed
    return Call(
        "close" if abs(edge) <= _CLOSE * error else "call" if edge > 0 else "fold",
        float(odds),
        needed,
        equity,
        final_pot,
        edge * final_pot,
        error * final_pot,
        race.exact,
    )
