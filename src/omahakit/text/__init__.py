"""What the program says, as keys and arguments that are put into words at the edge."""

from omahakit.text.language import ENGLISH, LANGUAGES, Language, language_named
from omahakit.text.message import (
    Message,
    Text,
    amount_of,
    date_of,
    listed,
    number_of,
    packed,
    percent_of,
    say,
    unpacked,
)
from omahakit.text.reading import read_in, reader, worded

__all__ = [
    "ENGLISH",
    "LANGUAGES",
    "Language",
    "Message",
    "Text",
    "amount_of",
    "date_of",
    "language_named",
    "listed",
    "number_of",
    "packed",
    "percent_of",
    "read_in",
    "reader",
    "say",
    "unpacked",
    "worded",
]
