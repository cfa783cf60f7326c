import os
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.pages import LAPTOP, PHONE, Player
from tests.browser.windows import Windows
from tests.support.client import PATIENCE, Browser
from tests.support.clubs import Circle
from tests.support.server import UNTHROTTLED, Server

expect.set_options(timeout=1000 * PATIENCE)

# The headless shell is the same engine without the windows, at two thirds of the cost.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
UNWANTED = (
    # Each window would load two pages of its own for its address bar, and start a spare process.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "SpareRendererForSitePerProcess",
    "RenderDocument",
    # This list replaces Playwright's, from which these are needed.
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsUpgrades",
    "HttpsFirstBalancedModeAutoEnable",
    "PaintHolding",
    "AimEnabled",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PreconnectToSearch",
)
FLAGS = [
    # An emulated GPU is far slower than none.
    "--disable-gpu",
    "--disable-software-rasterizer",
    f"--disable-features={','.join(UNWANTED)}",
    # A name for loopback that is no secure context, as on a home network.
    "--host-resolver-rules=MAP den.test 127.0.0.1",
    "--no-proxy-server",
]


@pytest.fixture(scope="session")
def chromium():
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, PROGRAMS)), None)
    if path is None:
        if os.environ.get("CI"):
            pytest.fail("CI must run the browser tests, and there is no chromium on PATH")
        pytest.skip("there is no chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture(scope="session")
def server(chromium, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), env=UNTHROTTLED) as running:
        yield running


@pytest.fixture(scope="session")
def windows(chromium, server):
    return Windows(chromium, server.url)


@pytest.fixture
def visitor(windows, server):
    """Opens a separate browser at each call. An error in any console fails the test."""
    lent = {}

    def visit(size=PHONE, at=server, **device):
        window = windows.lend(at.url, size, **device)
        lent[window] = Player(window)
        return lent[window]

    yield visit
    # First, since Playwright hands over the last errors only during a call.
    for window in reversed(lent):
        windows.take_back(window)
    assert [error for player in lent.values() for error in player.errors] == []


@pytest.fixture
def pair(visitor):
    """Seats Ann, the host, on a phone and Bob on a laptop, and waits for their first hand."""

    def seat(bob_buy_in=None, **form):
        ann, bob = visitor(), visitor(LAPTOP)
        bob.join(ann.create_table(form), "Bob", bob_buy_in)
        for player in (ann, bob):
            expect(player.own_cards.first).to_be_visible()
        return ann, bob

    return seat


@pytest.fixture
def circle(server):
    """A club of Ann, its organiser, Ben and Cy."""
    with ExitStack() as stack:
        yield Circle(lambda: stack.enter_context(Browser(server)))
