"""`omaha arena`"""

import json
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Option

from omahakit.cards.variants import get_variant
from omahakit.cli.options import AsJson, Game, expand_home
from omahakit.cli.progress import progress_bar

if TYPE_CHECKING:
    from omahakit.bots.arena import Results

_BOTS = "Two or more of random, caller, potter, tight, easy, medium, strong and module:Class."
_EXPECTED = {None: "", "all-in": ", all-ins at their equity", "streets": ", no luck of the board"}


def arena(
    bots: Annotated[list[str], Argument(metavar="BOT", help=_BOTS)],
    hands: Annotated[int, Option("--hands", "-n", help="How many hands to play.")] = 1000,
    seed: Annotated[int | None, Option(help="The same seed gives the same result.")] = None,
    game: Game = "omaha",
    limit: Annotated[str, Option(metavar="pot|fixed|no", help="The betting limit.")] = "pot",
    stack: Annotated[int, Option(help="Each hand's stacks, in big blinds.")] = 100,
    workers: Annotated[int | None, Option(help="Processes; by default, one a core.")] = None,
    ev: Annotated[
        Literal["all-in", "streets"] | None,
        Option(help="Score expected values, which takes out the luck of these cards."),
    ] = None,
    save: Annotated[
        Path | None, Option(metavar="FILE.phhs", help="Write the hands to this new file.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Match bots over duplicate deals."""
    from omahakit.bots.arena import arena as play

    # What a bot prints is no part of the result.
    with redirect_stdout(sys.stderr), progress_bar("played") as progress:
        results = play(
            bots,
            hands=hands,
            seed=seed,
            game=game,
            limit=limit.lower().removesuffix("-limit"),
            stack=stack,
            workers=workers,
            progress=progress,
            ev=ev,
            save=save and expand_home(save),
        )
    print(json.dumps(asdict(results)) if as_json else "\n".join(_lines(results)))


def _lines(results: "Results") -> Iterator[str]:
    yield (
        f"{get_variant(results.game).title}, {results.limit}-limit, {results.stack} big blinds: "
        f"{results.hands:,} hands of duplicate deals, seed {results.seed}" + _EXPECTED[results.ev]
    )
    width = max(len(bot.name) for bot in results.bots)
    yield f"{'':<{width}}  {'bb/100':>9}  95% interval"
    for bot in results.bots:
        yield f"{bot.name:<{width}}  {bot.bb_per_100:>+9.1f}  ± {bot.ci95:.1f}"
