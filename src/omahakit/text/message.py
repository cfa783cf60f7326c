"""Something to be said, in no language yet."""

from collections.abc import Iterable
from datetime import date

from msgspec import Struct, json

# Figures have no line: each language's formats write them.
AMOUNT, NUMBER, PERCENT, DATE, LIST = "amount", "number", "percent", "date", "list"
# No text that people type may hold a control character.
_PACKED = "\x1e"


# It cannot be part of a cycle, and tables hold so many that a collection would be felt.
class Message(Struct, frozen=True, omit_defaults=True, gc=False):
    """`key` names a line of the catalogue, whose blanks `args` fill."""

    key: str
    args: "dict[str, Argument]" = {}


# Plain text is the same in every language: a name, chat, or a line that format 1 stored in words.
Text = str | Message
Argument = int | float | str | Message | list[str | Message]


def say(key: str, /, **args: Argument) -> Message:
    return Message(key, args)


def listed(items: Iterable[Text], joint: str = "comma") -> Message:
    """`joint` names a line under `list`."""
    return Message(LIST, {"items": [*items], "joint": joint})


def amount_of(units: int, decimals: int = 0, currency: str = "") -> Message:
    """Chips or money, which each language writes in its own way."""
    return Message(AMOUNT, {"units": units, "decimals": decimals, "currency": currency})


def number_of(value: float, digits: int = 0) -> Message:
    return Message(NUMBER, {"value": value, "digits": digits})


def percent_of(share: float, digits: int = 0) -> Message:
    """A share of 1."""
    return Message(PERCENT, {"share": share, "digits": digits})


def date_of(day: date) -> Message:
    return Message(DATE, {"day": day.isoformat()})


def packed(text: Text) -> str:
    """For a column that holds either."""
    return text if isinstance(text, str) else _PACKED + json.encode(text).decode()


def unpacked(stored: str) -> Text:
    return json.decode(stored[1:], type=Message) if stored.startswith(_PACKED) else stored
