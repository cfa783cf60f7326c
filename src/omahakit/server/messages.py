"""What travels on a table's socket, beside the table's own commands and views."""

from collections.abc import Sequence
from enum import IntEnum
from typing import TypeVar

import msgspec
from msgspec import Struct

from omahakit.director import LobbyView, Report
from omahakit.proof.shapes import Hash, Secret
from omahakit.table import AmendmentView, AnyCommand, LogLine, View
from omahakit.table.model.lines import Line
from omahakit.table.view.felt import log_line
from omahakit.text import Language, Text, say, worded

T = TypeVar("T")


class CloseCode(IntEnum):
    SERVER_ERROR = 1011
    RESTARTING = 1012
    TRY_LATER = 1013
    NO_SUCH_TABLE = 4404


class Ping(Struct, tag="ping", tag_field="type"):
    pass


class Pong(Struct, tag="pong", tag_field="type"):
    pass


class Seed(Struct, tag="seed", tag_field="type", forbid_unknown_fields=True):
    """From a client that checks deals. Only a socket that has sent one gets `DealNews`."""

    id: int = 0
    # The hash of a fresh seed, for the next deck to be sealed.
    pledge: Hash | None = None
    # That of a pledge in the deck that is sealed already.
    seed: Secret | None = None


class Update(Struct, tag="view", tag_field="type"):
    view: View
    log: Sequence[LogLine]


class LobbyUpdate(Struct, tag="view", tag_field="type"):
    view: LobbyView
    log: Sequence[LogLine]


class Ok(Struct, tag="ok", tag_field="type", omit_defaults=True):
    id: int
    token: str | None = None
    amendment: AmendmentView | None = None
    report: Report | None = None


class Refused(Struct, tag="refused", tag_field="type", omit_defaults=True):
    id: int
    code: str
    message: str
    field: str | None = None


Incoming = AnyCommand | Ping | Seed
Reply = Ok | Refused | Pong


class _Numbered(Struct):
    id: int = 0


# msgspec gives up on deep nesting with RecursionError, and on bad bytes with a Unicode error.
UNREADABLE = (msgspec.DecodeError, RecursionError, UnicodeError)
_decoder: msgspec.json.Decoder[Incoming] = msgspec.json.Decoder(Incoming)
_answers: msgspec.json.Decoder[Ok | Refused] = msgspec.json.Decoder(Ok | Refused)
_encoder = msgspec.json.Encoder()


def read(data: str | bytes) -> Incoming | Refused:
    return read_with(_decoder, data)


def read_with(decoder: msgspec.json.Decoder[T], data: str | bytes) -> T | Refused:
    """A client's message, or the refusal to send back if it cannot be read."""
    try:
        return decoder.decode(data)
    except UNREADABLE as error:
        return refused(number_of(data), "unreadable", say("server.unreadable", detail=str(error)))


def read_answer(data: bytes) -> Ok | Refused:
    return _answers.decode(data)


def refused(command_id: int, code: str, why: Text, field: str | None = None) -> Refused:
    return Refused(command_id, code, worded(why), field)


def interrupted(command_id: int) -> Refused:
    """For a command that may have been carried out."""
    return refused(command_id, "error", say("server.reloading"))


def write(message: Reply) -> bytes:
    return _encoder.encode(message)


def write_lines(lines: Sequence[Line], language: Language) -> list[bytes]:
    return [_encoder.encode(log_line(line, language)) for line in lines]


def write_update(view: bytes, log: Sequence[bytes]) -> bytes:
    """An `Update`, from parts that are JSON already."""
    return b"".join((b'{"type":"view","view":', view, b',"log":[', b",".join(log), b"]}"))


def number_of(data: str | bytes) -> int:
    try:
        return msgspec.json.decode(data, type=_Numbered).id
    except UNREADABLE:
        return 0
