"""`omaha import`"""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from omahakit.cli.address import read_url, server_address
from omahakit.cli.collection import cores, opened, shown_progress
from omahakit.cli.options import AsJson, CollectionId, DatabaseUrl, DataFolder
from omahakit.cli.output import counted, one_line, say, with_left_out
from omahakit.errors import OmahaError

if TYPE_CHECKING:
    from omahakit.collection.answers import Imported, LeftOut
    from omahakit.collection.served import ServedCollection


def import_hands(
    paths: Annotated[
        list[Path] | None, Argument(metavar="PATH...", help="Histories, folders and zips.")
    ] = None,
    watch: Annotated[
        bool, Option("--watch", help="Go on adding hands as they are written, until Ctrl-C.")
    ] = False,
    rebuild: Annotated[
        bool, Option("--rebuild", help="Make the index again from the files imported so far.")
    ] = False,
    data: DataFolder = None,
    database: DatabaseUrl = "",
    collection: CollectionId = None,
    url: Annotated[
        str, Option(envvar="OMAHA_URL", help="The card room's address, for the link.")
    ] = "",
    as_json: AsJson = False,
) -> None:
    """Add hand histories to the hand database."""
    from omahakit.cli.files import FAILED, named

    paths, url = named(paths or []), url and read_url(url)
    if not paths and (watch or not rebuild):
        raise OmahaError("name the files, folders or zips to import")
    for path in paths:
        if not path.exists():
            raise OmahaError(f"{path}: no such file or folder")
    with opened(data, database, collection, create=True) as hands:
        if rebuild:
            with shown_progress() as progress:
                hands.rebuild(progress, cores())
        imported = add(hands, paths)
        if paths and not watch and not imported.files:
            check(imported, paths)
        link = (url or server_address(hands.whereabouts.folder)) + hands.invite()
        _print(imported, as_json, link)
        if watch:
            _follow(hands, paths, imported, as_json)
    if paths:
        check(imported, paths)
    if FAILED & imported.left_out.keys():
        raise Exit(1)


def add(hands: "ServedCollection", paths: Sequence[Path]) -> "Imported":
    """Names each broken hand, but for a file that `check` will name."""
    with shown_progress() as progress:
        imported = hands.add(*paths, progress=progress, workers=cores())
    refusal = _refusal(imported, paths)
    _name_faults([fault for fault in imported.faults if fault is not refusal])
    broken = sum(count for status, count in imported.left_out.items() if status != "skipped")
    if broken > len(imported.faults):
        say(f"and {broken - len(imported.faults):,} more: `omaha hands --broken` lists them")
    return imported


def check(imported: "Imported", paths: Sequence[Path]) -> None:
    """Refuse a named file that is no history, or input with nothing to read."""
    sys.stdout.flush()
    if refusal := _refusal(imported, paths):
        raise OmahaError(f"{refusal.file}: {refusal.reason}")
    if not imported.files:
        raise OmahaError(f"no hand histories in {', '.join(map(str, paths))}")


def _refusal(imported: "Imported", paths: Sequence[Path]) -> "LeftOut | None":
    names = {path.name for path in paths if not path.is_dir()}
    return next((each for each in imported.faults if not each.line and each.file in names), None)


def fault_line(fault: "LeftOut") -> str:
    hand = f", hand {fault.hand}" if fault.hand else ""
    line = f"line {fault.line}: " if fault.line else ""
    return one_line(f"{fault.status:<10} {fault.file}{hand}: {line}{fault.reason}")


def _name_faults(faults: Sequence["LeftOut"]) -> None:
    for fault in faults:
        print(fault_line(fault), file=sys.stderr)


def _counts(imported: "Imported") -> dict[str, object]:
    return {"added": imported.added, "repeated": imported.repeated, "left_out": imported.left_out}


def _print(imported: "Imported", as_json: bool, link: str) -> None:
    if as_json:
        print(json.dumps(_counts(imported) | {"link": link}), flush=True)
        return
    summary = f"{counted(imported.added, 'hand')} added, {imported.repeated:,} repeated"
    print(with_left_out(summary, imported.left_out))
    print(f"With `omaha serve` running, this opens them on one device: {link}", flush=True)


def _follow(
    hands: "ServedCollection", paths: Sequence[Path], first: "Imported", as_json: bool
) -> None:
    from omahakit.collection.watching import follow

    if refusal := _refusal(first, paths):
        _name_faults([refusal])
    for news in follow(hands, paths, first, lambda: say("watching for new hands; Ctrl-C stops")):
        _name_faults(news.faults)
        added = f"{counted(news.added, 'hand')} added"
        print(json.dumps(_counts(news)) if as_json else added, flush=True)
