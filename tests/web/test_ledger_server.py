import sqlite3
import zlib
from contextlib import closing

from tests.table.test_ledger_properties import CARD


def test_a_killed_ledger_goes_on_undoes_across_hands_and_holds_no_card(
    own_server, browser, tmp_path
):
    server = own_server()
    banker = browser(server)
    table_id = banker.create_table("", {"kind": "ledger"}, sit=False, players=["Ann", "Bob", "Cat"])
    tab, seen = banker.visit(table_id), []
    hand = ["start_hand", *["call"] * 12, "name_winners", "pay"]
    # Past the tenth hand, where a snapshot is taken.
    for kind in [*hand * 11, "start_hand", "call"]:
        seen.append((tab.view["seats"], tab.view["hand"]))
        tab.do(kind, **{"players": [2]} if kind == "name_winners" else {})
    server.kill()
    server.start()

    again = banker.visit(table_id)
    assert again.view | {"now": 0} == tab.view | {"now": 0}
    for earlier in reversed(seen[-40:]):
        again.do("undo")
        assert (again.view["seats"], again.view["hand"]) == earlier
    for _ in range(40):
        again.do("redo")
    assert again.view["seats"] == tab.view["seats"]

    with closing(sqlite3.connect(next((tmp_path / "data").glob("*.db")))) as database:
        rows = [body for (body,) in database.execute("select body from events")]
        snapshots = [
            zlib.decompress(row[0]) for row in database.execute("select body from snapshots")
        ]
    assert snapshots
    assert not CARD.search(b"".join(rows + snapshots) + "".join(tab.frames + again.frames).encode())


def test_the_whole_log_is_read_a_page_at_a_time(server, browser):
    browser = browser(server)
    table = browser.create_table(form={"kind": "ledger"}, players=["Bob"])
    tab = browser.visit(table)
    for _ in range(40):
        tab.do("start_hand")
        tab.do("fold")
    last = browser.http.get(f"/api/tables/{table}/log").json()
    first = browser.http.get(f"/api/tables/{table}/log?before={last['lines'][0]['id']}").json()
    assert (last["more"], first["more"], first["lines"] + last["lines"]) == (True, False, tab.log)
    assert browser.http.get(f"/api/tables/{table}/log?before=x").status_code == 400
