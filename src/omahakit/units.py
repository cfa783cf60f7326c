"""What amounts are counted in, and reading those that people type."""

from collections.abc import Iterable

from msgspec import Struct

from omahakit.amounts import MOST_CHIPS, format_amount, parse_amount
from omahakit.errors import OmahaError
from omahakit.refusal import Refusal

CENTS = 2


class Unit(Struct, frozen=True):
    currency: str
    decimals: int

    def text(self, units: int) -> str:
        return format_amount(units, self.decimals, self.currency)

    def read(self, amount: int | str) -> int:
        """A command's amount: a number of units, or text as typed."""
        if isinstance(amount, str):
            return parse_amount(amount, self.decimals, self.currency)
        if not 0 <= amount <= MOST_CHIPS:
            raise OmahaError(f"an amount is from 0 to {self.text(MOST_CHIPS)}")
        return amount

    def read_between(self, amount: int | str, least: int, most: int | None, what: str) -> int:
        """Read an amount, and give the legal range with any refusal."""
        if most is None:
            legal = f"{what} is at least {self.text(least)}"
        elif least == most:
            legal = f"{what} is exactly {self.text(least)}"
        else:
            legal = f"{what} is from {self.text(least)} to {self.text(most)}"
        try:
            units = self.read(amount)
        except OmahaError as error:
            raise Refusal(f"{error}; {legal}", field="amount") from None
        if units < least or (most is not None and units > most):
            fault = "too little" if units < least else "too much"
            raise Refusal(f"{self.text(units)} is {fault}: {legal}", field="amount")
        return units


def unit_of(currency: str, typed: Iterable[str], before: Unit | None) -> Unit:
    """Cents if there is a currency, an amount with a fraction, or they were cents before."""
    in_cents = currency or any(map(_has_cents, typed)) or (before and before.decimals)
    return Unit(currency, CENTS if in_cents else 0)


def _has_cents(text: str) -> bool:
    try:
        return parse_amount(text, CENTS) % 100 > 0
    except OmahaError:
        # Whoever reads the field refuses it by name.
        return False
