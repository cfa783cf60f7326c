"""How a language counts, and writes numbers and dates."""

import datetime

from omahakit.text.figures import format_amount


class Formats:
    """English, which is most of what is written, and so does without loading Babel's data."""

    point, thousands = ".", ","

    def plural(self, count: float) -> str:
        return "one" if count == 1 else "other"

    def number(self, value: float, digits: int = 0) -> str:
        return f"{value:,.{digits}f}" if digits or isinstance(value, float) else f"{value:,}"

    def percent(self, share: float, digits: int = 0) -> str:
        return f"{share:,.{digits}%}"

    def amount(self, units: int, decimals: int = 0, currency: str = "") -> str:
        return format_amount(units, decimals, currency)

    def date(self, day: datetime.date) -> str:
        return f"{day.day} {day:%b %Y}"


class LocalFormats(Formats):
    """English figures with another language's marks, so that all round a number alike."""

    def __init__(self, code: str) -> None:
        from babel import Locale, numbers

        self._locale = Locale.parse(code, sep="-")
        self.point = numbers.get_decimal_symbol(self._locale)
        self.thousands = numbers.get_group_symbol(self._locale)
        self._marks = str.maketrans({".": self.point, ",": self.thousands})
        self._percent = self._locale.percent_formats[None]
        self._money = self._locale.currency_formats["standard"]

    def plural(self, count: float) -> str:
        return self._locale.plural_form(count)

    def number(self, value: float, digits: int = 0) -> str:
        return super().number(value, digits).translate(self._marks)

    def percent(self, share: float, digits: int = 0) -> str:
        figure = super().percent(share, digits).removesuffix("%").translate(self._marks)
        return f"{self._percent.prefix[0]}{figure}{self._percent.suffix[0]}"

    def amount(self, units: int, decimals: int = 0, currency: str = "") -> str:
        figure = format_amount(abs(units), decimals).translate(self._marks)
        if currency:
            figure = f"{self._money.prefix[0]}{figure}{self._money.suffix[0]}"
        return f"{'-' if units < 0 else ''}{figure.replace('¤', currency.strip())}"

    def date(self, day: datetime.date) -> str:
        from babel.dates import format_date

        return format_date(day, locale=self._locale)
