"""The fields of the HTTP routes' replies, found by asking a real server for every one.

It imports nothing of the program, so it can be pointed at an older version's server too.
"""

import re

from tests.history.samples import ACTIONS, phh
from tests.support.client import Browser, eventually, whose_turn
from tests.support.study import wait_for_odds
from tests.support.uploads import post_files

# The keys under these are data: cards, statuses, the names of hands.
KEYED_BY_DATA = (
    ".categories",
    ".next_cards",
    ".left_out",
    ".outs.outs",
    ".nut_outs",
    ".chances",
    ".backdoors",
)
# Whether these hold anything depends on the deal and on a bot's move.
FILLED_BY_CHANCE = ("/coach .reading", "/coach .boards.out_groups")
HI_LO_SPOT = {"hands": ["AsAh2s3h", "JdTd9c8c"], "board": "Qd9h4s", "game": "omaha-hilo"}


def field_paths(path, value):
    yield path
    if path.endswith(FILLED_BY_CHANCE):
        return
    if isinstance(value, list):
        for item in value:
            yield from field_paths(path, item)
    elif isinstance(value, dict):
        is_data = path.endswith(KEYED_BY_DATA)
        for name, item in value.items():
            if name == "view" and "seats" in item:
                # Listed with the socket's messages.
                yield f"{path}.view"
            else:
                yield from field_paths(f"{path}.{'*' if is_data or name.isdigit() else name}", item)


class Survey:
    def __init__(self, browser):
        self.http, self.found, self.ids = browser.http, set(), {}

    def note(self, method, route, reply, status=None):
        assert reply.status_code == status if status else reply.is_success, (route, reply.text)
        kind = "reply" if reply.is_success else "refusal"
        self.found.update(field_paths(f"{kind} {method} {route} ", reply.json()))
        return reply.json()

    def get(self, route, status=None):
        return self.note("GET", route, self.http.get(self.path(route)), status)

    def post(self, route, body=None, status=None):
        return self.note("POST", route, self.http.post(self.path(route), json=body), status)

    def path(self, route):
        return re.sub(r"\{(\w+)[^}]*\}", lambda found: self.ids[found[1]], route)


def reply_fields(server):
    wait_for_odds(server)
    with Browser(server) as ann, Browser(server) as ben:
        survey = Survey(ann)
        _forms_and_study(survey)
        _coach(survey, ann)
        _played_table(survey, ann, ben)
        _upload(survey)
        _club(survey, ben)
        _collection(survey)
        _learn(survey)
        return survey.found


def _forms_and_study(survey):
    survey.get("/health")
    catalog = survey.get("/api/catalog")
    survey.post("/api/preview", {})
    survey.post("/api/preview", {"tournament": catalog["tournament_defaults"]})
    survey.post("/api/preview", {"big": "x"}, 400)
    survey.post("/api/tables", {"name": ""}, 400)
    survey.post("/api/cards", {"text": "AsKd"})
    for game in ("omaha", "omaha-hilo"):
        spot = HI_LO_SPOT | {"game": game}
        survey.post("/api/showdown", spot | {"board": "Qd7h4s5c8h"})
        survey.post("/api/equity", spot)
        survey.post("/api/streets", spot)
        held = {"hand": "AsKs2h3d", "board": "Qs7s4d", "pot": "10", "bet": "5", "game": game}
        survey.post("/api/hand", held)
        survey.post("/api/rating", {"hand": "AsAhKsKh", "game": game})
    survey.post("/api/range", {"text": "AA"})
    survey.post("/api/range", {"text": "AA("}, 400)
    if survey.http.post("/api/hit", json={}).status_code != 404:
        survey.post("/api/hit", {"text": "KQJT-", "board": "Qd9d4s"})
        survey.post("/api/curves", HI_LO_SPOT)
        survey.post("/api/call", HI_LO_SPOT | {"pot": "10", "bet": "5"})


def _learn(survey):
    if survey.http.get("/learn").status_code != 404:
        drill = survey.http.get("/api/drills/who-wins?seed=1")
        survey.note("GET", "/api/drills/{kind}", drill)


def _coach(survey, ann):
    survey.post("/api/practice")
    # Bomb pots start on the flop.
    form = {"bomb_ante": "10", "bomb_every": 1}
    table = {"name": "Ann", "bots": 1, "bot_level": "easy", "form": form}
    survey.ids["table_id"] = survey.post("/api/tables", table)["id"]
    tab = ann.visit(survey.ids["table_id"])
    tab.wait_for(lambda _: tab.prompt == "act")
    survey.get("/api/tables/{table_id}/coach")
    survey.get("/api/tables/{table_id}/pot")
    tab.close()


def _played_table(survey, ann, ben):
    """One hand, which ends in a fold."""
    survey.ids |= {"table_id": ann.create_table(), "number": "1"}
    tabs = [browser.visit(survey.ids["table_id"]) for browser in (ann, ben)]
    tabs[1].do("sit", name="Ben")
    acting = whose_turn(tabs)
    tabs[0].do("pause", paused=True)
    acting.catch_up()
    acting.do("fold")
    survey.get("/api/tables")
    for part in ("settings", "invite", "night"):
        survey.get(f"/api/tables/{{table_id}}/{part}")
    if survey.http.get(survey.path("/api/tables/{table_id}/log")).status_code != 404:
        survey.get("/api/tables/{table_id}/log")
    proof = "/api/tables/{table_id}/hands/{number:int}/proof"
    if survey.http.get(survey.path(proof)).status_code != 404:
        survey.get(proof)
    _hands(survey, "/api/tables/{table_id}")


def _club(survey, ben):
    made = survey.http.post("/api/clubs", json={"title": "Fridays", "name": "Ann"})
    if made.status_code == 404:
        return
    club = survey.note("POST", "/api/clubs", made)
    survey.ids["club_id"], route = club["id"], "/api/clubs/{club_id}"
    joining = {"invitation": club["invitation"], "name": "Ben"}
    survey.note("POST", f"{route}/join", ben.http.post(survey.path(f"{route}/join"), json=joining))
    results = [{"member": 1, "net": 5}, {"member": 2, "net": -5}]
    nights = [{"date": "2026-03-06", "results": results}]
    recording = {"type": "record_nights", "nights": nights}
    survey.http.post(survey.path(f"{route}/commands"), json=recording).raise_for_status()
    survey.get("/api/clubs")
    survey.get(f"{route}/standings")


def _upload(survey):
    illegal = phh([action.replace("cbr 2.10", "cbr 30") for action in ACTIONS])
    files = {"a.phh": phh().encode(), "b.phh": illegal.encode()}
    added = survey.note("POST", "/api/uploads", post_files(survey.http, files))
    survey.ids["upload_id"] = added["id"]
    eventually(lambda: survey.get("/api/uploads/{upload_id}/stats")["progress"] == 1)
    survey.get("/api/uploads")
    _hands(survey, "/api/uploads/{upload_id}")
    survey.post("/api/uploads/{upload_id}/delete")


def _collection(survey):
    if survey.http.get("/api/collections").status_code == 404:
        return
    survey.ids["collection_id"] = survey.post("/api/collections")["id"]
    route = "/api/collections/{collection_id}"
    illegal = phh([action.replace("cbr 2.10", "cbr 30") for action in ACTIONS])
    files = {"a.phh": phh(_hero=2).encode(), "b.phh": illegal.encode()}
    added = post_files(survey.http, files, to=survey.path(f"{route}/files"))
    survey.note("POST", f"{route}/files", added)
    survey.get("/api/collections")


def _hands(survey, source):
    hand = f"{source}/hands/{{number:int}}"
    for route in (f"{source}/hands", f"{source}/stats", hand, f"{hand}/equities"):
        survey.get(route)
    shared = survey.http.post(survey.path(f"{hand}/share"))
    if shared.status_code not in (404, 405):
        survey.ids["share_id"] = survey.note("POST", f"{hand}/share", shared)["url"].split("/")[-1]
        survey.get("/api/shared/{share_id}")
        survey.get("/api/shared/{share_id}/equities")
