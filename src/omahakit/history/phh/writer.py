"""Writes PHH: plain `PO` or `FO/8` where that tells the hand, and else under our own code."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import chain, islice
from typing import Any

import tomli_w

from omahakit.cards.ranking import Category
from omahakit.cards.variants import VARIANTS, Variant
from omahakit.engine.actions import Action
from omahakit.engine.open_hand import OpenHand
from omahakit.engine.setup import Setup
from omahakit.history.phh import reader
from omahakit.history.phh.fields import OWN_AMOUNTS, OWN_CODE, Fields
from omahakit.history.phh.times import time_fields
from omahakit.history.record import Record, Unit, played
from omahakit.history.writing import Refused, changes

# A hand that differs from the standard reading in these alone may still play out the same.
_MAY_NOT_MATTER = {"blinds", "bets", "min_bet", "opener", "rules"}
_NUMBER = re.compile(r"[1-9][0-9]{0,17}")
_CURRENCY_CODE = re.compile(r"[A-Z]{3}")


def write(records: Iterable[Record], refused: Refused | None = None) -> Iterator[str]:
    """One hand makes a .phh document, and several a .phhs. PHH can tell any, so none is refused."""
    rest = iter(records)
    first = list(islice(rest, 2))
    for number, record in enumerate(chain(first, rest), 1):
        header = f"[{number}]\n" if len(first) > 1 else ""
        lines = [_line(name, value) for name, value in _fields(record).items()]
        yield ("\n" if number > 1 else "") + header + "".join(lines)


def _fields(record: Record) -> Fields:
    setup, unit = record.setup, record.unit
    fixed = set(setup.limit) == {"fixed"}
    sizes = dict(zip(("small_bet", "big_bet"), setup.bets, strict=True))
    sizes = sizes if fixed else {"min_bet": setup.min_bet}
    order = -1 if len(setup.stacks) == 2 else 1
    antes, posts = list(setup.antes[::order]), list(setup.posts[::order])
    # Other readers would trim away an ante that one player pays for the table.
    trimmed = setup.rules.short_ante == "matched" and len(set(antes)) == 1
    standard = OpenHand(
        **reader.standard_setup(list(setup.stacks), antes, posts, list(sizes.values()), trimmed)
    ).setup
    differing = [part for part in Setup._fields if getattr(setup, part) != getattr(standard, part)]
    plain = _is_plain(record, standard, differing)

    stacks = [None if p in record.unknown_stacks else s for p, s in enumerate(setup.stacks)]
    actions, end = [_action(step.action, unit) for step in record.steps], _end(record)
    fields: Fields = {
        "variant": ("FO/8" if fixed else "PO") if plain else OWN_CODE,
        "ante_trimming_status": trimmed,
        "antes": _money(antes, unit),
        "blinds_or_straddles": _money(posts, unit),
        **{name: _money(size, unit) for name, size in sizes.items()},
        "starting_stacks": _money(stacks, unit),
        "actions": actions[:end],
        **_circumstances(record),
    }
    for name in ("finishing_stacks", "winnings"):
        if (results := getattr(record, name)) is not None:
            fields[name] = _money(results, unit)
    for part in dict.fromkeys(differing if plain else ["game", "limit", *differing]):
        fields[f"_{part}"] = _own_value(part, setup, standard, unit)
    if record.winnings is not None and not record.rake_unstated:
        fields.setdefault("_rake", 0)
    if actions[end:]:
        fields["_afterwards"] = actions[end:]
    if record.cash_outs:
        fields["_cash_outs"] = [[p + 1, _money(cash, unit)] for p, cash in record.cash_outs]
    if record.ties_apart:
        fields["_ties_apart"] = _money(record.ties_apart, unit)
    if unit.places and not _shows_unit(record):
        fields["_chip"] = unit.amount(1)
    return fields | _own_circumstances(record)


def _end(record: Record) -> int:
    """Where cards are shown that claim nothing and that other readers would refuse."""
    given_up: set[int] = set()
    for at, (verb, player, _, cards) in enumerate(step.action for step in record.steps):
        if verb in ("show", "muck"):
            alone = len(given_up) == len(record.setup.stacks) - 1
            if player in given_up or (alone and 0 < len(cards) < record.setup.game.hole_cards):
                return at
        if verb in ("f", "muck"):
            given_up.add(player)
    return len(record.steps)


def _is_plain(record: Record, standard: Setup, differing: list[str]) -> bool:
    """Whether a reader who skips our fields still gets the same hand."""
    if record.cash_outs or not _MAY_NOT_MATTER.issuperset(differing):
        return False
    if any(step.action.verb == "run" for step in record.steps):
        return False
    if record.ties_apart:
        even = played(record, record.setup)
        if even is None or tuple(even.winnings) != record.winnings:
            return False
    readings = {standard, _as_posted(standard)} - {record.setup}
    if not readings:
        return True
    ours, *theirs = (played(record, setup) for setup in (record.setup, *readings))
    return ours is not None and all(hand and hand.stacks == ours.stacks for hand in theirs)


def _as_posted(setup: Setup) -> Setup:
    """PokerKit counts a short or dead blind as posted: for the call, the pot limit and the turn."""
    left = [max(stack - ante, 0) for stack, ante in zip(setup.stacks, setup.antes, strict=True)]
    posts = list(map(min, setup.posts, left))
    if len(posts) == 2 or (tuple(posts) == setup.posts and posts[0] and posts[1]):
        return setup
    return setup._replace(posts=tuple(posts), blinds=(0, 0), opener=reader.opener_after(posts))


def _shows_unit(record: Record) -> bool:
    setup = record.setup
    stacks = [s for p, s in enumerate(setup.stacks) if p not in record.unknown_stacks]
    raises = [step.action.amount for step in record.steps if step.action.verb == "cbr"]
    played = map(record.unit.amount, [*stacks, *setup.posts, *setup.antes, *raises])
    return record.unit.places > 1 and Unit.fitting(played) == record.unit


def _money(chips: Any, unit: Unit) -> Any:
    if isinstance(chips, list | tuple):
        return [_money(each, unit) for each in chips]
    if chips is None:
        return Decimal("inf")
    return unit.amount(chips) if unit.places else chips


def _action(action: Action, unit: Unit) -> str:
    if action.verb == "cbr":
        return f"p{action.player + 1} cbr {unit.text(action.amount)}"
    return str(action)


def _own_value(part: str, setup: Setup, standard: Setup, unit: Unit) -> object:
    match part:
        case "game":
            return _game(setup.game)
        case "limit":
            return setup.limit[0] if len(set(setup.limit)) == 1 else setup.limit
        case "rules":
            return changes(setup.rules, standard.rules)
        case "opener":
            return setup.opener + 1
    value = getattr(setup, part)
    return _money(value, unit) if part in OWN_AMOUNTS else value


def _game(game: Variant) -> str | Fields:
    if VARIANTS.get(game.name) == game:
        return game.name
    settings = {"name": game.name, **changes(game, Variant(game.name))}
    if "high_qualifier" in settings:
        settings["high_qualifier"] = Category(game.high_qualifier).name.lower()
    # TOML has no null.
    return {name: False if value is None else value for name, value in settings.items()}


def _circumstances(record: Record) -> Fields:
    known = {
        "event": record.tournament,
        "venue": record.site,
        **(time_fields(record.time) if record.time else {}),
        "hand": _number_or_name(record.hand),
        "table": _number_or_name(record.table),
        "seats": record.seats,
        "seat_count": record.seat_count,
        "players": record.players,
        _currency_field(record.currency or ""): record.currency,
    }
    return {name: value for name, value in known.items() if value}


def _currency_field(currency: str) -> str:
    if _CURRENCY_CODE.fullmatch(currency):
        return "currency"
    return "currency_symbol" if len(currency) == 1 else "_currency"


def _own_circumstances(record: Record) -> Fields:
    own: Fields = {}
    if record.tournament is not None and (record.currency or not record.tournament):
        own["_tournament"] = record.tournament
    if record.button != (record.seats[-1] if record.seats else None):
        own["_button"] = record.button or 0
    if record.hero is not None:
        own["_hero"] = record.hero + 1
    if record.ids:
        own["_ids"] = record.ids
    if record.anonymous:
        own["_anonymous"] = True
    if record.time and not record.time.tzinfo:
        own["_local_time"] = True
    return own


def _number_or_name(text: str) -> int | str:
    return int(text) if _NUMBER.fullmatch(text) else text


def _line(name: str, value: Any) -> str:
    if name == "actions":
        return "actions = [\n" + "".join([f'  "{action}",\n' for action in value]) + "]\n"
    return f"{name} = {_toml(value)}\n"


def _toml(value: object) -> str:
    """On one line, as tomli-w would give each amount of a list a line of its own."""
    if type(value) is int:
        return str(value)
    if isinstance(value, Decimal):
        return f"{value:f}" if value.is_finite() else "inf"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_toml, value))}]"
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{name} = {_toml(each)}" for name, each in value.items()) + " }"
    text = tomli_w.dumps({"v": value}).removeprefix("v = ").removesuffix("\n")
    # Reading drops invisible characters, so those in a name are escaped.
    return text if text.isprintable() else "".join(map(_visible, text))


def _visible(char: str) -> str:
    if char.isprintable():
        return char
    return "\ufffd" if "\ud800" <= char <= "\udfff" else f"\\U{ord(char):08x}"
