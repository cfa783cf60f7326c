"""From a file's bytes to its lines, whatever the encoding and line ends."""

import io
import re
from collections.abc import Iterator
from itertools import chain
from typing import BinaryIO

from omahakit.errors import OmahaError
from omahakit.text import say

# A file is decoded whole, so this bounds the memory that reading takes.
MOST_BYTES = 250_000_000
_BLOCK = 1 << 16
_LINE_END = re.compile(r"\r\n?|\n")
# Marks of joined files, zero-width spaces, DOS's end of file, and padding.
_INVISIBLE = ("\0", "\ufeff", "ï»¿", "\u200b", "\x1a")
_NO_BREAK_SPACES = ("\xa0", "\u202f")


def read_bytes(source: str | bytes | BinaryIO) -> bytes:
    if isinstance(source, str):
        content = source.encode(errors="replace")
    elif isinstance(source, bytes | bytearray):
        content = bytes(source)
    elif not hasattr(source, "read"):
        raise OmahaError(
            "a history is its text, its bytes or a file open in binary mode, "
            f"not a {type(source).__name__}"
        )
    else:
        content = _read_stream(source)
    if len(content) > MOST_BYTES:
        raise OmahaError(say("file.too_large", most=MOST_BYTES // 10**6))
    return content


def _read_stream(stream: BinaryIO) -> bytes:
    # A file in text mode may fail to decode as soon as it is read.
    if isinstance(stream, io.TextIOBase) or not isinstance(stream.read(0), bytes):
        raise OmahaError("open the file in binary mode, so that its encoding can be worked out")
    content = io.BytesIO()
    while content.tell() <= MOST_BYTES and (block := stream.read(_BLOCK)):
        content.write(block)
    return content.getvalue()


class Text:
    """A file's lines without their ends."""

    def __init__(self, content: bytes) -> None:
        # Slow to load, and a table that deals has no use for it.
        from ftfy import guess_bytes

        try:
            text = guess_bytes(content)[0]
        except UnicodeError:
            raise OmahaError(say("file.bad_utf16")) from None
        for mark in _INVISIBLE:
            text = text.replace(mark, "")
        for space in _NO_BREAK_SPACES:
            text = text.replace(space, " ")
        self._text, self._at = text, 0

    @property
    def share_read(self) -> float:
        return self._at / (len(self._text) or 1)

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(self._blocks())

    def _blocks(self) -> Iterator[list[str]]:
        """A block at a time, as a list of every line would take several times the text's room."""
        text, self._at = self._text, 0
        while self._at < len(text):
            end = _LINE_END.search(text, self._at + _BLOCK)
            start, self._at = self._at, end.end() if end else len(text)
            block = text[start : self._at].replace("\r\n", "\n").replace("\r", "\n")
            yield block.removesuffix("\n").split("\n")
