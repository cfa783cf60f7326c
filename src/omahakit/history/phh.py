"""Reads PHH: one hand in a TOML document, or many under headers such as [1]."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal, InvalidOperation
from typing import Any, NamedTuple

from omahakit.engine.actions import parse_action
from omahakit.engine.open_hand import OpenHand
from omahakit.engine.rules import HouseRules
from omahakit.engine.setup import MOST_CHIPS
from omahakit.errors import OmahaError
from omahakit.history.record import Record, Step, Unit, Unread, decimal_places

_GAMES = {"PO": ("omaha", "pot"), "FO/8": ("omaha-hilo", "fixed")}
# By ante_trimming_status.
_RULES = {True: HouseRules(short_ante="matched"), False: HouseRules(short_ante="whole")}
_HEADER = re.compile(r"""\s*\[\s*(?:([^\W_][\w-]*)|"([^"]*)"|'([^']*)')\s*\]\s*(?:#.*)?""")
_FIELD = re.compile(r"""\s*["']?([\w-]+)["']?\s*=""")
_REQUIRED = ("variant", "antes", "blinds_or_straddles", "starting_stacks", "actions")
_RAISE = re.compile(r"\s*(\S+)\s+cbr\s+([^\s#]+)\s*(?:#.*)?", re.DOTALL)
_TOML_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
# Beyond this, digits are the noise of a writer that added binary floats.
_MOST_PLACES = 8
# A recorded result can show that pots were split finer than the bets, down to a quartered cent.
_FINEST_SPLIT = 4


class _Section(NamedTuple):
    """The lines of one hand, without its header."""

    name: str
    line: int
    lines: list[str]

    def line_of(self, field: str) -> int:
        for at, line in enumerate(self.lines):
            if (found := _FIELD.match(line)) and found[1] == field:
                return self.line + at
        return self.line


class _BadField(OmahaError):
    def __init__(self, field: str, fault: str) -> None:
        super().__init__(f"{field} {fault}")
        self.field = field


def recognises(start: Sequence[str]) -> bool:
    return any((found := _FIELD.match(line)) and found[1] in _REQUIRED for line in start)


def read(lines: Iterable[str]) -> Iterator[Record | Unread]:
    """Each hand is parsed alone, so that a broken one spoils no other."""
    return map(_read_hand, _sections(lines))


def _sections(lines: Iterable[str]) -> Iterator[_Section]:
    section: _Section | None = None
    count, has_variant = 0, False
    for number, line in enumerate(lines, 1):
        header, field = _HEADER.fullmatch(line), _FIELD.match(line)
        is_variant = field is not None and field[1] == "variant"
        # Whatever stands above the first hand is passed over; a second variant is a joined file.
        if header or (field and section is None) or (is_variant and has_variant):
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
        fields = tomllib.loads("\n".join(section.lines), parse_float=Decimal)
    except (ValueError, InvalidOperation, RecursionError) as error:
        place = _TOML_PLACE.search(str(error))
        at = int(place[1]) if place and place[1] else len(section.lines)
        cause = str(error)[: place.start()] if place else "A value is too large"
        reason = f"not valid TOML: {cause[0].lower()}{cause[1:]}"
        return Unread(section.name, section.line + at - 1, "unreadable", reason)
    hand = str(fields.get("hand", section.name))
    try:
        code = _field(fields, "variant", str, "a code such as 'PO'").strip().upper()
        if code not in _GAMES:
            reason = f"the variant is {code!r}, and Omaha is 'PO' or 'FO/8'"
            return Unread(hand, section.line, "skipped", reason)
        return _record(fields, code, hand, section)
    except OmahaError as error:
        line = section.line_of(error.field) if isinstance(error, _BadField) else section.line
        return Unread(hand, line, "unreadable", str(error))


def _record(fields: dict[str, Any], code: str, hand: str, section: _Section) -> Record:
    game, limit = _GAMES[code]
    stacks = _amounts(fields, "starting_stacks", unknown=True)
    count = len(stacks)
    antes = _amounts(fields, "antes", count)
    blinds = _amounts(fields, "blinds_or_straddles", count, signed=True)
    names = ("small_bet", "big_bet") if limit == "fixed" else ("min_bet",)
    sizes = [_amount(name, _field(fields, name, object, "an amount")) for name in names]
    rake = _amount("_rake", fields.get("_rake", 0))
    texts = _field(fields, "actions", list, "a list")
    raises = [_raise_in(text) for text in texts]
    finishing, winnings = (
        _amounts(fields, name, count, unknown=name != "winnings") if name in fields else []
        for name in ("finishing_stacks", "winnings")
    )
    played = [*stacks, *antes, *blinds, *sizes, rake, *[found[1] for found in raises if found]]
    unit = _unit(played, finishing + winnings)

    written = [unit.chips(blind) for blind in blinds]
    stakes = _stakes(written, unit.chips(sizes[0]))
    if count == 2:
        # Heads-up the forced bets are listed button first, unlike everything else.
        antes, written = antes[::-1], written[::-1]
    trimmed = _field(fields, "ante_trimming_status", bool, "true or false", False)
    setup = OpenHand(
        game,
        [unit.chips(stack) if stack.is_finite() else MOST_CHIPS for stack in stacks],
        stakes,
        limit,
        antes=[unit.chips(ante) for ante in antes],
        bets=[unit.chips(size) for size in sizes] if limit == "fixed" else None,
        min_bet=unit.chips(sizes[0]),
        posts=[abs(post) for post in written],
        opener=_opener(written),
        rules=_RULES[trimmed],
        rake=unit.chips(rake),
    ).setup
    players, currency = fields.get("players"), fields.get("currency")
    return Record(
        hand=hand,
        line=section.line,
        setup=setup,
        steps=tuple(_steps(texts, raises, unit, section)),
        unit=unit,
        players=tuple(map(str, players)) if type(players) is list and len(players) == count else (),
        currency=currency if isinstance(currency, str) else None,
        unknown_stacks=frozenset(at for at, stack in enumerate(stacks) if not stack.is_finite()),
        finishing_stacks=tuple(unit.chips(s) if s.is_finite() else None for s in finishing) or None,
        winnings=tuple(map(unit.chips, winnings)) or None,
        rake_unstated="_rake" not in fields,
    )


def _unit(played: list[Decimal], results: list[Decimal]) -> Unit:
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


def _opener(posts: list[int]) -> int:
    """Left of the last blind or straddle. A negative entry is a newcomer's, who acts in turn."""
    if max(posts, default=0) <= 0:
        return 0
    if len(posts) == 2 and posts[0] == posts[1]:
        return 1
    return (max(range(len(posts)), key=lambda player: (posts[player], player)) + 1) % len(posts)


def _raise_in(text: object) -> tuple[str, Decimal] | None:
    """The player and amount of a bet or raise."""
    if not isinstance(text, str):
        raise _BadField("actions", f"must be text, not {text}")
    if not (found := _RAISE.fullmatch(text)):
        return None
    try:
        return found[1], _amount("actions", Decimal(found[2]))
    except (InvalidOperation, OmahaError):
        raise _BadField("actions", f"has {text!r}, and {found[2]!r} is not an amount") from None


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
            raise _BadField("actions", f"has {text!r}: {error}") from None
        # TOML gives no positions, so each action is looked for after the one before it.
        if (start := source.find(text, at)) >= 0:
            first += source.count("\n", at, start + len(text))
            at = start + len(text)
        if action is not None:
            yield Step(action, " ".join(text.partition("#")[0].split()), first)


def _field(fields: dict[str, Any], name: str, kind: type, what: str, default: Any = None) -> Any:
    value = fields.get(name, default)
    if value is None:
        raise _BadField(name, "is missing")
    if not isinstance(value, kind):
        raise _BadField(name, f"must be {what}, not {value}")
    return value


def _amounts(
    fields: dict[str, Any], name: str, count: int | None = None, **allowed: bool
) -> list[Decimal]:
    values = _field(fields, name, list, "a list of amounts")
    if count is not None and len(values) != count:
        raise _BadField(name, f"has {len(values)} amounts for {count} players")
    return [_amount(name, value, **allowed) for value in values]


def _amount(name: str, value: object, signed: bool = False, unknown: bool = False) -> Decimal:
    if isinstance(value, bool) or not isinstance(value, int | Decimal):
        raise _BadField(name, f"has {value!r}, which is not a number")
    amount = Decimal(value)
    if unknown and amount.is_infinite() and amount > 0:
        return amount
    if not amount.is_finite() or not (-MOST_CHIPS if signed else 0) <= amount <= MOST_CHIPS:
        raise _BadField(name, f"has {amount:.15}, and amounts are from 0 to {MOST_CHIPS:,}")
    return amount if isinstance(value, int) else round(amount, _MOST_PLACES)
