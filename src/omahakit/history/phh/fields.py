"""PHH's fields as checked values: amounts, where and when, and the fields that are our own."""

from collections.abc import Callable
from decimal import Decimal
from typing import Any

from omahakit.amounts import MOST_CHIPS
from omahakit.cards.ranking import Category
from omahakit.cards.variants import Variant, get_variant
from omahakit.engine.site_rules import amended
from omahakit.errors import OmahaError
from omahakit.history.phh.times import read_time
from omahakit.history.record import Unit, decimal_places

Fields = dict[str, Any]

# For a hand that PHH cannot tell, so that other readers refuse it and do not misread it.
OWN_CODE = "OMAHAKIT"
# The parts of a `Setup` that our fields give in money. Each field is "_" and the part's name.
OWN_AMOUNTS = ("blinds", "bets", "min_bet", "dead", "rake", "house_chips")
_CURRENCY_FIELDS = ("currency", "_currency", "currency_symbol")
# Beyond this, digits are the noise of a writer that added binary floats.
_MOST_PLACES = 8


class BadField(OmahaError):
    def __init__(self, field: str, fault: str) -> None:
        super().__init__(f"{field} {fault}")
        self.field = field


def field(fields: Fields, name: str, kind: type, what: str, default: Any = None) -> Any:
    value = fields.get(name, default)
    if value is None:
        raise BadField(name, "is missing")
    if not isinstance(value, kind):
        raise BadField(name, f"must be {what}, not {value}")
    return value


def amounts(fields: Fields, name: str, count: int | None = None, **allowed: bool) -> list[Decimal]:
    values = field(fields, name, list, "a list of amounts")
    if count is not None and len(values) != count:
        raise BadField(name, f"has {len(values)} amounts for {count} players")
    return [amount(name, value, **allowed) for value in values]


def amount(name: str, value: object, signed: bool = False, unknown: bool = False) -> Decimal:
    if isinstance(value, bool) or not isinstance(value, int | Decimal):
        raise BadField(name, f"has {value!r}, which is not a number")
    exact = Decimal(value)
    if unknown and exact.is_infinite() and exact > 0:
        return exact
    if not exact.is_finite() or not (-MOST_CHIPS if signed else 0) <= exact <= MOST_CHIPS:
        raise BadField(name, f"has {exact:.15}, and amounts are from 0 to {MOST_CHIPS:,}")
    return exact if isinstance(value, int) else round(exact, _MOST_PLACES)


def own_amounts(fields: Fields) -> list[Decimal]:
    """Every amount in our own fields, as they too bear on the size of a chip."""
    found = [cash for _, cash in _cash_outs(fields)]
    for name in [f"_{part}" for part in OWN_AMOUNTS if f"_{part}" in fields]:
        value = fields[name]
        found += amounts(fields, name) if type(value) is list else [amount(name, value)]
    return found


def stated_unit(fields: Fields, played: list[Decimal]) -> Unit | None:
    if "_chip" not in fields:
        return None
    chip = amount("_chip", fields["_chip"])
    unit = Unit(decimal_places(chip))
    if chip != unit.amount(1):
        raise BadField("_chip", f"must be 1, 0.1, 0.01 or the like, not {fields['_chip']}")
    for each in played:
        if decimal_places(each) > unit.places:
            raise BadField("_chip", f"is {unit.text(1)}, but the hand has {each.normalize():f}")
    return unit


def own_setup(fields: Fields, unit: Unit, standard: Fields) -> Fields:
    """The arguments of the hand, with whatever our fields say in place of the standard ones."""
    setup = dict(standard)
    for part in OWN_AMOUNTS:
        if (name := f"_{part}") not in fields:
            continue
        if type(fields[name]) is list:
            setup[part] = list(map(unit.chips, amounts(fields, name)))
        else:
            setup[part] = unit.chips(amount(name, fields[name]))
    if "_game" in fields:
        setup["game"] = _made("_game", lambda: _game(fields["_game"]))
    if "_rules" in fields:
        changes = field(fields, "_rules", dict, "a table of house rules")
        setup["rules"] = _made("_rules", lambda: amended(standard["rules"], changes))
    if "_opener" in fields:
        setup["opener"] = _player("_opener", fields["_opener"], len(standard["stacks"]))
    setup["limit"] = fields.get("_limit", standard["limit"])
    setup["boards"] = field(fields, "_boards", int, "a whole number", 1)
    setup["bomb_pot"] = field(fields, "_bomb_pot", bool, "true or false", False)
    return setup


def _made(name: str, make: Callable[[], object]) -> object:
    try:
        return make()
    except OmahaError as error:
        raise BadField(name, f"is wrong: {error}") from None


def _game(written: Any) -> Variant:
    if not isinstance(written, dict):
        return get_variant(written)
    model, settings = Variant(""), dict(written)
    if "name" not in settings:
        raise OmahaError("a game needs a name")
    for name, value in written.items():
        if name not in Variant.__slots__:
            raise OmahaError(f"a game has no setting called {name!r}")
        usual = getattr(model, name)
        if name == "high_qualifier" and str(value).upper() in Category.__members__:
            settings[name] = Category[value.upper()]
        elif name == "low_qualifier" and value is False:
            settings[name] = None
        elif type(value) is not type(usual) and not (type(usual) is tuple and _wholes(value)):
            raise OmahaError(f"{name} cannot be {value!r}")
    return Variant(**settings)


def _wholes(value: object) -> bool:
    return type(value) is list and all(type(each) is int for each in value)


def _player(name: str, number: object, count: int) -> int:
    if type(number) is not int or not 1 <= number <= count:
        raise BadField(name, f"has {number!r}, and the players are 1 to {count}")
    return number - 1


def _cash_outs(fields: Fields) -> list[tuple[object, Decimal]]:
    pairs = field(fields, "_cash_outs", list, "a list", [])
    if not all(type(pair) is list and len(pair) == 2 for pair in pairs):
        raise BadField("_cash_outs", "must be pairs of a player and an amount")
    return [(player, amount("_cash_outs", cash)) for player, cash in pairs]


def circumstances(fields: Fields, count: int, unit: Unit) -> Fields:
    """The parts of a record that no replay needs. A standard one that is amiss is left out."""
    seats = fields.get("seats")
    seated = _wholes(seats) and len(set(fields["seats"])) == len(fields["seats"]) == count
    seats = tuple(fields["seats"]) if seated and min(fields["seats"]) > 0 else ()
    currency = next(filter(None, (_text(fields, name) for name in _CURRENCY_FIELDS)), None)
    # An event that is played for money is a cash game with a name.
    tournament = None if currency else _text(fields, "event") or None
    seat_count, hero = fields.get("seat_count"), fields.get("_hero")
    return {
        "players": _names(fields, "players", count),
        "ids": _names(fields, "_ids", count),
        "anonymous": fields.get("_anonymous") is True,
        "currency": currency,
        "site": _text(fields, "venue"),
        "table": _text(fields, "table"),
        "time": read_time(fields),
        "tournament": _text(fields, "_tournament") if "_tournament" in fields else tournament,
        "seats": seats,
        "button": field(fields, "_button", int, "a seat", seats[-1] if seats else 0) or None,
        "seat_count": seat_count if type(seat_count) is int and seat_count > 0 else None,
        "hero": None if hero is None else _player("_hero", hero, count),
        "ties_apart": unit.chips(amount("_ties_apart", fields.get("_ties_apart", 0))),
        "cash_outs": tuple(
            (_player("_cash_outs", player, count), unit.chips(cash))
            for player, cash in _cash_outs(fields)
        ),
    }


def _names(fields: Fields, name: str, count: int) -> tuple[str, ...]:
    names = fields.get(name)
    return tuple(map(str, names)) if type(names) is list and len(names) == count else ()


def _text(fields: Fields, name: str) -> str:
    value = fields.get(name)
    return str(value) if type(value) in (str, int) else ""
