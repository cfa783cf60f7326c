from tests.support.client import eventually


def test_the_coach_serves_only_a_player_alone_with_bots(server, browser):
    ann, ben = browser(server), browser(server)
    table_id = ann.create_table(bots=2)
    path = f"/api/tables/{table_id}/coach"
    tab = ann.visit(table_id)
    view = tab.wait_for(lambda _: tab.prompt == "act")
    advice = eventually(lambda: (reply := ann.http.get(path)).status_code == 200 and reply.json())
    seats = [seat for seat in view["seats"] if seat]
    assert tab.you["may_coach"]
    assert sorted(advice["hole"]) == sorted("".join(view["seats"][tab.you["seat"]]["cards"]))
    assert advice["opponents"] == sum(seat["status"] != "folded" for seat in seats) - 1
    assert advice["call"] == tab.you["prompt"]["call"] and 0 < advice["equity"] < 1
    assert ben.http.get(path).status_code == 403

    ben.visit(table_id).do("sit", name="Ben")
    assert not tab.catch_up()["you"]["may_coach"]
    assert [each.http.get(path).status_code for each in (ann, ben)] == [403, 403]


def test_there_is_no_coach_against_people(server, seated):
    table_id, browsers, tabs = seated(server)
    for each, tab in zip(browsers, tabs, strict=True):
        assert not tab.you["may_coach"]
        assert each.http.get(f"/api/tables/{table_id}/coach").status_code == 403
