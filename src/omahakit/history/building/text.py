"""Cuts text into hands, whichever sites they are from, and has each site read its own."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from omahakit.history.building.next_hand import each_by_the_next
from omahakit.history.record import Record, Unread

MARGIN = "> \t"
# No hand is this long, so text without headings cannot fill the memory.
_MOST_LINES = 5000
_LONGEST_LINE = 2000
_HANDS_AT_ONCE = 32

Lines = list[tuple[int, str]]


class TextSite(NamedTuple):
    name: str
    # A hand's first line. It has one of the marks that `split` looks for, and also `sign`.
    start: re.Pattern[str]
    sign: str
    # The starts of a line that each hand has once, so that a second tells of a lost heading.
    once: tuple[str, ...]
    read: Callable[[re.Match[str], Lines], Record | Unread]


def recognises(sites: Sequence[TextSite], start: Sequence[str]) -> bool:
    return any(site for site, _ in split(sites, start))


def read(sites: Sequence[TextSite], lines: Iterable[str]) -> Iterator[Record | Unread]:
    return each_by_the_next(_each_alone(sites, lines))


def _each_alone(sites: Sequence[TextSite], lines: Iterable[str]) -> Iterator[Record | Unread]:
    hands = split(sites, lines)
    # Cutting several and then reading them is quicker than taking turns.
    while batch := list(islice(hands, _HANDS_AT_ONCE)):
        for site, hand in batch:
            first, heading = hand[0]
            if site and (start := site.start.match(heading)):
                yield site.read(start, hand)
            else:
                yield Unread("?", first, "unreadable", "this hand's heading is missing or damaged")


def split(
    sites: Sequence[TextSite], lines: Iterable[str]
) -> Iterator[tuple[TextSite | None, Lines]]:
    """Each hand's numbered lines, without blank ones, margins or whatever lies above it."""
    hand: Lines = []
    site, margin, is_due = None, "", False
    once = tuple([sign for each in sites for sign in each.once])
    # Most lines are told from those by their first letter, which is quicker.
    firsts = {sign[0] for sign in once}
    for number, whole in enumerate(lines, 1):
        if margin or len(whole) > _LONGEST_LINE:
            line = whole[:_LONGEST_LINE].removeprefix(margin).strip()
        else:
            line = whole.strip()
        if not line:
            continue
        if line[-1] in '",;':
            line = _out_of_cells(line)
        may_start = "#" in line or "Hand History" in line or "Poker - " in line
        if may_start and (heading := _heading(sites, line)):
            next_site, found = heading
            before, line = found.string[: found.start()], found.string[found.start() :]
            # Files joined end to end can leave a heading on the last line of the hand before.
            if not before:
                margin = whole[: whole.find(found[0])].rstrip(' \t"')
            elif hand:
                hand.append((number, before))
            if hand:
                yield site, hand
            site, hand, once, is_due = next_site, [(number, line)], next_site.once, True
        elif line[:1] in firsts and line.startswith(once):
            if not is_due:
                # A hand whose heading is lost must be reported, not passed over.
                if hand:
                    yield site, hand
                site, hand = None, []
            hand.append((number, line))
            is_due = False
        elif hand and line and len(hand) < _MOST_LINES:
            hand.append((number, line))
    if hand:
        yield site, hand


def _heading(sites: Sequence[TextSite], line: str) -> tuple[TextSite, re.Match[str]] | None:
    for site in sites:
        if site.sign in line and (found := site.start.search(line.lstrip(MARGIN))):
            return None if ' said, "' in line else (site, found)
    return None


def _out_of_cells(line: str) -> str:
    """A line as it was before a spreadsheet padded or quoted it."""
    line = line.rstrip(",; \t")
    return line[1:-1].replace('""', '"').strip() if line[:1] == line[-1:] == '"' else line


def unquoted(lines: Iterable[str]) -> str:
    """XML or JSON as one text, without the margin of a mail that quotes it."""
    return "\n".join([line.lstrip(MARGIN) if line[:1] == ">" else line for line in lines])
