"""A short page of rules for each game, built from the variant's data."""

from collections.abc import Iterator
from math import comb

from fastapi import APIRouter, Request, Response

from omahakit.cards.naming import category_name, rank_name
from omahakit.cards.ranking import Category
from omahakit.cards.showdown import showdown
from omahakit.cards.variants import ALIASES, VARIANTS, Variant, game_name, get_variant
from omahakit.cards.verdict import showdown_fields
from omahakit.errors import OmahaError
from omahakit.table.view.describe import game_summary
from omahakit.text import Message, Text, say, worded
from omahakit.web.bodies import Problem
from omahakit.web.rendering import PAGE_METHODS, render

router = APIRouter()

# By the hole cards that play: a board, two hands that teach that rule, and a third for the low.
# Each hand is cut to the number of cards dealt.
_EXAMPLES = {
    (2,): ("Kh 9h 4h 2s 7h", "Ah Kc Qd Js 9c 9s", "8h 6h Tc Td Qs Jd", "As 3d Qc Jc Kd 9d"),
    (3,): ("Kh 9h 4h 2s 7h", "Ah Qh Kc Js", "8h 6h 3h Td"),
    (2, 3): ("Kh 9h 4c 2s 7d", "Ah Kc Ks Jd Td", "Qh Jh 6h Tc Ts", "As 3d 5c Qc Jc"),
}
_ASSUMED = ("boise", "seattle")


@router.api_route("/rules", methods=PAGE_METHODS)
async def games_page(request: Request) -> Response:
    games = [(game, game_name(game), worded(game_summary(game))) for game in VARIANTS.values()]
    return render(request, "games.html", {"games": games})


@router.api_route("/rules/{name}", methods=PAGE_METHODS)
async def rules_page(request: Request, name: str) -> Response:
    try:
        game = get_variant(name)
    except OmahaError:
        raise Problem(404, say("how.no_such_game", name=name[:40])) from None
    board, *hands = _EXAMPLES[game.plays]
    dealt = [hand.split()[: game.hole_cards] for hand in hands[: 3 if game.low else 2]]
    context = {
        "game": game,
        "name": worded(game_name(game)),
        "summary": worded(game_summary(game)),
        "aliases": [alias for alias, meant in ALIASES.items() if meant == game.name],
        "rules": [(worded(say(f"how.title.{part}")), worded(text)) for part, text in _rules(game)],
        "assumption": game.name in _ASSUMED and worded(say(f"how.assumed.{game.name}")),
        "categories": [worded(category_name(category)) for category in reversed(Category)],
        "example": showdown_fields(showdown(dealt, board, game)),
    }
    return render(request, "rules.html", context)


def _rules(game: Variant) -> Iterator[tuple[str, Message]]:
    yield "deal", say("how.deal", seats=game.max_seats, count=game.hole_cards)
    yield "board", _board(game)
    splits: list[Text] = [say("how.split", own=count, shared=5 - count) for count in game.plays]
    ways = sum(comb(game.hole_cards, count) for count in game.plays)
    yield "hand", say("how.hand", splits=splits, count=ways)
    if game.low_qualifier and game.low:
        yield "low", say("how.low", top=rank_name(game.low_qualifier - 2))
    yield "pot", _pot(game)


def _board(game: Variant) -> Message:
    first, second, *later = game.streets
    then: list[Text] = [say(f"count.{count}") for count in later]
    if first:
        return say("how.board_begun", first=say(f"count.{first}"), second=second, later=then)
    return say("how.board", second=second, later=then)


def _pot(game: Variant) -> Message:
    if not game.low:
        return say("how.pot.high")
    if not game.high_qualifier:
        return say("how.pot.split")
    key = "how.pot.qualified_high" if game.unqualified == "high" else "how.pot.qualified_split"
    return say(key, needed=say(f"why.needs.{Category(game.high_qualifier).name.lower()}"))
