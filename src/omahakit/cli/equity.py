"""`omaha equity`"""

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from omahakit.cards.card import parse_cards, spell_cards
from omahakit.cards.ranking import Category
from omahakit.cards.variants import BOARD_CARDS, Variant, get_variant
from omahakit.cli.options import AsJson, Board, Dead, Game, SecondBoard, Seed
from omahakit.cli.output import columns, counted, percent, say, say_compiling
from omahakit.cli.progress import progress_bar
from omahakit.errors import OmahaError

if TYPE_CHECKING:
    from omahakit.odds.equity import Equity
    from omahakit.odds.two_boards import TwoBoardEquity


def equity(
    hands: Annotated[
        list[str],
        Argument(
            metavar="HAND_OR_RANGE",
            help="One for each player: AsAhKsKh, AsAh, 'AA$ds', 15%, or '*' for a random hand.",
        ),
    ],
    board: Board = "",
    second_board: SecondBoard = None,
    dead: Dead = "",
    game: Game = "omaha",
    trials: Annotated[int | None, Option(help="Sample exactly this many deals.")] = None,
    precision: Annotated[
        float | None, Option(help="The standard error to sample to: 0.001 is 0.1%.")
    ] = None,
    seed: Seed = None,
    threads: Annotated[int | None, Option(help="Every core, unless given.")] = None,
    outcomes: Annotated[
        bool, Option("--outcomes", help="Add wins and ties, or scoops, high, low and quartered.")
    ] = False,
    categories: Annotated[
        bool,
        Option(
            "--categories",
            help="Add how often each category is made by the river. Before it, see omaha hit.",
        ),
    ] = False,
    next_cards: Annotated[
        bool, Option("--next-cards", help="Add the equities after each next card.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Work out each player's share of the pot."""
    from omahakit.odds import equity as odds
    from omahakit.odds.compiling import on_compiling
    from omahakit.odds.two_boards import two_board_equity

    variant = get_variant(game)
    if second_board is not None and (categories or next_cards):
        raise OmahaError(
            "--categories and --next-cards are for one board: give the other's cards as --dead"
        )
    result: Equity | TwoBoardEquity
    with on_compiling(say_compiling), progress_bar("dealt") as progress:
        say_hints(hands, variant, board)
        how = (dead, variant, trials, seed, threads)
        if second_board is None:
            result = odds.equity(hands, board, *how, precision=precision, progress=progress)
            more = _breakdowns(result, variant, outcomes, categories, next_cards)
        else:
            result = two_board_equity(
                hands, board, second_board, *how, precision=precision, progress=progress
            )
            more = {
                "second_board": spell_cards(parse_cards(second_board)),
                "by_board": [alone.equities for alone in result.boards],
            }
            if outcomes:
                more["scoops"] = result.scoops
        fields: dict[str, Any] = {
            "game": variant.name,
            "hands": hands,
            "board": spell_cards(parse_cards(board)),
            "dead": spell_cards(parse_cards(dead)),
            "equities": result.equities,
            "errors": result.errors,
            "exact": result.exact,
            "samples": result.samples,
            **more,
        }
    print(json.dumps(fields) if as_json else "\n".join(_lines(variant, fields)))


def _breakdowns(
    result: "Equity", variant: Variant, outcomes: bool, categories: bool, next_cards: bool
) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    if outcomes:
        split = ["scoops", "high", "low", "quartered"] if variant.low else []
        fields |= {name: getattr(result, name) for name in ["wins", "ties", *split]}
    if categories:
        fields["categories"] = [
            {str(category): share for category, share in made.items()} for made in result.categories
        ]
    if next_cards:
        fields["next_cards"] = result.next_cards
    return fields


def say_hints(hands: list[str], variant: Variant, board: str) -> None:
    from omahakit.odds.ranges import Range

    shared, hints = parse_cards(board)[:BOARD_CARDS], []
    for number, hand in enumerate(hands, 1):
        try:
            hints += Range(hand, variant, shared).hints
        except OmahaError as error:
            raise OmahaError(f"hand {number}: {error}") from None
    for hint in dict.fromkeys(hints):
        say(hint)


def _lines(variant: Variant, fields: dict[str, Any]) -> Iterator[str]:
    board, dead = " ".join(fields["board"]), " ".join(fields["dead"])
    if "by_board" in fields:
        board = " and ".join(
            cards or "a board to come" for cards in (board, " ".join(fields["second_board"]))
        )
    title = variant.title + (board and f" on {board}") + (dead and f", {dead} dead")
    deals = counted(fields["samples"], "deal")
    yield f"{title}: {f'exact, {deals}' if fields['exact'] else f'{deals} sampled'}"
    figures = {"equity": list(map(percent, fields["equities"]))}
    if not fields["exact"]:
        figures["std error"] = [f"±{error:.3%}" for error in fields["errors"]]
    for number, alone in enumerate(fields.get("by_board", ()), 1):
        figures[f"board {number}"] = list(map(percent, alone))
    if "by_board" in fields and "scoops" in fields:
        figures["scoops (sampled)"] = [f"{share:.1%}" for share in fields["scoops"]]
    for name in ["scoops", "high", "low", "quartered"] if variant.low else ["wins", "ties"]:
        if name in fields and "by_board" not in fields:
            figures[name] = list(map(percent, fields[name]))
    names = [f"{number}. {hand}" for number, hand in enumerate(fields["hands"], 1)]
    yield from _table(["", *figures], list(zip(names, *figures.values(), strict=True)))
    players = [f"hand {number}" for number in range(1, len(names) + 1)]
    if "categories" in fields:
        made = [
            (str(category), *(percent(own[str(category)]) for own in fields["categories"]))
            for category in reversed(Category)
        ]
        yield from _table(["by the river", *players], made)
    if fields.get("next_cards"):
        cards = [
            (card, *map(percent, each)) for card, each in reversed(fields["next_cards"].items())
        ]
        yield from _table(["next card", *players], cards)


def _table(heads: list[str], rows: list[tuple[str, ...]]) -> list[str]:
    return ["", *columns([heads, *rows])]
