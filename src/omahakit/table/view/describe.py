"""Games, rules and stakes in words, for forms and for the table's heading."""

from dataclasses import asdict
from typing import Any

from omahakit.amounts import format_amount
from omahakit.cards.ranking import Category
from omahakit.cards.variants import VARIANTS, Variant
from omahakit.engine.rules import CHOICES, PRESETS
from omahakit.refusal import Refusal
from omahakit.table.model.form import TableForm
from omahakit.table.model.settings import (
    LIMIT_NAMES,
    Settings,
    Stakes,
    most_seats,
    named_by_bets,
    read_rules,
    read_settings,
)
from omahakit.tournament.form import TournamentForm
from omahakit.tournament.schedule import Level, Plan, as_forms

# Each house rule's label, then a label for each of its choices in order.
_RULES = {
    "limits": ("Limits offered", "All", "Pot-limit and fixed-limit"),
    "stakes_named_by": ("Stakes are named by", "The blinds", "The two bets"),
    "smallest_bet": ("Smallest bet", "One big blind", "Small bet, then big bet from the turn"),
    "smallest_raise": ("Smallest raise", "By the last bet or raise", "To double the bet"),
    "capped": ("Raises are capped", "In fixed-limit", "In every limit", "Never"),
    "cap": ("The cap", "A bet and three raises", "A bet and four raises"),
    "heads_up_cap": ("The cap heads-up", "Holds", "Lifted", "Lifted if two began the round"),
    "showdown": ("At the showdown", "Beaten hands may muck", "Every live hand is shown"),
    "odd_chips": ("Odd chips", "One each, clockwise", "All to the first winner"),
    "short_ante": ("A player short of the ante wins", "As much of each ante", "All the antes"),
    "new_player": ("A new player", "Is dealt in free", "Posts a big blind or waits for it"),
    "missed_blinds": ("Missed blinds", "Are posted, or the player waits", "Are forgiven"),
    "missed_rounds": ("A seat is given up", "Never", "After three rounds of missed blinds"),
}
COUNTS = ("none", "one", "two", "three", "four", "five", "six")


def catalog() -> dict[str, Any]:
    """Everything that a new-table form offers."""
    return {
        "games": [
            {
                "name": game.name,
                "title": game.title,
                "hole_cards": game.hole_cards,
                "max_seats": game.max_seats,
                "summary": game_summary(game),
            }
            for game in VARIANTS.values()
        ],
        "limits": [{"value": value, "label": label} for value, label in LIMIT_NAMES.items()],
        "presets": [
            {"name": name, "label": name.capitalize(), "rules": asdict(rules)}
            for name, rules in PRESETS.items()
        ],
        "rules": [
            {
                "name": name,
                "label": label,
                "choices": [
                    {"value": value, "label": text}
                    for value, text in zip(CHOICES[name], texts, strict=True)
                ],
            }
            for name, (label, *texts) in _RULES.items()
        ],
        "defaults": TableForm(),
        "tournament_defaults": TournamentForm(),
    }


def preview(form: TableForm) -> dict[str, Any]:
    """What a form comes to, so that the page need work nothing out."""
    settings = read_settings(form)
    small_label, big_label = stake_labels(form)

    def plain(units: int | None) -> str:
        return "" if units is None else format_amount(units, settings.decimals, group=False)

    return {
        "summary": summary(settings),
        "notes": notes(settings),
        "small_label": small_label,
        "big_label": big_label,
        "min_buy_in": plain(settings.min_buy_in),
        "max_buy_in": plain(settings.max_buy_in),
        "usual_buy_in": plain(settings.usual_buy_in),
        "max_seats": most_seats(form, settings.games),
        "levels": as_forms(settings.plan) if settings.plan else [],
    }


def stake_labels(form: TableForm) -> tuple[str, str]:
    """What the form's two stakes mean. An empty label means that the stake is not used."""
    try:
        if named_by_bets(form, read_rules(form)):
            return "Small bet", "Big bet"
    except Refusal:
        pass
    return ("Smallest bet", "") if form.forced_bets == "antes" else ("Small blind", "Big blind")


def game_summary(game: Variant) -> str:
    plays = " or ".join(COUNTS[count] for count in game.plays)
    exactly = "exactly " if len(game.plays) == 1 else ""
    parts = [f"{COUNTS[game.hole_cards].capitalize()} cards, {exactly}{plays} play"]
    if game.streets[0]:
        parts.append("one board card is up before the betting")
    parts.append("high and low split the pot" if game.low else "the best high wins")
    return "; ".join(parts) + "."


def summary(settings: Settings) -> str:
    games = settings.games
    if len(games) == 1:
        title = settings.game_title(games[0])
    else:
        kind = "rotation" if settings.form.game_order == "rotation" else "dealer's choice"
        title = f"{LIMIT_NAMES[settings.form.limit]} {kind} of {len(games)} games"
    cards = " · Real cards" if settings.form.kind == "ledger" else ""
    stakes = "Tournament" if settings.plan else stakes_text(settings, settings.stakes)
    return f"{title} · {stakes}{cards}"


def who_wins_query(settings: Settings, game: Variant) -> str:
    if game.name != "boise":
        return f"game={game.name}"
    names = ("boise_high_qualifier", "boise_low_qualifier", "boise_unqualified")
    return "&".join(["game=boise", *(f"{n}={getattr(settings.form, n)}".lower() for n in names)])


def level_stakes(level: Level) -> str:
    ante = f", ante {level.ante:,}" if level.ante else ""
    return f"Blinds {level.small:,}/{level.big:,}{ante}" if level.big else "Break"


def open_for(plan: Plan) -> str:
    if not plan.open_until:
        return "Entries close at the start"
    ways = ["Late entry", *["rebuys"] * plan.rebuys, *["the add-on"] * bool(plan.add_on)]
    listed = " and ".join(filter(None, (", ".join(ways[:-1]), ways[-1])))
    return f"{listed} to the end of level {plan.open_until}"


def stakes_text(settings: Settings, stakes: Stakes) -> str:
    def pair(amounts: tuple[int, int]) -> str:
        return "/".join(map(settings.money, amounts))

    parts = []
    if named_by_bets(settings.form, settings.rules):
        parts.append(f"bets {pair(stakes.bets)}")
    elif not stakes.blinds[1]:
        parts.append(f"smallest bet {settings.money(stakes.bets[0])}")
    if stakes.blinds[1]:
        parts.append(f"blinds {pair(stakes.blinds)}")
    if stakes.ante:
        who = "big-blind " if stakes.ante_from == "big_blind" else ""
        parts.append(f"{who}ante {settings.money(stakes.ante)}")
    text = ", ".join(parts)
    return text[0].upper() + text[1:]


def notes(settings: Settings) -> list[str]:
    """What a player should know before the deal, beyond the game and the stakes."""
    form, money = settings.form, settings.money
    found = []
    if len(settings.games) > 1:
        kind = "Rotation" if form.game_order == "rotation" else "Dealer's choice"
        found.append(f"{kind}: {', '.join(game.title for game in settings.games)}")
    for game in settings.games:
        if game.name == "boise":
            found += _boise_notes(game)
    if form.preset != "standard":
        found.append(f"{form.preset.capitalize()} house rules")
    for name, (label, *texts) in _RULES.items():
        value = getattr(settings.rules, name)
        if value != getattr(PRESETS[form.preset], name):
            found.append(f"{label}: {texts[CHOICES[name].index(value)].lower()}")
    if form.boards > 1:
        found.append("Double board")
    if form.straddles != "none":
        button = form.straddles == "button" and form.limit != "fixed"
        found.append("Straddle under the gun" + (" or on the button" if button else ""))
    if form.run_it_twice:
        found.append("Run it twice if all agree")
    if settings.bomb_ante:
        when = f"every {form.bomb_every} hands" if form.bomb_every else "when the host calls one"
        kind = "Double-board bomb pot" if form.bomb_boards > 1 else "Bomb pot"
        found.append(f"{kind} of {money(settings.bomb_ante)} {when}")
    if form.clock:
        bank = f", with a time bank of {form.time_bank}" if form.time_bank else ""
        found.append(f"{form.clock} seconds to act{bank}")
    if plan := settings.plan:
        entry = format_amount(plan.entry, plan.decimals, plan.currency)
        return [*found, f"{plan.stack:,} chips for an entry of {entry}", open_for(plan)]
    most = "or more" if settings.max_buy_in is None else f"to {money(settings.max_buy_in)}"
    return [*found, f"Buy-in {money(settings.min_buy_in)} {most}"]


def _boise_notes(game: Variant) -> list[str]:
    needs_trips = game.high_qualifier > Category.HIGH_CARD
    high = "high needs trips or better" if needs_trips else "any high counts"
    low = "low needs eight or better" if game.low_qualifier else "any low counts"
    found = [f"Boise: {high}, {low}", f"Board turned {'-'.join(map(str, game.streets[1:]))}"]
    if needs_trips and game.low_qualifier:
        outcome = "the best high wins" if game.unqualified == "high" else "the pot is split"
        found.append(f"If nobody qualifies, {outcome}")
    return found
