"""A table's settings, checked and in whole units."""

from typing import Literal, TypeVar

from msgspec import Struct, structs

from omahakit.amounts import MOST_CHIPS, portable
from omahakit.cards.variants import Variant, get_variant, with_boise_rules
from omahakit.engine.rules import HouseRules
from omahakit.errors import OmahaError
from omahakit.refusal import Refusal, out_of_range
from omahakit.table.model.form import TableForm
from omahakit.table.model.typed_text import LONGEST_TITLE, one_line
from omahakit.text import Message, amount_of, say
from omahakit.tournament.schedule import Plan, read_plan
from omahakit.units import Unit, unit_of

_ONLY_FOR_CASH = (
    *("small", "big", "forced_bets", "ante", "currency", "min_buy_in", "max_buy_in"),
    *("straddles", "run_it_twice", "bomb_ante", "bomb_every", "rabbit_hunt"),
)
_Form = TypeVar("_Form", bound=Struct)
_AMOUNTS = ("small", "big", "ante", "min_buy_in", "max_buy_in", "bomb_ante")
SITE_WAYS = ("short_raise", "lone_raise", "split_in")


class Stakes(Struct, frozen=True):
    # (0, 0) where the antes are the only forced bet.
    blinds: tuple[int, int]
    # The small bet is also the smallest bet in pot-limit and no-limit.
    bets: tuple[int, int]
    ante: int = 0
    ante_from: Literal["all", "big_blind"] = "all"

    @property
    def straddle(self) -> int:
        return 2 * self.blinds[1]


class Settings(Struct, frozen=True, kw_only=True):
    """`form` holds the choices that need no working out."""

    form: TableForm
    title: str
    games: tuple[Variant, ...]
    rules: HouseRules
    stakes: Stakes
    currency: str
    decimals: int
    min_buy_in: int
    max_buy_in: int | None
    usual_buy_in: int
    seats: int
    bomb_ante: int
    plan: Plan | None = None
    # Its number, if a director runs this table as one of a tournament's many.
    directed: int = 0

    @property
    def unit(self) -> Unit:
        return Unit(self.currency, self.decimals)

    @property
    def pay_unit(self) -> Unit:
        """What the night is won and lost in."""
        return Unit(self.plan.currency, self.plan.decimals) if self.plan else self.unit

    def money(self, units: int) -> Message:
        return amount_of(units, self.decimals, self.currency)

    def read_between(self, amount: int | str, least: int, most: int | None, what: Message) -> int:
        return self.unit.read_between(amount, least, most, what)


def read_settings(form: TableForm, before: Settings | None = None) -> Settings:
    """`before` are the settings that these replace. What was counted in cents still is."""
    if form.tournament is None:
        typed = [getattr(form, name) for name in _AMOUNTS]
        unit = unit_of(read_currency(form.currency), typed, before.unit if before else None)
        settings = _read_table(form, unit)
        return structs.replace(settings, form=portable_form(settings.form))
    currency = read_currency(form.tournament.currency, "tournament.currency")
    prices = [form.tournament.entry, form.tournament.bounty]
    unit = unit_of(currency, prices, before.pay_unit if before else None)
    plan = read_plan(form.tournament, unit, form.kind)
    unused = {name: getattr(TableForm(), name) for name in _ONLY_FOR_CASH}
    settings = _read_table(structs.replace(form, **unused), Unit("", 0))
    kept = portable_form(settings.form)
    return structs.replace(
        settings, form=kept, plan=plan, min_buy_in=plan.stack, usual_buy_in=plan.stack
    )


def portable_form(form: TableForm) -> TableForm:
    """A form that has been accepted is kept, and may be sent again in another language."""
    if terms := form.tournament:
        levels = tuple(_portable(row, "small", "big", "ante") for row in terms.levels)
        terms = _portable(
            structs.replace(terms, levels=levels), "stack", "entry", "add_on", "bounty"
        )
    return _portable(structs.replace(form, tournament=terms), *_AMOUNTS)


def _portable(form: _Form, *amounts: str) -> _Form:
    return structs.replace(form, **{name: portable(getattr(form, name)) for name in amounts})


def require_same_kind(old: Settings, new: Settings) -> None:
    if old.form.kind != new.form.kind:
        raise Refusal(say("settings.cards_are_fixed"), field="kind")
    if (old.plan is None) != (new.plan is None):
        raise Refusal(say("settings.format_is_fixed"), field="tournament")


def _read_table(form: TableForm, unit: Unit) -> Settings:
    rules = read_rules(form)
    if form.kind == "ledger":
        form = structs.replace(form, clock=0, rabbit_hunt=False)
    if form.limit == "no" and rules.limits != "all":
        raise Refusal(say("settings.limit_not_offered"), field="limit")
    for name, least, most in (
        ("boards", 1, 2),
        ("bomb_boards", 1, 2),
        ("bomb_every", 0, 1000),
        ("hands_per_game", 0, 1000),
        ("time_bank", 0, 3600),
        ("clock", 0, 3600),
    ):
        if not least <= getattr(form, name) <= most:
            raise Refusal(out_of_range(name, least, most), field=name)
    games = _read_games(form)
    stakes = _read_stakes(form, rules, unit)
    small_bet = stakes.bets[0]
    fixed = form.limit == "fixed"
    most_buy_in = _read_field(form, unit, "max_buy_in", 0) or None
    least_buy_in = _read_field(
        form, unit, "min_buy_in", min(small_bet * (10 if fixed else 20), MOST_CHIPS)
    )
    if most_buy_in is not None and most_buy_in < least_buy_in:
        fault = say("settings.buy_ins_crossed", least=unit.money(least_buy_in))
        raise Refusal(fault, field="max_buy_in")
    if form.bomb_every and not form.bomb_ante.strip():
        raise Refusal(say("settings.no_bomb_ante"), field="bomb_ante")
    usual = max(small_bet * (40 if fixed else 100), least_buy_in)
    return Settings(
        form=form,
        title=one_line(form.title, "title", LONGEST_TITLE, required=False),
        games=games,
        rules=rules,
        stakes=stakes,
        currency=unit.currency,
        decimals=unit.decimals,
        min_buy_in=least_buy_in,
        max_buy_in=most_buy_in,
        usual_buy_in=min(usual, most_buy_in or MOST_CHIPS),
        seats=_read_seats(form, games),
        bomb_ante=_read_field(form, unit, "bomb_ante", 0),
    )


def read_currency(text: str, field: str = "currency") -> str:
    currency = one_line(text, "currency", 4, required=False)
    if any(char.isdigit() or char in ".,-" for char in currency):
        raise Refusal(say("settings.bad_currency"), field=field)
    return currency


def read_rules(form: TableForm) -> HouseRules:
    if site_ways := form.rules.keys() & SITE_WAYS:
        rule = min(site_ways)
        raise Refusal(say("settings.site_rule", rule=rule), field="rules")
    try:
        return HouseRules.preset(form.preset, **form.rules)
    except OmahaError as error:
        raise Refusal(error.message, field="rules") from None


def named_by_bets(form: TableForm, rules: HouseRules) -> bool:
    return form.limit == "fixed" or rules.stakes_named_by == "bets"


def most_seats(form: TableForm, games: tuple[Variant, ...]) -> int:
    """A rotation must deal every game; a dealer is offered only the games that fit."""
    pick = max if form.game_order == "dealers_choice" else min
    return pick(game.seats_with(form.boards) for game in games)


def _read_field(form: TableForm, unit: Unit, name: str, default: int | None = None) -> int:
    text: str = getattr(form, name)
    if default is not None and not text.strip():
        return default
    try:
        amount = unit.read(text)
    except OmahaError as error:
        raise Refusal(error.message, field=name) from None
    if not amount:
        raise Refusal(say("settings.nothing"), field=name)
    return amount


def _read_games(form: TableForm) -> tuple[Variant, ...]:
    if not form.games:
        raise Refusal(say("settings.no_game"), field="games")
    try:
        games = dict.fromkeys(get_variant(name) for name in form.games)
    except OmahaError as error:
        raise Refusal(error.message, field="games") from None
    return tuple(
        with_boise_rules(
            game,
            high_qualifier=form.boise_high_qualifier,
            low_qualifier=form.boise_low_qualifier,
            unqualified=form.boise_unqualified,
            board=form.boise_board,
        )
        for game in games
    )


def _read_stakes(form: TableForm, rules: HouseRules, unit: Unit) -> Stakes:
    small = _read_field(form, unit, "small")
    by_bets = named_by_bets(form, rules)
    antes_only = form.forced_bets == "antes"
    big = 2 * small if antes_only and not by_bets else _read_field(form, unit, "big", 2 * small)
    if big < small:
        raise Refusal(
            say("settings.bets_crossed") if by_bets else say("settings.blinds_crossed"), field="big"
        )
    if 100 * big > MOST_CHIPS:
        raise Refusal(say("settings.stakes_too_high"), field="big")
    if antes_only:
        return Stakes((0, 0), (small, big), _read_field(form, unit, "ante", small))
    blinds, bets = (
        ((small // 2, small), (small, big)) if by_bets else ((small, big), (big, 2 * big))
    )
    if form.forced_bets == "big_blind_ante":
        return Stakes(blinds, bets, _read_field(form, unit, "ante", blinds[1]), "big_blind")
    if form.forced_bets == "blinds_and_antes":
        return Stakes(blinds, bets, _read_field(form, unit, "ante", max(blinds[1] // 10, 1)))
    return Stakes(blinds, bets)


def _read_seats(form: TableForm, games: tuple[Variant, ...]) -> int:
    most = most_seats(form, games)
    if form.seats and not 2 <= form.seats <= most:
        raise Refusal(say("settings.seat_count", most=most), field="seats")
    return form.seats or most
