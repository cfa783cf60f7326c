"""`omaha equity`"""

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from omahakit.cards.card import parse_cards, spell_cards
from omahakit.cards.ranking import Category
from omahakit.cards.variants import Variant, get_variant
from omahakit.cli.options import AsJson, Dead, Game
from omahakit.cli.output import columns, counted, say, say_compiling
from omahakit.cli.progress import progress_bar
from omahakit.errors import OmahaError

if TYPE_CHECKING:
    from omahakit.odds.equity import Equity


def equity(
    hands: Annotated[
        list[str],
        Argument(
            metavar="HAND_OR_RANGE",
            help="One for each player: AsAhKsKh, AsAh, 'AA$ds', 15%, or '*' for a random hand.",
        ),
    ],
    board: Annotated[
        str, Option("--board", "-b", metavar="CARDS", help="Up to five board cards.")
    ] = "",
    dead: Dead = "",
    game: Game = "omaha",
    trials: Annotated[int | None, Option(help="Sample exactly this many deals.")] = None,
    precision: Annotated[
        float | None, Option(help="The standard error to sample to: 0.001 is 0.1%.")
    ] = None,
    seed: Annotated[int | None, Option(help="Makes a sampled answer repeatable.")] = None,
    threads: Annotated[int | None, Option(help="Every core, unless given.")] = None,
    outcomes: Annotated[
        bool, Option("--outcomes", help="Add wins and ties, or scoops, high, low and quartered.")
    ] = False,
    categories: Annotated[
        bool, Option("--categories", help="Add how often each category of hand is made.")
    ] = False,
    next_cards: Annotated[
        bool, Option("--next-cards", help="Add the equities after each next card.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Work out each player's share of the pot."""
    from omahakit.odds import equity as odds
    from omahakit.odds.compiling import on_compiling

    variant = get_variant(game)
    with on_compiling(say_compiling), progress_bar("dealt") as progress:
        for hint in dict.fromkeys(_hints(hands, variant)):
            say(hint)
        result = odds.equity(
            hands,
            board,
            dead,
            variant,
            trials,
            seed,
            threads,
            precision=precision,
            progress=progress,
        )
        fields: dict[str, Any] = {
            "game": variant.name,
            "hands": hands,
            "board": spell_cards(parse_cards(board)),
            "dead": spell_cards(parse_cards(dead)),
            "equities": result.equities,
            "errors": result.errors,
            "exact": result.exact,
            "samples": result.samples,
        }
        if outcomes:
            split = ["scoops", "high", "low", "quartered"] if variant.low else []
            fields |= {name: getattr(result, name) for name in ["wins", "ties", *split]}
        if categories:
            fields["categories"] = [
                {str(category): share for category, share in made.items()}
                for made in result.categories
            ]
        if next_cards:
            fields["next_cards"] = result.next_cards
    print(json.dumps(fields) if as_json else "\n".join(_lines(variant, result, fields)))


def _hints(hands: list[str], variant: Variant) -> Iterator[str]:
    from omahakit.odds.ranges import Range

    for number, hand in enumerate(hands, 1):
        try:
            yield from Range(hand, variant).hints
        except OmahaError as error:
            raise OmahaError(f"hand {number}: {error}") from None


def _lines(variant: Variant, result: "Equity", fields: dict[str, Any]) -> Iterator[str]:
    board, dead = " ".join(fields["board"]), " ".join(fields["dead"])
    title = variant.title + (board and f" on {board}") + (dead and f", {dead} dead")
    deals = counted(result.samples, "deal")
    yield f"{title}: {f'exact, {deals}' if result.exact else f'{deals} sampled'}"
    figures = {"equity": list(map(_percent, result.equities))}
    if not result.exact:
        figures["std error"] = [f"±{error:.3%}" for error in result.errors]
    for name in ["scoops", "high", "low", "quartered"] if variant.low else ["wins", "ties"]:
        if name in fields:
            figures[name] = list(map(_percent, fields[name]))
    names = [f"{number}. {hand}" for number, hand in enumerate(fields["hands"], 1)]
    yield from _table(["", *figures], list(zip(names, *figures.values(), strict=True)))
    players = [f"hand {number}" for number in range(1, len(names) + 1)]
    if "categories" in fields:
        made = [
            (str(category), *(_percent(own[category]) for own in result.categories))
            for category in reversed(Category)
        ]
        yield from _table(["makes", *players], made)
    if fields.get("next_cards"):
        cards = [(card, *map(_percent, each)) for card, each in reversed(result.next_cards.items())]
        yield from _table(["next card", *players], cards)


def _percent(share: float) -> str:
    return f"{share:.2%}"


def _table(heads: list[str], rows: list[tuple[str, ...]]) -> list[str]:
    return ["", *columns([heads, *rows])]
