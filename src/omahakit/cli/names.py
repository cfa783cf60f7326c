"""`omaha names`"""

import json
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from omahakit.cli.collection import opened
from omahakit.cli.options import AsJson, CollectionId, DatabaseUrl, DataFolder
from omahakit.cli.output import columns
from omahakit.errors import OmahaError

if TYPE_CHECKING:
    from omahakit.collection.collection import Collection


def names(
    words: Annotated[
        list[str] | None,
        Argument(metavar="[NAME]...", help="Text to look for; with --join, NAME or SITE:NAME."),
    ] = None,
    person: Annotated[
        str | None,
        Option("--join", metavar="PERSON", help="Make these names one person's. None parts them."),
    ] = None,
    most: Annotated[int, Option("--count", "-n", min=0, help="How many to list.")] = 50,
    data: DataFolder = None,
    database: DatabaseUrl = "",
    collection: CollectionId = None,
    as_json: AsJson = False,
) -> None:
    """List the players in the hand database, or join one person's names."""
    from omahakit.collection.answers import as_plain

    with opened(data, database, collection) as hands:
        if person is not None:
            hands.join(person, [_meant(hands, word) for word in words or ()])
        found = hands.names(" ".join(words or ()) if person is None else person.strip(), most)
    if as_json:
        print(json.dumps({"names": as_plain(found)}))
        return
    rows = [(each.name, each.site, f"{each.hands:,}", each.person) for each in found]
    print("\n".join(columns([("Name", "Site", "Hands", "Person"), *rows])))


def _meant(hands: "Collection", word: str) -> tuple[str, str]:
    from omahakit.collection.collection import MOST_LISTED

    site, _, name = word.partition(":")
    found = [each for each in hands.names(word, MOST_LISTED) if each.name == word] or [
        each
        for each in hands.names(name, MOST_LISTED)
        if (each.site.lower(), each.name) == (site.lower(), name)
    ]
    if not found:
        raise OmahaError(f"nobody is called {word!r} in these hands")
    if len(found) > 1:
        choices = " or ".join(repr(f"{each.site}:{each.name}") for each in found)
        raise OmahaError(f"{word!r} plays at several sites: write {choices}")
    return found[0].site, found[0].name
