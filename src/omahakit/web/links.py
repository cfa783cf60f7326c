"""Where each kind of stream has its page."""

from omahakit.server import tournament
from omahakit.server.ids import mark_of
from omahakit.store.streams import CLUB_MARK

_PAGES = {"": "/t", tournament.MARK: "/tournament", CLUB_MARK: "/club"}


def page_of(stream: str) -> str:
    return f"{_PAGES[mark_of(stream)]}/{stream}"
