"""What amounts are counted in, and reading those that people type."""

from collections.abc import Iterable

from msgspec import Struct

from omahakit.amounts import MOST_CHIPS, parse_amount
from omahakit.errors import OmahaError
from omahakit.refusal import Refusal
from omahakit.text import Message, amount_of, say

CENTS = 2


class Unit(Struct, frozen=True):
    currency: str
    decimals: int

    def money(self, units: int) -> Message:
        return amount_of(units, self.decimals, self.currency)

    def read(self, amount: int | str) -> int:
        """A command's amount: a number of units, or text as typed."""
        if isinstance(amount, str):
            return parse_amount(amount, self.decimals, self.currency)
        if not 0 <= amount <= MOST_CHIPS:
            raise OmahaError(say("amount.beyond", most=self.money(MOST_CHIPS)))
        return amount

    def read_between(self, amount: int | str, least: int, most: int | None, what: Message) -> int:
        """Read an amount, and give the legal range with any refusal."""
        try:
            units = self.read(amount)
        except OmahaError as error:
            fault = say("amount.unread", fault=error.message, legal=self._range(least, most, what))
            raise Refusal(fault, field="amount") from None
        if units < least or (most is not None and units > most):
            key = "amount.too_little" if units < least else "amount.too_much"
            legal = self._range(least, most, what)
            raise Refusal(say(key, chips=self.money(units), legal=legal), field="amount")
        return units

    def _range(self, least: int, most: int | None, what: Message) -> Message:
        if most is None:
            return say("amount.at_least", what=what, least=self.money(least))
        if least == most:
            return say("amount.exactly", what=what, least=self.money(least))
        return say("amount.between", what=what, least=self.money(least), most=self.money(most))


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
