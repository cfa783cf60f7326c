"""Games, rules and stakes as messages, for forms and for the table's heading."""

from collections.abc import Iterable, Iterator

from omahakit.cards.ranking import Category
from omahakit.cards.variants import Variant, variant_title
from omahakit.engine.rules import CHOICES, PRESETS
from omahakit.table.model.settings import SITE_WAYS, Settings, Stakes, named_by_bets
from omahakit.text import Message, Text, say
from omahakit.tournament.schedule import Level, Plan

TABLE_RULES = [name for name in CHOICES if name not in SITE_WAYS]


def count_name(count: int) -> Message:
    return say(f"count.{count}")


def variant_name(game: Variant) -> Message:
    return say("sentence", text=variant_title(game))


def game_title(game: Variant, limits: Iterable[str]) -> Message:
    """As in "Pot-limit five-card Omaha". A history may have a limit for each round."""
    names: list[Text] = [say(f"limit.{limit}") for limit in dict.fromkeys(limits)]
    return say("describe.game", limits=names, game=variant_title(game))


def rule_choice(name: str, value: object) -> Message:
    return say(f"rule.{name}.{value}")


def game_summary(game: Variant) -> Message:
    cards, plays = count_name(game.hole_cards), list[Text](map(count_name, game.plays))
    parts: list[Text] = [
        say(
            "describe.plays_exactly" if len(plays) == 1 else "describe.plays",
            cards=cards,
            plays=plays,
        ),
        say("describe.early_card") if game.streets[0] else "",
        say("describe.split") if game.low else say("describe.high"),
    ]
    return say("describe.clauses", clauses=parts)


def summary(settings: Settings) -> Message:
    form, games = settings.form, settings.games
    if len(games) == 1:
        title = game_title(games[0], [form.limit])
    else:
        title = say(
            f"describe.mixed.{form.game_order}", limit=say(f"limit.{form.limit}"), games=len(games)
        )
    parts: list[Text] = [
        title,
        say("describe.tournament") if settings.plan else stakes_text(settings, settings.stakes),
        say("describe.real_cards") if form.kind == "ledger" else "",
    ]
    return say("describe.summary", parts=parts)


def listed_as(settings: Settings) -> Message:
    """With a tournament's price, since a club's member registers straight from its list."""
    if settings.plan is None:
        return summary(settings)
    entry = say("describe.entry", entry=settings.pay_unit.money(settings.plan.entry))
    return say("describe.summary", parts=[summary(settings), entry])


def level_stakes(level: Level) -> Message:
    if not level.big:
        return say("level.break")
    if level.ante:
        return say("level.with_ante", small=level.small, big=level.big, ante=level.ante)
    return say("level.blinds", small=level.small, big=level.big)


def open_for(plan: Plan) -> Message:
    if not plan.open_until:
        return say("entries.close_at_start")
    ways: list[Text] = [
        say("entries.late"),
        say("entries.re_entry", count=plan.re_entries) if plan.re_entries else "",
        say("entries.rebuys") if plan.rebuys else "",
        say("entries.add_on") if plan.add_on else "",
    ]
    return say("entries.open", ways=ways, level=plan.open_until)


def stakes_text(settings: Settings, stakes: Stakes) -> Message:
    money, parts = settings.money, list[Text]()
    (small, big), (small_bet, big_bet) = stakes.blinds, stakes.bets
    if named_by_bets(settings.form, settings.rules):
        parts.append(say("stakes.bets", small=money(small_bet), big=money(big_bet)))
    elif not big:
        parts.append(say("stakes.smallest_bet", chips=money(small_bet)))
    if big:
        parts.append(say("stakes.blinds", small=money(small), big=money(big)))
    if stakes.ante:
        parts.append(say(f"stakes.ante_from.{stakes.ante_from}", chips=money(stakes.ante)))
    return say("sentence", text=say("list.items", items=parts))


def notes(settings: Settings) -> Iterator[Message]:
    """What a player should know before the deal, beyond the game and the stakes."""
    form, money = settings.form, settings.money
    if len(settings.games) > 1:
        yield say(f"note.games.{form.game_order}", games=[*map(variant_name, settings.games)])
    for game in settings.games:
        if game.name == "boise":
            yield from _boise_notes(game)
    if form.preset != "standard":
        yield say("note.preset", preset=say(f"preset.{form.preset}"))
    for name in TABLE_RULES:
        value = getattr(settings.rules, name)
        if value != getattr(PRESETS[form.preset], name):
            yield say("note.rule", rule=say(f"rule.{name}.label"), choice=rule_choice(name, value))
    if form.boards > 1:
        yield say("note.double_board")
    if form.straddles == "button" and form.limit != "fixed":
        yield say("note.button_straddle")
    elif form.straddles != "none":
        yield say("note.straddle")
    if form.run_it_twice:
        yield say("note.run_it_twice")
    if form.rabbit_hunt:
        yield say("rabbit.note")
    if settings.bomb_ante:
        key = "note.double_bomb_pot" if form.bomb_boards > 1 else "note.bomb_pot"
        every = say("note.every", hands=form.bomb_every)
        when = every if form.bomb_every else say("note.when_called")
        yield say(key, chips=money(settings.bomb_ante), when=when)
    if form.clock and form.time_bank:
        yield say("note.time_bank", seconds=form.clock, bank=form.time_bank)
    elif form.clock:
        yield say("note.clock", seconds=form.clock)
    if plan := settings.plan:
        yield say("note.entry", chips=plan.stack, entry=settings.pay_unit.money(plan.entry))
        if plan.bounty:
            key = "note.progressive_bounty" if plan.progressive else "note.bounty"
            yield say(key, chips=settings.pay_unit.money(plan.bounty))
        yield open_for(plan)
    elif settings.max_buy_in is None:
        yield say("note.least_buy_in", least=money(settings.min_buy_in))
    else:
        yield say("note.buy_ins", least=money(settings.min_buy_in), most=money(settings.max_buy_in))


def _boise_notes(game: Variant) -> Iterator[Message]:
    needs_trips = game.high_qualifier > Category.HIGH_CARD
    high = say("boise.high_qualifier") if needs_trips else say("boise.any_high")
    low = say("boise.low_qualifier") if game.low_qualifier else say("boise.any_low")
    yield say("boise.qualifiers", high=high, low=low)
    yield say("boise.board", streets="-".join(map(str, game.streets[1:])))
    if needs_trips and game.low_qualifier:
        yield say(f"boise.unqualified.{game.unqualified}")
