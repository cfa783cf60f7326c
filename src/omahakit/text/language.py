"""Putting messages into words. Each language is a folder beside this file: see docs/languages.md.

Messages are stored in logs, so a released key is never renamed, nor given a new blank.
"""

from collections.abc import Iterator, Mapping
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any

from omahakit.text.catalogue import Line, messages_in, page_lines_in, template_of
from omahakit.text.formats import Formats, LocalFormats
from omahakit.text.message import AMOUNT, DATE, LIST, NUMBER, PERCENT, Argument, Message, Text

_HERE = Path(__file__).parent


class Language:
    """Call it with a message. A line that its folder lacks is said in English."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.code = folder.name

    @cached_property
    def messages(self) -> dict[str, Line]:
        return ({} if self is ENGLISH else ENGLISH.messages) | messages_in(self.folder)

    @cached_property
    def page_lines(self) -> dict[str, Line]:
        return ({} if self is ENGLISH else ENGLISH.page_lines) | page_lines_in(self.folder)

    @cached_property
    def formats(self) -> Formats:
        return Formats() if self is ENGLISH else LocalFormats(self.code)

    def __call__(self, text: Text) -> str:
        if isinstance(text, str):
            return text
        line = self.messages.get(text.key)
        return self._figure(text) if line is None else "".join(self.pieces(line, text.args))

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return language_named, (self.code,)

    def pieces(self, line: Line, args: Mapping[str, Any]) -> Iterator[str]:
        """A line's own words and its filled blanks, in order."""
        if not isinstance(line, str):
            line = line.get(self.formats.plural(args["count"]), line["other"])
        for words, name, style in template_of(line):
            yield words
            if name:
                yield self._fill(args[name], style)

    def _figure(self, figure: Message) -> str:
        args: dict[str, Any] = figure.args
        if figure.key == AMOUNT:
            return self.formats.amount(**args)
        if figure.key == NUMBER:
            return self.formats.number(**args)
        if figure.key == PERCENT:
            return self.formats.percent(**args)
        if figure.key == DATE:
            return self.formats.date(date.fromisoformat(args["day"]))
        if figure.key == LIST:
            return self._fill(args["items"], args["joint"])
        raise KeyError(figure.key)

    def _fill(self, value: Argument, style: str) -> str:
        if isinstance(value, int | float):
            if style == "word" and (word := self.messages.get(f"count.{value}")):
                return str(word)
            return str(value) if style == "plain" else self.formats.number(value)
        if isinstance(value, list):
            items = [*filter(None, map(self, value))]
            between, last = str(self.messages[f"list.{style or 'comma'}"]).split("|")
            return last.join(filter(None, (between.join(items[:-1]), *items[-1:])))
        if style and isinstance(value, Message):
            form = self.messages.get(f"{value.key}@{style}")
            if form is not None:
                return "".join(self.pieces(form, value.args))
        words = self(value)
        if style == "cap":
            return words[:1].upper() + words[1:]
        if style == "uncap":
            return words[:1].lower() + words[1:]
        return words.lower() if style == "lower" else words


ENGLISH = Language(_HERE / "en")
LANGUAGES = {"en": ENGLISH} | {
    folder.name: Language(folder)
    for folder in sorted(_HERE.iterdir())
    if folder.name != "en" and any(folder.glob("**/*.toml"))
}


def language_named(code: str) -> Language:
    """English, for one that we lack."""
    return LANGUAGES.get(code, ENGLISH)
