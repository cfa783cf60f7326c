"""Writes the pages' types for all that travels on a table's socket or a lobby's, and for clubs.

Run it after changing a view, a command or a reply, from the repository's root:

    python -m scripts.write_types
"""

import json
from pathlib import Path

from msgspec import inspect

from omahakit.club.commands import MemberCommand
from omahakit.club.importing import shapes as importing
from omahakit.club.view import cash_books
from omahakit.club.view import shapes as club_views
from omahakit.director.commands import AnyCommand as LobbyCommand
from omahakit.learn import shapes as learning
from omahakit.proof.shapes import Proof
from omahakit.review.luck import shapes as luck
from omahakit.server.messages import LobbyUpdate, Ok, Ping, Pong, Refused, Seed, Update
from omahakit.server.tournament import GetReport
from omahakit.table import AnyCommand
from omahakit.table.view.pot_sum import PotSum
from omahakit.table.view.proof import DealNews
from omahakit.text import Message
from omahakit.web.routes.clubs import shapes as club_routes

TARGET = Path(__file__).parents[1] / "src/omahakit/web/static/js/types.d.ts"
HEADING = "// Written by scripts/write_types.py. The Python structs say what each field means.\n"
UNIONS = {
    "AnyCommand": AnyCommand,
    "LobbyCommand": LobbyCommand | GetReport,
    "Reply": Ok | Refused,
    "DealNews": DealNews,
    "Message": Update | Ok | Refused | Pong | DealNews,
    "LobbyMessage": LobbyUpdate | Ok | Refused | Pong,
    "ClubCommand": MemberCommand,
}
# Every struct of these is declared. Those that forbid unknown fields are the ones that pages send.
MODULES = (club_views, cash_books, importing, luck, club_routes, learning)

Structs = dict[str, inspect.StructType]


def spell(kind: inspect.Type, structs: Structs) -> str:
    """The type in TypeScript. The structs that it names are added to `structs`."""
    match kind:
        case inspect.BoolType():
            return "boolean"
        case inspect.IntType() | inspect.FloatType():
            return "number"
        case inspect.StrType() | inspect.DateType():
            return "string"
        case inspect.NoneType():
            return "null"
        case inspect.LiteralType():
            return " | ".join(map(json.dumps, kind.values))
        case inspect.EnumType():
            return " | ".join(json.dumps(member.value) for member in kind.cls)
        case inspect.UnionType():
            return " | ".join(dict.fromkeys(spell(each, structs) for each in kind.types))
        case inspect.CollectionType():
            item = spell(kind.item_type, structs)
            return f"({item})[]" if "|" in item else f"{item}[]"
        case inspect.DictType():
            return f"Record<{spell(kind.key_type, structs)}, {spell(kind.value_type, structs)}>"
        case inspect.StructType() if kind.cls is Message:
            # It is put into words before it is sent.
            return "string"
        case inspect.StructType():
            name = kind.cls.__name__
            if structs.setdefault(name, kind).cls is not kind.cls:
                raise TypeError(f"two structs are called {name}")
            return name
    raise TypeError(f"no TypeScript for {kind}")


def declare(struct: inspect.StructType, structs: Structs, *, is_sent: bool) -> str:
    """A field with a default may be left out by a page, but by the server only if it says so."""
    may_omit = is_sent or struct.cls.__struct_config__.omit_defaults
    fields = [f"{struct.tag_field}: {json.dumps(struct.tag)}"] if struct.tag else []
    for field in struct.fields:
        mark = "?" if may_omit and not field.required else ""
        fields.append(f"{field.encode_name}{mark}: {spell(field.type, structs)}")
    body = "".join(f"  {field};\n" for field in fields)
    return f"export type {struct.cls.__name__} = {{\n{body}}};\n"


def declarations() -> str:
    structs: Structs = {}
    sent: Structs = {}
    spell(inspect.type_info(AnyCommand | LobbyCommand | GetReport | Ping | Seed), sent)
    spell(inspect.type_info(MemberCommand), sent)
    for module in MODULES:
        for shape in vars(module).values():
            if isinstance(shape, type) and shape.__module__ == module.__name__:
                is_sent = shape.__struct_config__.forbid_unknown_fields
                spell(inspect.type_info(shape), sent if is_sent else structs)
    for reply in (Proof, PotSum):
        spell(inspect.type_info(reply), structs)
    unions = [
        f"export type {name} = {spell(inspect.type_info(union), structs)};\n"
        for name, union in UNIONS.items()
    ]
    structs |= sent
    written: dict[str, str] = {}
    while names := structs.keys() - written.keys():
        for name in names:
            written[name] = declare(structs[name], structs, is_sent=name in sent)
    return "".join([HEADING, "\n", *unions, *(written[name] for name in sorted(written))])


if __name__ == "__main__":
    TARGET.write_text(declarations(), "utf-8", newline="\n")
