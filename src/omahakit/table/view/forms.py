"""What the form for a new table offers, and what it comes to."""

from contextlib import suppress
from dataclasses import asdict
from typing import Any

from omahakit.amounts import format_amount
from omahakit.cards.variants import VARIANTS
from omahakit.engine.rules import CHOICES, PRESETS
from omahakit.refusal import Refusal
from omahakit.table.model.form import TableForm
from omahakit.table.model.settings import (
    Settings,
    most_seats,
    named_by_bets,
    read_rules,
    read_settings,
)
from omahakit.table.view.describe import (
    TABLE_RULES,
    game_summary,
    notes,
    rule_choice,
    summary,
    variant_name,
)
from omahakit.text import ENGLISH, Language, say
from omahakit.tournament.form import TournamentForm
from omahakit.tournament.schedule import as_forms


def catalog(words: Language = ENGLISH) -> dict[str, Any]:
    return {
        "games": [
            {
                "name": game.name,
                "title": words(variant_name(game)),
                "hole_cards": game.hole_cards,
                "max_seats": game.max_seats,
                "summary": words(game_summary(game)),
            }
            for game in VARIANTS.values()
        ],
        "limits": [
            {"value": limit, "label": words(say(f"limit.{limit}"))}
            for limit in ("pot", "fixed", "no")
        ],
        "presets": [
            {"name": name, "label": words(say(f"preset.{name}")), "rules": asdict(rules)}
            for name, rules in PRESETS.items()
        ],
        "rules": [
            {
                "name": name,
                "label": words(say(f"rule.{name}.label")),
                "choices": [
                    {"value": value, "label": words(rule_choice(name, value))}
                    for value in CHOICES[name]
                ],
            }
            for name in TABLE_RULES
        ],
        "defaults": TableForm(),
        "tournament_defaults": TournamentForm(),
    }


def preview(form: TableForm, words: Language = ENGLISH) -> dict[str, Any]:
    """What a form comes to, so that the page need work nothing out."""
    return preview_of(read_settings(form), words)


def preview_of(settings: Settings, words: Language = ENGLISH) -> dict[str, Any]:
    form = settings.form
    small_label, big_label = stake_labels(form, words)

    def plain(units: int | None) -> str:
        return "" if units is None else format_amount(units, settings.decimals, group=False)

    return {
        "summary": words(summary(settings)),
        "notes": [*map(words, notes(settings))],
        "small_label": small_label,
        "big_label": big_label,
        "min_buy_in": plain(settings.min_buy_in),
        "max_buy_in": plain(settings.max_buy_in),
        "usual_buy_in": plain(settings.usual_buy_in),
        "max_seats": most_seats(form, settings.games),
        "levels": as_forms(settings.plan) if settings.plan else [],
    }


def stake_labels(form: TableForm, words: Language = ENGLISH) -> tuple[str, str]:
    """What the form's two stakes mean. An empty label means that the stake is not used."""
    with suppress(Refusal):
        if named_by_bets(form, read_rules(form)):
            return words(say("stakes.small_bet")), words(say("stakes.big_bet"))
    if form.forced_bets == "antes":
        return words(say("rule.smallest_bet.label")), ""
    return words(say("doing.small_blind")), words(say("doing.big_blind"))
