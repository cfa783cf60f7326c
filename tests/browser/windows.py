"""Browser windows, emptied and lent again: a first load costs four times what a later one does."""

import os
import re
from unittest.mock import Mock

from tests.support.client import PATIENCE

# Chromium itself reports refused requests and lost sockets, which some tests bring about.
NETWORK_NOISE = re.compile(r"^WebSocket connection to|status of 40[03]|ERR_CONNECTION_REFUSED")
# No test looks at pixels, and painting is a third of a page's cost. Layout and taps are the same.
UNPAINTED = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("html, dialog, ::backdrop { opacity: 0 !important }");
    document.adoptedStyleSheets = [sheet];
}"""


class Window:
    """One page in a browser profile of its own."""

    def __init__(self, chromium, url, size, **device):
        self.url, self.device = url, device
        context = chromium.new_context(
            base_url=url, viewport=size, reduced_motion="reduce", **device
        )
        context.set_default_timeout(1000 * PATIENCE)
        if not os.environ.get("PAINT"):
            context.add_init_script(UNPAINTED)
        self.page = page = context.new_page()
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note)
        # What these do would outlast the emptying.
        self._alterations = [
            *(_spy(page, name) for name in ("add_init_script", "route", "on", "emulate_media")),
            *(_spy(context, name) for name in ("add_init_script", "route", "set_offline")),
            _spy(page.clock, "install"),
        ]

    @property
    def can_be_emptied(self):
        is_altered = any(each.called for each in self._alterations)
        return self.page.context.pages == [self.page] and not is_altered

    def empty(self):
        """It keeps only its cache of scripts and styles."""
        page = self.page
        page.goto("about:blank")
        page.mouse.move(0, 0)
        page.context.clear_cookies()
        tools = page.context.new_cdp_session(page)
        tools.send("Storage.clearDataForOrigin", {"origin": self.url, "storageTypes": "all"})
        tools.send("Page.resetNavigationHistory")
        tools.detach()
        self.errors = []

    def _note(self, message):
        if message.type == "error" and not NETWORK_NOISE.search(message.text):
            self.errors.append(message.text)


def _spy(thing, name):
    setattr(thing, name, spy := Mock(wraps=getattr(thing, name)))
    return spy


class Windows:
    """Only those on the server at `url` are kept."""

    def __init__(self, chromium, url):
        self._chromium, self._url = chromium, url
        self._idle = []

    def lend(self, url, size, **device):
        for window in reversed(self._idle):
            if (window.url, window.device) == (url, device):
                self._idle.remove(window)
                window.page.set_viewport_size(size)
                return window
        return Window(self._chromium, url, size, **device)

    def take_back(self, window):
        if window.url == self._url and window.can_be_emptied:
            window.empty()
            self._idle.append(window)
        else:
            window.page.context.close()
