"""The sizes, moves and locks of `omaha solve`, read from text."""

import re
from collections.abc import Sequence

from omahakit.errors import OmahaError
from omahakit.solver.sizes import PLAYERS, STREETS


def read_steps(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^,\s]+", text))


def read_sizes(
    flag: str, given: list[str] | None, usual: Sequence[float]
) -> dict[str, dict[int, Sequence[float]]]:
    """Sizes for a street or a player override the plain ones, and those for both override all."""
    rules: dict[frozenset[str], Sequence[float]] = {}
    for text in given or ():
        where, _, sizes = text.lower().rpartition("=")
        scope = frozenset(re.findall(r"[^:\s]+", where))
        if len(scope) != bool(scope & {*STREETS}) + bool(scope & {*PLAYERS}):
            raise OmahaError(
                f"{flag} {text}: before = goes a street ({', '.join(STREETS)}), "
                f"a player ({', '.join(PLAYERS)}) or both, as in turn:second=0.75"
            )
        if scope in rules:
            raise OmahaError(f"{flag} is given twice for the same place: list sizes as 0.5,1")
        rules[scope] = [] if sizes.strip() == "none" else _shares(flag, sizes)

    def pick(street: str, player: str) -> Sequence[float]:
        scopes = map(frozenset, [(street, player), (street,), (player,), ()])
        return next((rules[scope] for scope in scopes if scope in rules), usual)

    return {street: dict(enumerate(pick(street, p) for p in PLAYERS)) for street in STREETS}


def read_locks(given: list[str] | None) -> dict[tuple[str, ...], dict[str, list[float]]]:
    locks: dict[tuple[str, ...], dict[str, list[float]]] = {}
    for text in given or ():
        moves, equals, rest = text.partition("=")
        if not equals:
            raise OmahaError(f"--lock {text}: write the moves, = and the shares, as in 50=0.6,0.4")
        hands, _, shares = rest.rpartition("=")
        locks.setdefault(read_steps(moves), {}).setdefault(hands or "*", _shares("--lock", shares))
    return locks


def _shares(flag: str, text: str) -> list[float]:
    try:
        return [
            float(word[:-1]) / 100 if word.endswith("%") else float(word)
            for word in read_steps(text)
        ]
    except ValueError:
        raise OmahaError(f"{flag} takes numbers, such as 0.5,1 or 50%,100%, not {text!r}") from None
