"""`omaha outs`"""

import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from omahakit.amounts import parse_amount
from omahakit.cards.variants import get_variant
from omahakit.cli.options import AsJson, Dead, Game

if TYPE_CHECKING:
    from omahakit.odds.outs import Chance, Outs


def outs(
    hand: Annotated[list[str], Argument(metavar="HAND", help='As JhTc8d6s or "Jh Tc 8d 6s".')],
    board: Annotated[str, Option("--board", "-b", metavar="CARDS", help="A flop or turn.")],
    pot: Annotated[str | None, Option(metavar="AMOUNT", help="The pot before the bet.")] = None,
    bet: Annotated[str | None, Option(metavar="AMOUNT", help="The bet to call.")] = None,
    dead: Dead = "",
    others: Annotated[
        list[str] | None,
        Option(metavar="CARDS", help="Cards known to be in other hands. May be repeated."),
    ] = None,
    game: Game = "omaha",
    as_json: AsJson = False,
) -> None:
    """List a hand's outs, their chances and the price of a call."""
    from omahakit.odds.outs import outs as find

    # In hundredths, since a price is a ratio.
    before, call = (None if text is None else parse_amount(text, 2) for text in (pot, bet))
    result = find(hand, board, game, dead=dead, others=others or (), pot=before, bet=call)
    print(json.dumps(asdict(result)) if as_json else "\n".join(_lines(result)))


def _lines(result: "Outs") -> Iterator[str]:
    variant = get_variant(result.game)
    yield f"{' '.join(result.hand)} on {' '.join(result.board)} in {variant.title}"
    yield f"now    {'; '.join(filter(None, (result.high, result.low)))}"
    yield f"draws  {', '.join(result.draws) or 'none'}"
    yield ""
    yield from _table(result) if result.outs else ["No next card is an out."]
    if result.backdoors:
        more = ", ".join(f"{name} {chance:.1%}" for name, chance in result.backdoors.items())
        yield f"Runner-runner adds: {more}."
    if price := result.price:
        yield ""
        yield (
            f"A call gets {round(price.odds, 2):g} to 1 and must win {price.needed:.1%} of the "
            f"pot: {price.outs_needed} winning outs on the next card."
        )
        if variant.low:
            yield "An out to half the pot is worth half an out."


def _table(result: "Outs") -> Iterator[str]:
    flop = len(result.board) == 3
    width = max(map(len, [*result.outs, "to the nuts"]))

    def row(name: str, chance: "Chance") -> str:
        river = f"  {chance.by_river:>8.1%}" if flop else ""
        return f"{name:<{width}}  {chance.outs:>4}  {chance.next_card:>6.1%}{river}"

    yield f"{'':<{width}}  outs  {'  turn  by river' if flop else ' river'}"
    for name, cards in result.outs.items():
        nuts = result.nut_outs.get(name, ())
        marked = " ".join(card + "*" * (card in nuts) for card in cards)
        yield f"{row(name, result.chances[name])}  {marked}"
    yield row("in all", result.total)
    yield row("to the nuts", result.nut_total)
    yield ""
    yield f"* makes the nuts. {result.unseen} cards are unseen, and each counts once in the totals."
    if flop:
        yield "By river is the chance that one of these outs comes, without runner-runner."
