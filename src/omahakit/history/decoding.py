"""From a file's bytes to its lines, whatever the encoding and line ends."""

import codecs
import io
import re
from collections.abc import Iterator
from typing import BinaryIO

from omahakit.errors import OmahaError

_BLOCK = 1 << 16
_LONGEST_LINE = 1 << 22
# UTF-32 comes first, since its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_NOT_UTF8 = re.compile("[\udc80-\udcff]")
# Marks of joined files, zero-width spaces, DOS's end of file, and no-break spaces.
_INVISIBLE = str.maketrans("\xa0\u202f", "  ", "\ufeff\u200b\x1a\0")


def read_lines(source: str | bytes | BinaryIO) -> Iterator[str]:
    """The lines without their ends. A stream is read a block at a time."""
    if isinstance(source, str):
        source = source.encode(errors="replace")
    stream = io.BytesIO(source) if isinstance(source, bytes | bytearray) else source
    if not hasattr(stream, "read"):
        raise OmahaError(
            "a history is its text, its bytes or a file open in binary mode, "
            f"not a {type(source).__name__}"
        )
    # A file in text mode may fail to decode as soon as it is read.
    block = None if isinstance(stream, io.TextIOBase) else stream.read(_BLOCK)
    if not isinstance(block, bytes):
        raise OmahaError("open the file in binary mode, so that its encoding can be worked out")
    encoding = _encoding(block)
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), True)
    rest = ""
    while True:
        *lines, rest = (rest + decoder.decode(block, final=not block)).split("\n")
        yield from map(_clean, lines)
        if not block:
            break
        if len(rest) > _LONGEST_LINE:
            raise OmahaError(f"a line is longer than {_LONGEST_LINE:,} characters")
        block = stream.read(_BLOCK)
    if rest:
        yield _clean(rest)


def _encoding(start: bytes) -> str:
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    # Histories are mostly ASCII, so in UTF-16 every other byte is zero.
    even, odd = start[0:512:2], start[1:512:2]
    if 2 * odd.count(0) > len(odd):
        return "utf-16-le"
    return "utf-16-be" if 2 * even.count(0) > len(even) else "utf-8"


def _clean(line: str) -> str:
    if line.isprintable():
        return line
    # Judged line by line, because sites append cp1252 text to files that began as UTF-8.
    if _NOT_UTF8.search(line):
        raw = line.removeprefix("\ufeff").encode(errors="surrogateescape")
        line = raw.decode("cp1252", errors="replace")
    return line.translate(_INVISIBLE)
