import json

from tests.history.samples import phh
from tests.support.client import eventually


def test_an_uploads_figures_last_until_it_is_deleted(server, browser):
    http = browser(server).http
    content = f"[1]\nvariant='NT'\n[2]\nhand=7\n{phh()}[3]\nhand=7\n{phh()}".encode()
    manifest = json.dumps({"files": [{"name": "night.phhs", "size": len(content)}]})
    made = http.post(
        "/api/uploads",
        content=f"{manifest}\n".encode() + content,
        headers={"Content-Type": "application/json"},
    )
    assert made.status_code == 201, made.text
    page, route = f"{made.json()['url']}/stats", f"/api/uploads/{made.json()['id']}"
    eventually(lambda: http.get(f"{route}/stats").json()["progress"] == 1)
    found = http.get(f"{route}/stats").json()
    assert (found["hands"], found["left_out"]) == (1, {"repeated": 1, "skipped": 1})
    ben = found["players"][0]
    assert (ben["name"], ben["net"], ben["curve"]["net"]) == ("Ben", "4.10", [0, 4.1])
    listed = http.get(f"{route}/hands?only=omaha").json()["hands"]
    assert ben["curve"]["numbers"][1] == listed[0]["number"] == 2
    assert http.get(page).status_code == 200
    http.post(f"{route}/delete", json={})
    assert [http.get(path).status_code for path in (page, f"{route}/stats")] == [404, 404]


def test_a_missing_table_has_no_figures(server, browser):
    http = browser(server).http
    for path in ("/t/nowhere/stats", "/api/tables/nowhere/stats"):
        assert http.get(path).status_code == 404
