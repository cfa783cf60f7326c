"""Clubs through their routes, with real games."""

import re

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import eventually, whose_turn
from tests.support.clubs import Circle, ok


@pytest.fixture
def circle(server, browser):
    return Circle(lambda: browser(server))


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            socket.recv(15)
    return closed.value.rcvd.code


def cards_in(*texts):
    return set(re.findall(r'"([2-9TJQKA][cdhs])"', "".join(texts)))


def test_an_online_night_counts_under_the_members_own_names(circle):
    game = circle["Ann"].create_table("Someone", club=circle.id)
    tabs = [circle[name].visit(game) for name in ("Ann", "Ben")]
    tabs[1].do("sit", name="Cy")
    acting = whose_turn(tabs)
    (running,) = circle.get()["running"]
    assert (running["id"], running["seated"]) == (game, [1, 2])
    tabs[0].do("end_game")
    acting.catch_up()
    acting.do("fold")
    loser, winner = ("Ann", "Ben") if acting is tabs[0] else ("Ben", "Ann")
    assert eventually(circle.nets) == {winner: (1, 5), loser: (1, -5)}
    assert circle.balances() == {"chips": {winner: 5, loser: -5}}
    view = circle.get(by="Cy")
    assert not view["running"] and view["nights"][0]["url"] == f"/t/{game}"
    assert [row["id"] for row in ok(circle["Ben"].http.get("/api/tables"))] == [game]
    assert [row["id"] for row in ok(circle["Ben"].http.get("/api/clubs"))] == [circle.id]


def test_a_ledger_corrected_later_corrects_standings_and_balances(circle):
    _, tab = circle.ledger(300, players=("ben", "Guest"))
    assert circle.nets() == {"Ann": (1, 300), "Guest": (1, 0), "Ben": (1, -300)}
    circle.do("Ann", "rename_member", member=2, name="Benjamin")
    tab.do("undo")
    assert circle.nets() == {} and circle.balances() == {"chips": {}}
    tab.do("correct_stack", player=1, stack=1100, against=2)
    tab.do("end_game")
    assert circle.nets() == {"Ann": (1, 100), "Guest": (1, 0), "Benjamin": (1, -100)}
    tab.do("value_chips", chips=100, money="1", currency="$")
    assert circle.balances() == {"chips": {}, "$": {"Ann": 100, "Benjamin": -100}}
    kinds = [each["kind"] for each in circle.get("/ledger")["postings"]]
    assert kinds == ["night", "reversal", "night", "reversal", "night"]


@pytest.mark.parametrize("kind", ["online", "ledger"])
def test_a_tournament_over_many_tables_counts_as_its_own_sheet_does(circle, kind):
    terms = {"entry": "10", "bounty": "2", "currency": "$"}
    game = circle["Ann"].create_tournament("", {"kind": kind, "tournament": terms}, club=circle.id)
    for name in ("Ben", "Cy", "Cy"):
        ok(circle.sit(name, game))
    ok(circle["Ann"].http.post(f"/api/tournaments/{game}/start"))
    back = f"/tournament/{game}" if kind == "ledger" else f"/t/{game}-1"
    assert ok(circle.sit("Cy", game))["url"] == back
    lobby = circle["Ann"].lobby(game)
    if kind == "ledger":
        lobby.do("knock_out", player=3, by=[2])
        lobby.do("knock_out", player=1, by=[2])
    else:
        tabs = [circle[name].visit(f"{game}-1") for name in circle.browsers]
        acting = whose_turn(tabs)
        ok(circle["Ann"].http.post(f"/api/games/{game}/end"))
        acting.catch_up()
        acting.do("fold")
        whose_turn(tabs).do("fold")
    nets = eventually(circle.nets)
    sheet = ok(circle["Cy"].http.get(f"/api/tournaments/{game}/night"))["players"]
    assert nets == {row["name"]: (1, row["net"]) for row in sheet} and len(nets) == 3
    assert any(row["net"] for row in sheet)
    points = {row["name"]: row["points"] for row in circle.get("/standings")["players"]}
    assert points == {row["name"]: 4 - row["place"] for row in sheet}
    again = ok(circle["Ben"].http.post(f"/api/games/{game}/again"))
    assert [each["url"] for each in circle.get()["running"]] == [again["url"]]


def test_strangers_and_removed_members_see_nothing(circle):
    game, tabs = circle.dealt()
    lobby = circle["Ann"].create_tournament("", club=circle.id)
    circle.do("Ann", "remove_member", member=2)
    assert close_code(tabs[1].socket) == 4404
    paths = [
        *(circle.api + x for x in ("", "/standings", "/chart", "/balances", "/ledger", "/nights")),
        *(f"/api/tables/{game}/{x}" for x in ("night", "hands", "log", "settings", "invite")),
        *(f"/t/{game}{x}" for x in ("", "/display", "/night.csv", "/hands", "/qr.svg")),
        *(f"/club/{circle.id}/{x}.csv" for x in ("standings", "results")),
        *(f"/api/tournaments/{lobby}", f"/tournament/{lobby}", f"{circle.api}/members/1"),
    ]
    assert {circle["Cy"].http.get(path).status_code for path in paths} == {200}
    for outsider in (circle["Ben"], circle.new_browser()):
        assert {outsider.http.get(path).status_code for path in paths} == {403}
        assert close_code(outsider.socket(game)) == 4404
        assert close_code(outsider.socket(circle.id)) == 4404
        assert close_code(outsider.socket(lobby, page="/tournament")) == 4404
        assert outsider.http.post("/api/tables", json={"club": circle.id}).status_code == 403
        assert outsider.http.post(f"{circle.api}/door").status_code == 403
        assert circle.join(outsider, "Benny").status_code == 403
        assert ok(outsider.http.get("/api/tables")) == ok(outsider.http.get("/api/clubs")) == []


def test_a_second_device_shares_the_seat_until_it_is_dropped(circle):
    game, tabs = circle.dealt()
    second = circle.device(circle.do("Ben", "link_device")["link"]["token"]).visit(game)
    assert cards_in(*second.frames) == cards_in(*tabs[1].frames) != set()
    devices = circle.get(by="Ben")["you"]["devices"]
    assert [each["is_this"] for each in devices] == [True, False]
    circle.do("Ben", "drop_device", device=devices[1]["id"])
    assert close_code(second.socket) == 4404
    assert tabs[1].catch_up()["you"]["player"] == 2


@pytest.mark.parametrize("lost", ["Ann", "Ben"])
def test_help_gives_the_seat_back_but_never_the_cards(circle, lost):
    circle.do("Ann", "appoint", member=3)
    game, tabs = circle.dealt()
    number = circle.number(lost)
    held = cards_in(*tabs[number - 1].frames)
    phone = circle.device(circle.do("Cy", "help_back_in", member=number)["link"]["token"])
    link = ok(phone.http.post(f"{circle.api}/commands", json={"type": "link_device"}))["link"]
    seen = [phone.visit(game), circle.device(link["token"]).visit(game)]
    assert seen[0].you["player"] == number and len(held) == 4
    tabs[number - 1] = seen[0]
    acting = whose_turn(tabs)
    tabs[0].do("end_game")
    acting.catch_up()
    acting.do("fold")
    assert set(eventually(circle.nets)) == {"Ann", "Ben"}
    replay = phone.http.get(f"/api/tables/{game}/hands/1")
    assert replay.is_success
    assert not held & cards_in(replay.text, *seen[0].frames, *seen[1].frames)
    notices = [each["text"] for each in circle.get(by=lost)["you"]["notices"]]
    assert f"Cy let {lost} in on a new device." in notices


def test_help_in_a_tournament_shows_no_cards_either(circle):
    game = circle["Ann"].create_tournament("", club=circle.id)
    ok(circle.sit("Ben", game))
    ok(circle["Ann"].http.post(f"/api/tournaments/{game}/start"))
    tabs = [circle[name].visit(f"{game}-1") for name in ("Ann", "Ben")]
    whose_turn(tabs)
    phone = circle.device(circle.do("Ann", "help_back_in", member=2)["link"]["token"])
    tab = phone.visit(f"{game}-1")
    assert tab.you["player"] == 2
    assert len(cards_in(*tabs[1].frames)) == 4 and not cards_in(*tab.frames)
    ok(circle["Ann"].http.post(f"/api/games/{game}/end"))


def test_a_free_seat_is_kept_for_whoever_waited(circle):
    game = circle["Ann"].create_table("", {"kind": "ledger", "seats": 2}, club=circle.id)
    assert circle.send("Cy", "wait_for_seat", game=game).status_code == 409
    ok(circle.sit("Ben", game))
    assert circle.sit("Cy", game).status_code == 409
    assert circle.do("Cy", "wait_for_seat", game=game)["view"]["running"][0]["waiting"] == [3]
    circle["Ben"].visit(game).do("leave")
    assert "kept for Cy" in circle.sit("Ben", game).json()["message"]
    assert circle.get()["running"][0]["held_for"] == [3]
    ok(circle.sit("Cy", game))
    (running,) = circle.get()["running"]
    assert (running["seated"], running["waiting"]) == ([1, 3], [])


def test_a_set_up_a_plan_and_its_calendar_file(circle):
    from icalendar import Calendar

    form = {"games": ["omaha-hilo"], "small": "1", "big": "2"}
    (setup,) = circle.do("Ann", "save_setup", title="Hi-lo", form=form)["view"]["setups"]
    game = ok(circle["Cy"].http.post(f"{circle.api}/setups/{setup['id']}/open"))["id"]
    assert ok(circle["Cy"].http.get(f"/api/tables/{game}/settings"))["games"] == ["omaha-hilo"]
    assert ok(circle["Ben"].http.get(f"/api/games/{game}/club"))["name"] == "Ben"
    starts = (circle.get()["you"]["devices"][0]["added"] // 1000 + 86_400) * 1000
    place = "Ann's; back door, é " * 6 + "up"
    (plan,) = circle.do("Ann", "plan_night", starts=starts, place=place)["view"]["plans"]
    view = circle.do("Ben", "answer_plan", plan=plan["id"], coming="yes")["view"]
    assert view["plans"][0]["yes"] == [2]
    file = circle["Ben"].http.get(f"/club/{circle.id}/plans/{plan['id']}.ics")
    (event,) = Calendar.from_ical(file.content).events
    assert (event.start.timestamp() * 1000, event["location"]) == (starts, place)


def test_same_again_outside_a_club(server, browser):
    ann = browser(server)
    game = ann.create_table("Ann", {"big": "20", "title": "Duel"}, bots=1, bot_level="easy")
    assert ann.http.post(f"/api/games/{game}/again").status_code == 409
    tab = ann.visit(game)
    tab.wait_for(lambda _: tab.prompt == "act")
    tab.do("end_game")
    tab.do("fold")
    eventually(lambda: ok(ann.http.get(f"/api/tables/{game}/night"))["ended"])
    new = ok(ann.http.post(f"/api/games/{game}/again"))["id"]
    settings = [ok(ann.http.get(f"/api/tables/{each}/settings")) for each in (game, new)]
    assert new != game and settings[0] == settings[1]
    players = ok(ann.http.get(f"/api/tables/{new}/night"))["players"]
    assert len(players) == 2 and "Ann" in [row["name"] for row in players]


def test_a_deleted_game_keeps_its_night_and_a_deleted_club_takes_its_games(circle):
    gone, _ = circle.ledger(300)
    ok(circle["Ann"].http.post(f"/api/tables/{gone}/delete"))
    kept, tab = circle.ledger(50)
    assert circle.nets() == {"Ann": (2, 350), "Ben": (2, -350)}
    assert [night["url"] for night in circle.get()["nights"]] == [f"/t/{kept}", None]
    delete = f"{circle.api}/delete"
    assert circle["Ben"].http.post(delete, json={"title": "Fridays"}).status_code == 403
    assert circle["Ann"].http.post(delete, json={"title": "Mondays"}).status_code == 400
    ok(circle["Ann"].http.post(delete, json={"title": "fridays"}))
    assert close_code(tab.socket) in (1012, 4404)
    for path in (circle.api, f"/api/tables/{kept}/night"):
        assert circle["Ann"].http.get(path).status_code == 404
    assert ok(circle["Ann"].http.get("/api/clubs")) == []


def test_a_night_counts_once_though_the_server_is_killed(own_server, browser):
    server = own_server()
    circle = Circle(lambda: browser(server), ("Ann", "Ben"))
    circle.ledger(300)
    assert circle.nets() == {"Ann": (1, 300), "Ben": (1, -300)}
    circle.ledger(20)
    server.kill()
    server.start()
    assert circle.nets() == {"Ann": (2, 320), "Ben": (2, -320)}
    assert circle.balances() == {"chips": {"Ann": 320, "Ben": -320}}


def test_a_one_table_tournament_gives_points(circle):
    form = {"kind": "ledger", "tournament": {"entry": "10", "currency": "€"}}
    game = circle["Ann"].create_table("", form, club=circle.id, players=["Ben"])
    ben = circle["Ben"].visit(game)
    assert ben.you["player"] == 2
    tab = circle["Ann"].visit(game)
    for kind in ("start_tournament", "start_hand", "fold", "end_game"):
        tab.do(kind)
    sheet = ok(circle["Cy"].http.get(f"/api/tables/{game}/night"))["players"]
    standings = circle.get("/standings")
    assert standings["unit"]["name"] == "€" and sheet[0]["net"] > 0
    assert [(x["name"], x["net"], x["points"]) for x in standings["players"]] == [
        *((row["name"], row["net"], 3 - row["place"]) for row in sheet),
        ("Cy", 0, 0),
    ]


def test_a_member_who_watches_chats_under_their_own_name(circle):
    game = circle["Ann"].create_table("", {"spectator_chat": True}, club=circle.id)
    tab = circle["Ben"].visit(game)
    tab.do("chat", text="I owe Ben", name="Cy")
    assert [line["name"] for line in tab.log if line["kind"] == "chat"] == ["Ben"]


def test_a_member_claims_a_guests_seat_but_not_another_members(circle):
    game = circle["Ann"].create_table("", {"kind": "ledger"}, club=circle.id, players=["Cy", "B"])
    tab = circle["Ben"].visit(game)
    # Before the club has heard of the game, and after.
    for _ in range(2):
        assert tab.send("claim_player", player=2)["code"] == "not_allowed"
        circle.get()
    tab.do("claim_player", player=3)


def test_the_club_gives_a_tournaments_price_before_anyone_registers(circle):
    terms = {"entry": "12.50", "currency": "$"}
    circle["Ann"].create_table("", {"tournament": terms}, club=circle.id)
    [game] = circle.get(by="Ben")["running"]
    assert game["summary"] == "Pot-limit Omaha · Tournament · Entry $12.50"


def test_an_id_of_the_wrong_kind_is_refused(circle):
    http, game = circle["Ann"].http, circle["Ann"].create_table("", club=circle.id)
    assert http.get(f"{circle.api}/nights/{game}").status_code == 400
    collection = ok(http.post("/api/collections"))["id"]
    assert http.post(f"/api/collections/{collection}/tables/{circle.id}").status_code == 404
