import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.pages import LAPTOP, PHONE, Player
from tests.support.server import UNTHROTTLED, Server

expect.set_options(timeout=15_000)


# Not wider than a module: while Playwright runs, no other test can start an event loop.
@pytest.fixture(scope="module")
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        if os.environ.get("CI"):
            pytest.fail("CI must run the browser tests, and there is no chromium on PATH")
        pytest.skip("there is no chromium on PATH")
    with sync_playwright() as playwright:
        # An emulated GPU is far slower than none.
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


@pytest.fixture(scope="module")
def server(chromium, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), env=UNTHROTTLED) as running:
        yield running


@pytest.fixture
def visitor(chromium, server):
    """Opens a separate browser at each call. An error in any console fails the test."""
    players = []

    def visit(size=PHONE, at=server):
        players.append(Player(chromium, at.url, size))
        return players[-1]

    yield visit
    for player in players:
        player.page.context.close()
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def pair(visitor):
    """Seats Ann, the host, on a phone and Bob on a laptop, and waits for their first hand."""

    def seat(bob_buy_in=None, **form):
        ann, bob = visitor(), visitor(LAPTOP)
        bob.join(ann.create_table(form), "Bob", bob_buy_in)
        expect(ann.own_cards.first).to_be_visible()
        return ann, bob

    return seat
