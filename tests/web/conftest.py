from contextlib import ExitStack

import pytest

from tests.support.client import Browser
from tests.support.server import UNTHROTTLED, Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests that neither stop it nor need other settings."""
    with Server(tmp_path_factory.mktemp("data"), UNTHROTTLED) as server:
        yield server
    assert "Traceback" not in server.output and " ERROR " not in server.output, server.output


@pytest.fixture
def own_server(tmp_path):
    with ExitStack() as stack:
        yield lambda **env: stack.enter_context(Server(tmp_path / "data", UNTHROTTLED | env))


@pytest.fixture
def browser():
    with ExitStack() as stack:
        yield lambda server: stack.enter_context(Browser(server))


@pytest.fixture
def seated(browser):
    """A table with a hand in play: its id, and each player's browser and tab, the host first."""

    def seat(server, names=("Ann", "Ben"), **form):
        browsers = [browser(server) for _ in names]
        table_id = browsers[0].create_table(names[0], form)
        tabs = [each.visit(table_id) for each in browsers]
        tabs[0].do("pause", paused=True)
        for tab, name in zip(tabs[1:], names[1:], strict=True):
            tab.catch_up()
            tab.do("sit", name=name)
        tabs[0].catch_up()
        tabs[0].do("pause", paused=False)
        for tab in tabs:
            tab.wait_for(lambda view: view["turn"])
        return table_id, browsers, tabs

    return seat
