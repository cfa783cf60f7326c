"""The lines that a page's scripts can say, found by reading the scripts and all that they import.

A script names a key in a string, `"room.call"`, or its beginning in a template, `room.ask.${kind}`.
So no list is kept of what a page needs, and no other line travels.
"""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from omahakit.text import ENGLISH

_COMMENT = re.compile(r"/\*\*.*?\*/", re.DOTALL)
_IMPORT = re.compile(r"""\b(?:from |import ?\(?\s*)["`](\.[^"`]+\.js)["`]""")
_KEY = re.compile(r'"([a-z_-]+\.[\w.-]+)"')
_KEY_START = re.compile(r"`([a-z_-]+\.[\w.-]*)\$\{")


def keys_of(scripts: Iterable[Path]) -> list[str]:
    reached: set[Path] = set()
    waiting = [script.resolve() for script in scripts]
    while waiting:
        if (script := waiting.pop()) not in reached:
            reached.add(script)
            waiting += _read(script)[0]
    return sorted({key for script in reached for key in _read(script)[1]})


def keys_in(source: str) -> set[str]:
    lines = ENGLISH.page_lines
    starts = tuple(_KEY_START.findall(source))
    begun = {key for key in lines if key.startswith(starts)} if starts else set()
    return (lines.keys() & _KEY.findall(source)) | begun


@cache
def _read(script: Path) -> tuple[list[Path], set[str]]:
    source = _COMMENT.sub("", script.read_text(encoding="utf-8"))
    imported: list[Path] = []
    for name in _IMPORT.findall(source):
        # An import that is chosen as the page runs could be any file that fits.
        path = (script.parent / re.sub(r"\$\{.*?\}", "*", name)).resolve()
        imported += path.parent.glob(path.name) if "*" in path.name else [path]
    return imported, keys_in(source)
