"""A language's lines, as its folder holds them: a TOML file to a subject."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

import tomli

PLURAL_FORMS = frozenset({"zero", "one", "two", "few", "many", "other"})

# A line that depends on a number has its words for each plural form.
Line = str | dict[str, str]
# Words, then the name and style of the blank that follows them.
Template = tuple[tuple[str, str | None, str], ...]


def messages_in(folder: Path) -> dict[str, Line]:
    """The lines of `say`, which spell out their whole keys."""
    return {key: line for path in folder.glob("*.toml") for key, line in _flat(_read(path))}


def page_lines_in(folder: Path) -> dict[str, Line]:
    """The lines of templates and scripts, whose keys begin with their file's name."""
    paths = folder.glob("pages/*.toml")
    return {key: line for path in paths for key, line in _flat(_read(path), f"{path.stem}.")}


def lines_by_file(folder: Path) -> dict[str, dict[str, Line]]:
    """Both kinds, under names such as `table` and `pages/room`."""
    files = {path.stem: dict(_flat(_read(path))) for path in sorted(folder.glob("*.toml"))}
    for path in sorted(folder.glob("pages/*.toml")):
        files[f"pages/{path.stem}"] = dict(_flat(_read(path), f"{path.stem}."))
    return files


@cache
def template_of(words: str) -> Template:
    return tuple((text, name, style or "") for text, name, style, _ in Formatter().parse(words))


def _read(path: Path) -> dict[str, Any]:
    try:
        return tomli.loads(path.read_text(encoding="utf-8"))
    except tomli.TOMLDecodeError as error:
        error.add_note(f"In {path}")
        raise


def _flat(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Line]]:
    for name, value in table.items():
        if isinstance(value, dict) and not ("other" in value and value.keys() <= PLURAL_FORMS):
            yield from _flat(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value
