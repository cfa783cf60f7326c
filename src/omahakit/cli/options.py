"""The arguments and options that several commands take, so that they read alike in each."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

AsJson = Annotated[bool, Option("--json", help="Print JSON.")]
Game = Annotated[str, Option("--game", "-g", metavar="GAME", help="Such as plo8, big-o or boise.")]
Dead = Annotated[str, Option("--dead", "-d", metavar="CARDS", help="Cards known to be out.")]
Board = Annotated[str, Option("--board", "-b", metavar="CARDS", help="Up to five board cards.")]
SecondBoard = Annotated[
    str | None,
    Option(metavar="CARDS", help="Another board, for half the pot. '' if none of it is dealt."),
]
Seed = Annotated[int | None, Option(help="Makes a sampled answer repeatable.")]
Histories = Annotated[
    list[Path], Argument(metavar="FILE", help="Histories. A folder stands for its files.")
]
DataFolder = Annotated[
    Path | None,
    Option(
        "--data",
        envvar="OMAHA_DATA",
        metavar="DIR",
        help="The folder that holds the database. By default, your user's data folder.",
    ),
]
DatabaseUrl = Annotated[
    str,
    Option(
        "--database",
        envvar="OMAHA_DATABASE",
        metavar="URL",
        help="A postgresql:// address, to keep everything there and not in the folder.",
    ),
]
CollectionId = Annotated[
    str | None,
    Option("--collection", metavar="ID", help="One that was begun in a browser, by id or link."),
]


def expand_home(path: Path) -> Path:
    """A name such as ~$night.csv, which is nobody's home, stays as it is."""
    try:
        return path.expanduser()
    except RuntimeError:
        return path


def data_folder(data: Path | None) -> Path:
    from omahakit.store import default_folder

    return expand_home(data) if data else default_folder()
