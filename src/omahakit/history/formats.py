"""Tells the formats apart by content. A new site is a file in `sites`, and a line here."""

import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice
from typing import BinaryIO, NamedTuple

from omahakit.errors import OmahaError
from omahakit.history.archives import is_zip, members
from omahakit.history.building import text as site_text
from omahakit.history.decoding import Text, read_bytes
from omahakit.history.ohh import reader as ohh
from omahakit.history.ohh import writer as ohh_writer
from omahakit.history.phh import reader as phh
from omahakit.history.phh import writer as phh_writer
from omahakit.history.pokerstars_text import writer as pokerstars_writer
from omahakit.history.record import Record, Unread
from omahakit.history.sites import (
    coinpoker,
    ignition,
    ipoker,
    pacific,
    partypoker,
    pokerstars,
    winamax,
    wpn,
)
from omahakit.history.sites.pokernow import export as pokernow_export
from omahakit.history.sites.pokernow import reader as pokernow
from omahakit.history.writing import Writer
from omahakit.text import Message, say

# Raise this when any file reads differently, so that what was made from its hands is made again.
READER_VERSION = 5

# Enough to see past a mail header or a long comment.
_LINES_TO_TELL = 500
_LINES_OF_A_HEADING = 15
_BYTES_TO_TELL = 1 << 18


class _Format(NamedTuple):
    name: str
    recognises: Callable[[Sequence[str]], bool]
    read: Callable[[Iterable[str]], Iterator[Record | Unread]]


# One text may have hands from any of these. A heading that another's pattern fits too comes first.
_TEXT_SITES = (
    coinpoker.SITE,
    pokerstars.SITE,
    winamax.SITE,
    pacific.SITE,
    partypoker.SITE,
    ignition.SITE,
    wpn.SITE,
)
_FORMATS = (
    _Format("PHH", phh.recognises, phh.read),
    _Format(
        ", ".join(sorted((site.name for site in _TEXT_SITES), key=str.lower)),
        partial(site_text.recognises, _TEXT_SITES),
        partial(site_text.read, _TEXT_SITES),
    ),
    _Format("PokerNow's log", pokernow.recognises, pokernow.read),
    _Format("PokerNow's JSON", pokernow_export.recognises, pokernow_export.read),
    _Format("iPoker", ipoker.recognises, ipoker.read),
    _Format("Open Hand History", ohh.recognises, ohh.read),
)
_NAMES = ", ".join(known.name for known in _FORMATS)
WRITERS: dict[str, Writer] = {
    "phh": phh_writer.write,
    "pokerstars": pokerstars_writer.write,
    "ohh": ohh_writer.write,
}

# Histories that cannot be read. These are named, since passing over them would lose hands.
_OTHER_SITES = {
    "WPN's older text": r"Game started at: ",
    "Full Tilt's text": r"Full ?Tilt ?Poker(?:\.\w+)? Game #",
    "Ongame's text": r"\*+ History for hand ",
    "Betfair's text": r"\*+ Betfair Poker Hand History",
    "BetOnline's text": r"BetOnline Poker Game #",
    "Absolute Poker's text": r"Stage #\w+: ",
    "Merge's XML": r"<description type=.*stakes=",
    "Microgaming's XML": r"<Game .*hhversion=",
    "Boss Media's XML": r"<HISTORY ID=",
    "Everest's XML": r"<SESSION time=",
}
# What sites save beside their histories.
_BESIDE_HISTORIES = {
    "pokernow": r"(?=.*player_nickname).*buy_in",
    "winamax": r"Winamax Poker - Tournament summary",
    "pokerstars": r"PokerStars Tournament #",
    "888poker": r"\*+ .*Tournament Summary \*",
}
_OTHER_SITE = re.compile("|".join(f"({sign})" for sign in _OTHER_SITES.values()))


class NotAHistory(OmahaError):
    """Text that is no history of any kind. In a folder or a zip it is passed over."""


class Found(NamedTuple):
    hand: Record | Unread
    # The file within a zip, or else empty.
    member: str
    # How much of the file or zip has been read, from 0 to 1.
    share_read: float


def read_hands(source: str | bytes | BinaryIO) -> Iterator[Record | Unread]:
    """Every hand of one file or zip."""
    return map(_named, find_hands(source))


def _named(found: Found) -> Record | Unread:
    hand = found.hand
    if found.member and isinstance(hand, Unread) and hand.status != "skipped":
        return hand._replace(reason=f"{found.member}: {hand.reason}")
    return hand


def find_hands(source: str | bytes | BinaryIO) -> Iterator[Found]:
    """`read_hands`, with where each was found. A zip's unreadable file is an `Unread` at line 0."""
    content = read_bytes(source)
    if not is_zip(stream := io.BytesIO(content)):
        text = Text(content)
        return (Found(hand, "", text.share_read) for hand in _format_of(text).read(text))
    hands = _in_zip(stream, len(content))
    # So that a zip without a history is refused at once, as any other file is.
    return chain(list(islice(hands, 1)), hands)


def _in_zip(stream: BinaryIO, size: int) -> Iterator[Found]:
    histories, passed_over, done = 0, "", 0.0
    for name, member in members(stream):
        before, done = done, max(done, stream.tell() / size)
        try:
            text = _text_of(member)
            for hand in _format_of(text).read(text):
                yield Found(hand, name, before + (done - before) * text.share_read)
        except NotAHistory as error:
            passed_over = passed_over or f" ({name}: {error})"
            continue
        except OmahaError as error:
            yield Found(Unread("", 0, "unreadable", str(error)), name, done)
        histories += 1
    if not histories:
        raise NotAHistory(f"the zip holds no hand history{passed_over}")


def _text_of(member: BinaryIO) -> Text:
    if is_zip(member):
        raise OmahaError(say("file.zip_in_zip"))
    return Text(member.read())


def _format_of(text: Text) -> _Format:
    start = list(islice(text, _LINES_TO_TELL))
    # Some other sites' headings look like PokerStars', so the top of the file is asked first.
    _refuse_other_sites(start[:_LINES_OF_A_HEADING])
    for known in _FORMATS:
        if known.recognises(start):
            return known
    if not any(map(str.strip, start)):
        raise NotAHistory(say("file.empty"))
    _refuse_other_sites(start)
    for what, sign in _BESIDE_HISTORIES.items():
        if any(re.match(sign, line.lstrip(site_text.MARGIN)) for line in start):
            raise NotAHistory(say(f"file.beside.{what}"))
    raise NotAHistory(say("file.unknown", formats=_NAMES))


def _refuse_other_sites(lines: Sequence[str]) -> None:
    for line in lines:
        if other := _OTHER_SITE.match(line.lstrip(site_text.MARGIN)):
            site = list(_OTHER_SITES)[(other.lastindex or 0) - 1]
            raise OmahaError(say("file.not_read", site=site, formats=_NAMES))


def why_no_hands(stream: BinaryIO) -> str | Message | None:
    """Why a file or zip would be refused, told from how it starts. Leaves the stream in place."""
    at = stream.tell()
    try:
        if not is_zip(stream):
            start = stream.read(_BYTES_TO_TELL)
            known = _format_of(text := Text(start))
            if len(start) < _BYTES_TO_TELL and not list(islice(known.read(text), 1)):
                return say("file.no_hands", name=known.name)
        elif all(is_zip(file) or why_no_hands(file) for _, file in members(stream)):
            return say("file.zip_unreadable")
    except OmahaError as error:
        return error.message
    finally:
        stream.seek(at)
    return None
