"""`omaha storage`"""

import json
import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from omahakit.cli.options import AsJson, DatabaseUrl, DataFolder, data_folder
from omahakit.cli.output import counted, one_line
from omahakit.errors import OmahaError
from omahakit.text import ENGLISH, unpacked

if TYPE_CHECKING:
    from omahakit.store.collections.catalogue import KeptCollection
    from omahakit.store.keeping import Keeping, KeptTable, KeptUpload

_LINK = re.compile(r"/(?:[th]|club|tournament|hands)/([^/?#]+)")


def storage(
    named: Annotated[
        list[str] | None,
        Argument(metavar="[ID]...", help="Each by its id or link. By default, all."),
    ] = None,
    delete: Annotated[bool, Option("--delete", help="Delete those named, for good.")] = False,
    force: Annotated[bool, Option("--force", help="Even a table that has not ended.")] = False,
    data: DataFolder = None,
    database: DatabaseUrl = "",
    as_json: AsJson = False,
) -> None:
    """List the card room's tables, uploads and collections, or delete some."""
    from omahakit.collection.index.parts import remove_indexes
    from omahakit.store.operating import to_delete, to_list
    from omahakit.web.histories.upload_index import remove_upload_indexes

    if delete and not named:
        raise OmahaError("name the tables and uploads to delete: `omaha storage` lists their ids")
    if force and not delete:
        raise OmahaError("--force goes with --delete")
    folder = data_folder(data)
    if delete:
        with to_delete(folder, database) as store:
            tables, uploads, collections = _chosen(store.keeping, named)
            for table in tables:
                if not (table.ended or force):
                    raise _in_play(table, "nothing was deleted")
            for table in tables:
                if force:
                    store.keeping.delete(table.id)
                elif not store.keeping.delete_ended(table.id):
                    raise _in_play(table, "only tables ended before it were deleted")
            for upload in uploads:
                store.uploads.delete(upload.id)
            for collection in collections:
                store.collections.delete(collection.id)
            remove_indexes(folder, store.collections.ids)
            remove_upload_indexes(folder, store.uploads.get)
    else:
        with to_list(folder, database) as keeping:
            tables, uploads, collections = _chosen(keeping, named)
    if as_json:
        found = {
            "tables": [table._asdict() for table in tables],
            "uploads": [upload._asdict() for upload in uploads],
            "collections": [collection._asdict() for collection in collections],
        }
        print(json.dumps(found | {"deleted": delete}))
    else:
        verb = "Deleted" if delete else "Kept"
        print("\n".join([*_lines(tables, uploads, verb), *_collection_lines(collections, verb)]))


def _in_play(table: "KeptTable", outcome: str) -> OmahaError:
    return OmahaError(f"table {table.id} has not ended, so {outcome}: --force deletes it anyway")


def _chosen(
    keeping: "Keeping", named: Sequence[str] | None
) -> "tuple[list[KeptTable], list[KeptUpload], list[KeptCollection]]":
    from omahakit.store import stream_of

    tables, uploads, collections = keeping.tables(), keeping.uploads(), keeping.collections()
    if not named:
        return tables, uploads, collections
    ids = {link[1] if (link := _LINK.search(name)) else name.strip() for name in named}
    known = {each.id for kind in (tables, uploads, collections) for each in kind}
    for unknown in sorted(ids - known):
        if (whole := stream_of(unknown)) in known:
            raise OmahaError(f"{unknown} is kept and deleted only with its tournament, {whole}")
        raise OmahaError(f"there is no table or upload {unknown}")
    return (
        [each for each in tables if each.id in ids],
        [each for each in uploads if each.id in ids],
        [each for each in collections if each.id in ids],
    )


def _lines(tables: "list[KeptTable]", uploads: "list[KeptUpload]", verb: str) -> Iterator[str]:
    from omahakit.store.streams import is_club

    for table in tables:
        kind = "club" if is_club(table.id) else "ended table" if table.ended else "open table"
        yield _line(
            table.id,
            kind,
            table.updated,
            table.stored,
            ENGLISH(unpacked(table.title or table.summary)),
        )
    for upload in uploads:
        more = f" and {len(upload.names) - 1:,} more" if len(upload.names) > 1 else ""
        yield _line(upload.id, "upload", upload.created, upload.stored, upload.names[0] + more)
    in_tables, in_uploads = sum(t.stored for t in tables), sum(u.stored for u in uploads)
    yield (
        f"{verb}: {counted(len(tables), 'table')} in {_size(in_tables)}, and "
        f"{counted(len(uploads), 'upload')} in {_size(in_uploads)} "
        f"({_size(sum(upload.size for upload in uploads))} as uploaded)"
    )


def _collection_lines(collections: "list[KeptCollection]", verb: str) -> Iterator[str]:
    for each in collections:
        yield _line(each.id, "collection", each.created, each.stored, each.title)
    if collections:
        yield (
            f"{verb}: {counted(len(collections), 'collection')} in "
            f"{_size(sum(each.stored for each in collections))} "
            f"({_size(sum(each.size for each in collections))} as imported)"
        )


def _line(key: str, kind: str, time: int, size: int, title: str) -> str:
    day = datetime.fromtimestamp(time / 1000)
    return one_line(f"{key}  {kind:11}  {day:%Y-%m-%d}  {_size(size):>8}  {title}")


def _size(count: int) -> str:
    return f"{-(-count // 1024):,} KB" if count < 1 << 20 else f"{count / (1 << 20):,.1f} MB"
