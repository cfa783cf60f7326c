"""Reads PHH: one hand in a TOML document, or many under headers such as [1]."""

import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal, InvalidOperation
from typing import NamedTuple

import tomli

from omahakit.amounts import MOST_CHIPS
from omahakit.engine.actions import parse_action
from omahakit.engine.open_hand import OpenHand
from omahakit.engine.rules import HouseRules
from omahakit.errors import OmahaError
from omahakit.history.phh.fields import (
    OWN_CODE,
    BadField,
    Fields,
    amount,
    amounts,
    circumstances,
    field,
    own_amounts,
    own_setup,
    stated_unit,
)
from omahakit.history.record import Record, Step, Unit, Unread, decimal_places

GAMES = {"PO": ("omaha", "pot"), "FO/8": ("omaha-hilo", "fixed")}
_OTHER_GAMES = {"FT", "NT", "NS", "F7S", "F7S/8", "FR", "N2L1D", "F2L3D", "FB"}
# By ante_trimming_status.
_RULES = {True: HouseRules(short_ante="matched"), False: HouseRules(short_ante="whole")}
_HEADER = re.compile(r"""\s*\[\s*(?:([^\W_][\w-]*)|"([^"]*)"|'([^']*)')\s*\]\s*(?:#.*)?""")
_FIELD = re.compile(r"""\s*["']?([\w-]+)["']?\s*=""")
_REQUIRED = ("variant", "antes", "blinds_or_straddles", "starting_stacks", "actions")
_RAISE = re.compile(r"\s*(\S+)\s+cbr\s+([^\s#]+)\s*(?:#.*)?", re.DOTALL)
_TOML_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
# A recorded result can show that pots were split finer than the bets, down to a quartered cent.
_FINEST_SPLIT = 4


class _Section(NamedTuple):
    """The lines of one hand, without its header."""

    name: str
    line: int
    lines: list[str]

    def line_of(self, name: str) -> int:
        for at, line in enumerate(self.lines):
            if (found := _FIELD.match(line)) and found[1] == name:
                return self.line + at
        return self.line


def recognises(start: Sequence[str]) -> bool:
    return any((found := _FIELD.match(line)) and found[1] in _REQUIRED for line in start)


def read(lines: Iterable[str]) -> Iterator[Record | Unread]:
    """Each hand is parsed alone, so that a broken one spoils no other."""
    return map(_read_hand, _sections(lines))


def _sections(lines: Iterable[str]) -> Iterator[_Section]:
    section: _Section | None = None
    count, has_variant = 0, False
    for number, line in enumerate(lines, 1):
        header, key = _HEADER.fullmatch(line), _FIELD.match(line)
        is_variant = key is not None and key[1] == "variant"
        # Whatever stands above the first hand is passed over; a second variant is a joined file.
        if header or (key and section is None) or (is_variant and has_variant):
            if section is not None:
                yield section
            count, has_variant = count + 1, False
            name = header and (header[1] or header[2] or header[3])
            section = _Section(name or str(count), number, [])
        if section is not None:
            section.lines.append("" if header else line)
            has_variant |= is_variant
    if section is not None:
        yield section


def _read_hand(section: _Section) -> Record | Unread:
    try:
        fields = tomli.loads("\n".join(section.lines), parse_float=Decimal)
    except (ValueError, InvalidOperation, RecursionError) as error:
        place = _TOML_PLACE.search(str(error))
        at = int(place[1]) if place and place[1] else len(section.lines)
        cause = str(error)[: place.start()] if place else "A value is too large"
        reason = f"not valid TOML: {cause[0].lower()}{cause[1:]}"
        return Unread(section.name, section.line + at - 1, "unreadable", reason)
    hand = str(fields.get("hand", section.name))
    try:
        code = field(fields, "variant", str, "a code such as 'PO'").strip().upper()
        if code not in GAMES and code != OWN_CODE:
            reason = f"is {code!r}, and Omaha is 'PO' or 'FO/8'"
            if code not in _OTHER_GAMES:
                raise BadField("variant", reason)
            return Unread(hand, section.line, "skipped", f"the variant {reason}")
        return _record(fields, code, hand, section)
    except OmahaError as error:
        line = section.line_of(error.field) if isinstance(error, BadField) else section.line
        return Unread(hand, line, "unreadable", str(error))


def _record(fields: Fields, code: str, hand: str, section: _Section) -> Record:
    if code == OWN_CODE:
        field(fields, "_game", object, "a game")
        limit = field(fields, "_limit", object, "a limit")
    else:
        limit = GAMES[code][1]
    stacks = amounts(fields, "starting_stacks", unknown=True)
    count = len(stacks)
    antes = amounts(fields, "antes", count)
    blinds = amounts(fields, "blinds_or_straddles", count, signed=True)
    names = ("small_bet", "big_bet") if limit == "fixed" else ("min_bet",)
    sizes = [amount(name, field(fields, name, object, "an amount")) for name in names]
    texts = field(fields, "actions", list, "a list")
    texts = texts + field(fields, "_afterwards", list, "a list", [])
    raises = [_raise_in(text) for text in texts]
    finishing, winnings = (
        amounts(fields, name, count, unknown=name != "winnings") if name in fields else []
        for name in ("finishing_stacks", "winnings")
    )
    played = [*stacks, *antes, *blinds, *sizes, *[found[1] for found in raises if found]]
    played += own_amounts(fields)
    unit = stated_unit(fields, played) or implied_unit(played, finishing + winnings)

    standard = standard_setup(
        [unit.chips(stack) if stack.is_finite() else MOST_CHIPS for stack in stacks],
        list(map(unit.chips, antes)),
        list(map(unit.chips, blinds)),
        list(map(unit.chips, sizes)),
        field(fields, "ante_trimming_status", bool, "true or false", False),
    )
    return Record(
        hand=hand,
        line=section.line,
        setup=OpenHand(**own_setup(fields, unit, standard)).setup,
        steps=tuple(_steps(texts, raises, unit, section)),
        unit=unit,
        unknown_stacks=frozenset(at for at, stack in enumerate(stacks) if not stack.is_finite()),
        finishing_stacks=tuple(unit.chips(s) if s.is_finite() else None for s in finishing) or None,
        winnings=tuple(map(unit.chips, winnings)) or None,
        rake_unstated=bool(winnings) and "_rake" not in fields,
        **circumstances(fields, count, unit),
    )


def standard_setup(
    stacks: list[int], antes: list[int], blinds: list[int], sizes: list[int], trimmed: bool
) -> Fields:
    """The arguments of the hand that PHH's own fields tell: FO/8 with two `sizes`, else PO."""
    game, limit = GAMES["FO/8" if len(sizes) == 2 else "PO"]
    stakes = _stakes(blinds, sizes[0])
    if len(stacks) == 2:
        # Heads-up the forced bets are listed button first, unlike everything else.
        antes, blinds = antes[::-1], blinds[::-1]
    return {
        "game": game,
        "stacks": stacks,
        "blinds": stakes,
        "limit": limit,
        "antes": antes,
        "bets": sizes if limit == "fixed" else None,
        "min_bet": sizes[0],
        "posts": [abs(post) for post in blinds],
        "opener": opener_after(blinds),
        "rules": _RULES[trimmed],
    }


def implied_unit(played: list[Decimal], results: list[Decimal]) -> Unit:
    """PHH has no field for the size of a chip, so it is told from the amounts."""
    unit = Unit.fitting(played + [won for won in results if decimal_places(won) <= _FINEST_SPLIT])
    # Money in tenths is still split to the cent, unless the results show otherwise.
    return Unit(2) if unit.places == 1 and not results else unit


def _stakes(written: list[int], min_bet: int) -> tuple[int, int]:
    """The table's blinds. A small blind that nobody posted is taken to be half the big one."""
    posted = [post for post in written if post > 0]
    if not posted:
        return 0, 0
    if len(posted) > 1 and 0 < written[0] <= written[1]:
        return written[0], written[1]
    big = min_bet if len(posted) > 1 else posted[0]
    return (big + 1) // 2, big


def opener_after(posts: list[int]) -> int:
    """Left of the last blind or straddle. A negative entry is a newcomer's, who acts in turn."""
    if max(posts, default=0) <= 0:
        return 0
    if len(posts) == 2 and posts[0] == posts[1]:
        return 1
    return (max(range(len(posts)), key=lambda player: (posts[player], player)) + 1) % len(posts)


def _raise_in(text: object) -> tuple[str, Decimal] | None:
    """The player and amount of a bet or raise."""
    if not isinstance(text, str):
        raise BadField("actions", f"must be text, not {text}")
    if not (found := _RAISE.fullmatch(text)):
        return None
    try:
        return found[1], amount("actions", Decimal(found[2]))
    except (InvalidOperation, OmahaError):
        raise BadField("actions", f"has {text!r}, and {found[2]!r} is not an amount") from None


def _steps(
    texts: list[str], raises: list[tuple[str, Decimal] | None], unit: Unit, section: _Section
) -> Iterator[Step]:
    first = section.line_of("actions")
    source = "\n".join(section.lines[first - section.line :])
    at = 0
    for text, found in zip(texts, raises, strict=True):
        try:
            action = parse_action(f"{found[0]} cbr {unit.chips(found[1])}" if found else text)
        except OmahaError as error:
            raise BadField("actions", f"has {text!r}: {error}") from None
        # TOML gives no positions, so each action is looked for after the one before it.
        if (start := source.find(text, at)) >= 0:
            first += source.count("\n", at, start + len(text))
            at = start + len(text)
        if action is not None:
            yield Step(action, " ".join(text.partition("#")[0].split()), first)
