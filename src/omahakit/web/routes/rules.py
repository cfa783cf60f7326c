"""A short page of rules for each game, built from the variant's data."""

from collections.abc import Iterator
from math import comb

from fastapi import APIRouter, Request, Response

from omahakit.cards.naming import RANK_NAMES
from omahakit.cards.ranking import Category
from omahakit.cards.showdown import showdown
from omahakit.cards.variants import ALIASES, VARIANTS, Variant, get_variant
from omahakit.cards.verdict import showdown_fields
from omahakit.errors import OmahaError
from omahakit.table.view.describe import count_name, game_summary
from omahakit.text import ENGLISH
from omahakit.web.bodies import Problem
from omahakit.web.services import services

router = APIRouter()

# By the hole cards that play: a board, two hands that teach that rule, and a third for the low.
# Each hand is cut to the number of cards dealt.
_EXAMPLES = {
    (2,): ("Kh 9h 4h 2s 7h", "Ah Kc Qd Js 9c 9s", "8h 6h Tc Td Qs Jd", "As 3d Qc Jc Kd 9d"),
    (3,): ("Kh 9h 4h 2s 7h", "Ah Qh Kc Js", "8h 6h 3h Td"),
    (2, 3): ("Kh 9h 4c 2s 7d", "Ah Kc Ks Jd Td", "Qh Jh 6h Tc Ts", "As 3d 5c Qc Jc"),
}
_ASSUMPTIONS = {
    "boise": "The descriptions of Douglas Wall’s game that we know do not say how its board is "
    "turned. We deal flop, turn and river, and a table can choose one card at a time instead.",
    "seattle": "Little is written about Seattle except that three hole cards play. In all else "
    "we play it as four-card Omaha high.",
}


@router.api_route("/rules", methods=["GET", "HEAD"])
async def games_page(request: Request) -> Response:
    games = [(game, ENGLISH(game_summary(game))) for game in VARIANTS.values()]
    return services(request).templates.TemplateResponse(request, "games.html", {"games": games})


@router.api_route("/rules/{name}", methods=["GET", "HEAD"])
async def rules_page(request: Request, name: str) -> Response:
    try:
        game = get_variant(name)
    except OmahaError:
        raise Problem(404, f"There is no game called “{name[:40]}”.") from None
    board, *hands = _EXAMPLES[game.plays]
    dealt = [hand.split()[: game.hole_cards] for hand in hands[: 3 if game.low else 2]]
    context = {
        "game": game,
        "summary": ENGLISH(game_summary(game)),
        "aliases": [alias for alias, meant in ALIASES.items() if meant == game.name],
        "rules": list(_rules(game)),
        "assumption": _ASSUMPTIONS.get(game.name),
        "categories": [str(category) for category in reversed(Category)],
        "example": showdown_fields(showdown(dealt, board, game)),
    }
    return services(request).templates.TemplateResponse(request, "rules.html", context)


def _rules(game: Variant) -> Iterator[tuple[str, str]]:
    dealt = _count(game.hole_cards)
    yield "The deal", f"From 2 to {game.max_seats} players get {dealt} cards each, face down."
    yield "The board", _board(game)
    splits = ", or ".join(
        f"{_count(count)} of your cards and {_count(5 - count)} from the board"
        for count in game.plays
    )
    ways = sum(comb(game.hole_cards, count) for count in game.plays)
    yield "Your hand", f"Exactly {splits}. There are {ways} ways to choose yours; the best counts."
    if game.low_qualifier and game.low:
        top = RANK_NAMES[game.low_qualifier - 2]
        yield (
            "The low",
            f"Five different ranks from ace to {top}, compared from the top card down, so "
            "5-4-3-2-A is best. Straights and flushes do not count against it. You may use "
            "different cards for high and low.",
        )
    yield "The pot", _pot(game)


def _board(game: Variant) -> str:
    first, *later = (_count(count) for count in game.streets)
    start = "After a round of betting,"
    if game.streets[0]:
        start = f"{first.capitalize()} is turned before the first round of betting. After it,"
    turned = ", then ".join([f"{later[0]} are turned", *later[1:]])
    return f"Everyone shares five cards. {start} {turned}, with betting each time."


def _pot(game: Variant) -> str:
    if not game.low:
        return "The best high hand wins, and equal hands share."
    split = "The best high and the best low take half each, and equal hands share their half."
    if not game.high_qualifier:
        return f"{split} With no low, high takes it all."
    neither = "the best high wins" if game.unqualified == "high" else "the live hands split it"
    return (
        f"{split} A high needs {game.high_qualifier} or better. If only one side qualifies it "
        f"takes the whole pot, so a low can scoop. If neither does, {neither}."
    )


def _count(number: int) -> str:
    return ENGLISH(count_name(number))
