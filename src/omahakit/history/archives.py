"""The files in a zip."""

import io
import zlib
from collections.abc import Iterator
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from omahakit.errors import OmahaError
from omahakit.history.decoding import MOST_BYTES
from omahakit.text import number_of, say

MOST_FILES = 20_000
# A zip with files, and an empty one. Only the start is asked, so that a cut-off zip is still a zip.
_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
_ENCRYPTED = 1
_DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)


def is_zip(stream: BinaryIO) -> bool:
    """Leaves the stream where it was."""
    at, start = stream.tell(), stream.read(4)
    stream.seek(at)
    return start in _SIGNATURES


def members(
    stream: BinaryIO, most_files: int = MOST_FILES, most_bytes: int = MOST_BYTES
) -> Iterator[tuple[str, BinaryIO]]:
    """Each file's name and content, in the order of the names and without hidden files.

    Raises `OmahaError` before the first for a zip beyond the limits, and at a damaged file.
    """
    try:
        archive = ZipFile(stream)
    except _DAMAGE:
        raise OmahaError(say("file.zip_damaged")) from None
    with archive:
        files = sorted(filter(_is_visible, archive.infolist()), key=lambda file: file.filename)
        _check(files, most_files, most_bytes)
        for file in files:
            try:
                with archive.open(file) as packed:
                    # No more than was declared, whatever the data would unpack to.
                    content = io.BytesIO(packed.read(file.file_size + 1))
            except _DAMAGE:
                raise OmahaError(say("file.zip_damaged_at", name=file.filename)) from None
            yield file.filename, content


def _is_visible(file: ZipInfo) -> bool:
    parts = file.filename.split("/")
    hidden = any(part[:1] == "." and part.strip(".") for part in parts) or "__MACOSX" in parts
    return bool(parts[-1]) and not hidden


def _check(files: list[ZipInfo], most_files: int, most_bytes: int) -> None:
    if len(files) > most_files:
        raise OmahaError(say("file.zip_too_many", most=most_files))
    if sum(file.file_size for file in files) > most_bytes:
        raise OmahaError(say("file.zip_too_large", most=number_of(most_bytes / 10**6)))
    if any(file.flag_bits & _ENCRYPTED for file in files):
        raise OmahaError(say("file.zip_password"))
    # Python unpacks the other methods without a bound.
    if any(file.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for file in files):
        raise OmahaError(say("file.zip_method"))
