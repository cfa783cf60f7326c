"""What two servers say. They may be a version apart, so fields are only added, with defaults."""

from msgspec import Struct

from omahakit.server.messages import CloseCode

# How many of a client's messages may be on their way unread.
WINDOW = 16


class _Frame(Struct, array_like=True, tag=True, gc=False):
    pass


class Hello(_Frame):
    """The caller gives the first half of the owner's secret."""

    server: str
    password: str


class Welcome(_Frame):
    """And gets the second, since a dead server's port may be anyone's by now."""

    countersign: str


class _OfCall(_Frame):
    # Which socket or command of this connection's it is about.
    call: int


class Open(_OfCall):
    log_id: str
    key: str
    address: str
    language: str = "en"


class Said(_OfCall):
    data: bytes


class Full(_OfCall):
    """Whether the client is behind, so that the owner should hold its views back."""

    is_full: bool


class Left(_OfCall):
    pass


class Ask(_OfCall):
    log_id: str
    key: str
    data: bytes
    language: str = "en"


class Joined(_OfCall):
    pass


class Moved(_OfCall):
    """The stream is not there, and nothing was done."""


class Texts(_OfCall):
    texts: list[bytes]


class Read(_OfCall):
    """Half a window of the client's messages has been."""


class Answered(_OfCall):
    reply: bytes


class Ended(_OfCall):
    code: CloseCode | None


ToOwner = Hello | Open | Said | Full | Left | Ask
FromOwner = Welcome | Joined | Moved | Texts | Read | Answered | Ended


def halves(secret: str) -> tuple[str, str]:
    return secret[: len(secret) // 2], secret[len(secret) // 2 :]
