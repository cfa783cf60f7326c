"""Where each kind of stream has its page."""

from omahakit.server import tournament
from omahakit.server.ids import mark_of

_PAGES = {"": "/t", tournament.MARK: "/tournament"}


def page_of(stream: str) -> str:
    return f"{_PAGES[mark_of(stream)]}/{stream}"
