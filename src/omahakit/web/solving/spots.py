"""A spot as the page types it, and the questions about its solution."""

import re
from hashlib import sha256
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct

from omahakit.amounts import decimal_mark, parse_amount
from omahakit.errors import OmahaError
from omahakit.solver.sizes import LARGEST_SIZE, MOST_SIZES, PLAYERS, STREETS
from omahakit.text import say
from omahakit.web.bodies import Problem

MOST_STEPS = 100
MOST_LISTED = 400

_PERCENT = re.compile(r"[0-9]{1,4}(\.[0-9]{1,14})?")

Steps = Annotated[list[Annotated[str, Meta(max_length=16)]], Meta(max_length=MOST_STEPS)]


class Amounts(NamedTuple):
    pot: int
    stack: int
    min_bet: int
    decimals: int


class Spot(Struct, kw_only=True, forbid_unknown_fields=True):
    game: str = "omaha"
    board: str
    # The ranges. An empty one is every hand.
    first: str = ""
    second: str = ""
    pot: str
    stack: str
    min_bet: str = ""
    # Percentages of the pot, or "none".
    bets: str = "50 100"
    raises: str = "100"
    # Exceptions to those two, under names such as "turn.first.bets".
    sizes: dict[str, str] = {}
    # The exploitability to stop at, as a share of the pot.
    target: Annotated[float, Meta(ge=0.0001, le=0.1)] = 0.005

    @property
    def name(self) -> str:
        return sha256(msgspec.json.encode(self, order="sorted")).hexdigest()[:32]

    def amounts(self) -> Amounts:
        """In cents if any is written with cents, so that bets are rounded as at its table."""
        typed = {"pot": self.pot, "stack": self.stack, "min_bet": self.min_bet}
        decimals = 2 if any(map(decimal_mark, typed.values())) else 0
        chips = {"min_bet": 1}
        for field, text in typed.items():
            if text.strip() or field not in chips:
                try:
                    chips[field] = parse_amount(text, decimals)
                except OmahaError as error:
                    raise Problem(400, error.message, field) from None
                if not chips[field]:
                    raise Problem(400, say("solver.above_zero"), field)
        return Amounts(**chips, decimals=decimals)

    def shares(self, kind: Literal["bets", "raises"]) -> dict[str, dict[str, list[float]]]:
        usual = _shares(getattr(self, kind), kind)
        found = {street: dict.fromkeys(PLAYERS, usual) for street in STREETS}
        for field, text in self.sizes.items():
            match field.split("."):
                case [street, player, "bets" | "raises" as own] if player in found.get(street, ()):
                    if own == kind:
                        found[street][player] = _shares(text, field)
                case _:
                    raise Problem(400, "Sizes go by names such as turn.first.bets.", "sizes")
        return found

    def check(self) -> None:
        """What can be said of a field without the solver. Its jobs may then read these freely."""
        self.amounts()
        self.shares("bets")
        self.shares("raises")


def _shares(text: str, field: str) -> list[float]:
    # A comma between digits could be a decimal mark.
    if re.search(r"[0-9],[0-9](?![0-9])", text):
        raise Problem(400, say("solver.decimal_point"), field)
    words = re.findall(r"[^\s,%]+", text.lower())
    if words == ["none"]:
        return []
    most = 100 * LARGEST_SIZE
    if not words or not all(_PERCENT.fullmatch(w) and 1 < float(w) <= most for w in words):
        raise Problem(400, say("solver.percentages", most=most), field)
    if len(words) > MOST_SIZES:
        raise Problem(400, say("solver.too_many_sizes", most=MOST_SIZES), field)
    return [float(word) / 100 for word in words]


class About(Struct, kw_only=True, forbid_unknown_fields=True):
    spot: Spot


class Cancel(About, kw_only=True):
    # The page has gone, and may only be reloading.
    soon: bool = False


class Solve(About, kw_only=True):
    # Solving repeats exactly, so a spot and this name one solution on every server.
    iterations: Annotated[int, Meta(ge=1, le=100_000)] | None = None
    # Make do with the solution so far.
    stop: bool = False
    # The server's, if it has one. Only starting a solve needs it.
    password: str = ""


class AtNode(Solve, kw_only=True):
    steps: Steps = []


class HandList(AtNode, kw_only=True):
    # A range.
    show: str = ""
    # A number is the place of an action, for the hands that take it most.
    order: Literal["spread", "strongest", "weakest"] | Annotated[int, Meta(ge=0)] = "spread"
    count: Annotated[int, Meta(ge=1, le=MOST_LISTED)] = 25


class Play(AtNode, kw_only=True):
    seed: Annotated[int, Meta(ge=0, le=2**53)]
    player: Literal[0, 1]
    # The person's own, so far.
    moves: Steps = []
