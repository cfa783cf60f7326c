"""Slow work, as a real server's clients see it."""

import psutil
import pytest

from tests.history.samples import phh
from tests.support.client import eventually
from tests.support.server import UNTHROTTLED, Server
from tests.support.study import wait_for_odds
from tests.support.uploads import upload


@pytest.fixture
def server(tmp_path):
    """Its own, so that what it has loaded does not depend on which tests came before."""
    with Server(tmp_path, UNTHROTTLED) as server:
        yield server


def test_strong_bots_statistics_and_odds_are_all_worked_out_in_other_processes(server, browser):
    wait_for_odds(server)
    ann = browser(server)
    tab = ann.visit(table_id := ann.create_table(bots=2, bot_level="strong"))
    while tab.wait_for(lambda _: tab.prompt == "act")["hand"]["number"] < 3:
        # Calling could lose her stack, and then she would never be asked again.
        tab.do("fold" if tab.view["you"]["prompt"]["call"] else "check")
    tab.close()
    assert ann.http.get(f"/api/tables/{table_id}/stats").json()["hands"] >= 2
    upload_id, _ = upload(ann.http, {"a.phh": phh().encode()})
    eventually(lambda: ann.http.get(f"/api/uploads/{upload_id}/stats").json()["progress"] == 1)
    assert any(ann.http.get(f"/api/uploads/{upload_id}/hands/1/equities").json())
    spot = {"hands": ["AsAhKsKh", "JdTd9c8c"], "board": "2c7d9h3s5d"}
    ann.http.post("/api/curves", json=spot).raise_for_status()
    if psutil.LINUX:
        main = psutil.Process(server.process.pid)
        loaded = [
            any("numpy" in part.path for part in process.memory_maps())
            for process in (main, *main.children())
        ]
        assert not loaded[0] and any(loaded[1:])
