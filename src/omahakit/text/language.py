"""Putting messages into words, from a catalogue: a folder beside this file, a file to a subject.

Messages are stored in logs, so a released key is never renamed, nor given a new blank.

A blank is `{name}` or `{name:style}`. The styles are `lower`, `cap` (the first letter) and `plain`
(a number without separators). A list's style is a line under `list`: what stands between items,
then `|`, then what stands before the last. The argument `count` chooses between a line's `one` and
`other`.
"""

from collections.abc import Iterator
from functools import cached_property
from importlib.resources import files
from string import Formatter
from typing import Any

import tomli

from omahakit.text.figures import format_amount
from omahakit.text.message import AMOUNT, Argument, Text

# Words, then the name and style of the blank that follows them.
_Template = list[tuple[str, str | None, str]]


class Language:
    def __init__(self, code: str) -> None:
        self.code = code

    @cached_property
    def catalogue(self) -> dict[str, _Template]:
        return {
            key: [(words, name, style or "") for words, name, style, _ in Formatter().parse(line)]
            for subject in files(__package__).joinpath(self.code).iterdir()
            if subject.name.endswith(".toml")
            for key, line in _flat(tomli.loads(subject.read_text(encoding="utf-8")))
        }

    def __call__(self, text: Text) -> str:
        if isinstance(text, str):
            return text
        args: dict[str, Any] = text.args
        if text.key == AMOUNT:
            return format_amount(**args)
        template = self.catalogue.get(text.key)
        if template is None:
            template = self.catalogue[f"{text.key}.{'one' if args['count'] == 1 else 'other'}"]
        said = ""
        for words, name, style in template:
            said += words + self._fill(args[name], style) if name else words
        return said

    def _fill(self, value: Argument, style: str) -> str:
        if isinstance(value, int):
            return str(value) if style == "plain" else f"{value:,}"
        if isinstance(value, list):
            items = [*filter(None, map(self, value))]
            between, last = self.catalogue[f"list.{style or 'comma'}"][0][0].split("|")
            return last.join(filter(None, (between.join(items[:-1]), *items[-1:])))
        words = self(value)
        if style == "cap":
            return words[:1].upper() + words[1:]
        return words.lower() if style == "lower" else words


def _flat(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


ENGLISH = Language("en")
