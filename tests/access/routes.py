"""For each route: the things that its path names, and its body."""

import json
from base64 import b64encode
from functools import cached_property

from tests.access import club_commands
from tests.access.game_commands import dealt, facing_a_bet, folded, lobby, paused, started
from tests.access.world import PLAYER_IN_CLUB, Game, device_token
from tests.history.samples import phh
from tests.support.clubs import ok
from tests.support.solver import POLAR


class Things:
    """What a path's parameters stand for, unless its route needs others. Each is made once."""

    number, form, view, kind, name = 1, "phh", "figures", "who-wins", "exactly-two"
    member = PLAYER_IN_CLUB

    def __init__(self, world, in_club):
        self.world, self.in_club = world, in_club

    def new(self, *given, **options):
        return Game(self.world, self.in_club, *given, **options)

    @cached_property
    def table_id(self):
        return folded(dealt(self.new)).leave().id

    @cached_property
    def tournament_id(self):
        return ended(started(lobby(lambda form, many: self.new(form | {"kind": "ledger"}, many))))

    @cached_property
    def game_id(self):
        return ended(paused(self.new))

    @cached_property
    def at_the_players_turn(self):
        return facing_a_bet(dealt(self.new)).id

    @cached_property
    def against_a_bot(self):
        """The player has folded a hand, and is in the next."""
        game = self.new(bots=1, bot_level="easy", sit=False).joined()
        game.do(game.asked(), "fold").asked()
        return game.id

    @property
    def club_id(self):
        return self.world.club.id

    @cached_property
    def night(self):
        """A cash night, which is a night too."""
        return club_commands.book(self.world, ended=True)["book"]

    @cached_property
    def plan(self):
        return club_commands.plan(self.world)["plan"]

    @cached_property
    def setup(self):
        return club_commands.setup(self.world)["setup"]

    @property
    def collection_id(self):
        return self.world.collection[0]

    @property
    def hand_id(self):
        return self.world.collection[1]

    @cached_property
    def upload_id(self):
        return self.world.new_upload()

    @cached_property
    def share_id(self):
        shared = self.world["owner"].http.post(f"/api/uploads/{self.upload_id}/hands/1/share")
        return ok(shared)["url"].rpartition("/")[2]


def ended(game):
    return game.do("host", "end_game").leave().id


def files(name):
    content = phh(hand=len(name)).encode()
    manifest = json.dumps({"files": [{"name": name, "size": len(content)}]})
    return {"content": b"\n".join([manifest.encode(), content])}


def with_invitation(club):
    invitation = club.get("/invitation", "organiser")["token"]
    return {"club_id": club.id, "json": lambda user: {"invitation": invitation, "name": user}}


def knocking(things):
    token = things.world.club.get("/invitation", "organiser")["token"]
    return {"json": {"invitation": token}}


def with_club_token(things):
    club = things.world.new_club()
    token = club.do("player", "link_device")["link"]["token"]
    return {"club_id": club.id, "json": {"token": token}}


def with_device_token(things):
    own = things.world.new_collection()
    token = device_token(things.world["owner"].http, f"/api/collections/{own}")
    return {"collection_id": own, "json": {"token": token}}


def other_device(things):
    own = things.world.new_collection()
    devices = ok(things.world["owner"].http.get(f"/api/collections/{own}/devices"))
    return {"collection_id": own, "json": {"device": devices[0]["id"]}}


def second_file(things):
    http, api = things.world["owner"].http, f"/api/collections/{things.collection_id}/files"
    ok(http.post(api, **files("second.phh")))
    return {"json": {"files": [ok(http.get(api))["files"][0]["number"]]}}


def importing(things):
    sheet = b64encode(b"Date,Name,Net\n2024-03-08,host,5\n2024-03-08,player,-5").decode()
    body = {"file": sheet, "choices": {"answers": {"unit": "chips"}}, "club_nights": 0}
    return {"club_id": things.world.new_club().id, "json": body}


SPOT = {"hands": ["AsAh2s3h", "JdTd9c8c"], "board": "Qd9h4s5c"}
PRICE = {"pot": "10", "bet": "5"}
CLUB, COLLECTION = "POST /api/clubs/{club_id}", "POST /api/collections/{collection_id}"
BODIES = {
    "POST /api/tables": {"name": "Ann"},
    "POST /api/tournaments": {"name": "Ann"},
    "POST /api/clubs": {"title": "Fridays", "name": "Ann"},
    "POST /api/games/{game_id}/again": {"name": "Ann"},
    "POST /api/chip-case": {"chips": [{"value": x, "count": 200} for x in ("25", "100", "500")]},
    "POST /api/cards": {"text": "As"},
    "POST /api/showdown": SPOT | {"board": "Qd9h4s5c2d"},
    "POST /api/equity": SPOT,
    "POST /api/streets": SPOT,
    "POST /api/curves": SPOT,
    "POST /api/call": SPOT | PRICE,
    "POST /api/hand": {"hand": "AsAh2s3h", "board": "Qd9h4s5c2d"},
    "POST /api/rating": {"hand": "AsAh2s3h"},
    "POST /api/range": {"text": "AsAh2s3h"},
    "POST /api/hit": {"text": "AsAh2s3h", "board": "Qd9h4s5c2d"},
    **{f"POST /api/solver/{x}": {"spot": POLAR} for x in ("estimate", "solve", "cancel", "node")},
    "POST /api/solver/hands": {"spot": POLAR},
    "POST /api/solver/play": {"spot": POLAR, "seed": 1, "player": 0},
    f"{CLUB}/commands": {"type": "link_device"},
    f"{CLUB}/door, with a made-up token": {"invitation": "0"},
    f"{CLUB}/join, with a made-up token": {"invitation": "0", "name": "Ed"},
    f"{CLUB}/link, with a made-up token": {"token": "0"},
    f"{COLLECTION}/devices, with a made-up token": {"token": "0"},
    f"{COLLECTION}/hands/{{hand_id}}/note": {"note": "Thin"},
    f"{COLLECTION}/people": {"person": "B", "names": []},
}
# Each gives the path's parameters that differ, and `json` or `content`.
OTHERWISE = {
    "GET /rules/{name}": lambda things: {"name": "omaha"},
    "GET /api/tables/{table_id}/pot": lambda things: {"table_id": things.at_the_players_turn},
    "GET /api/tables/{table_id}/coach": lambda things: {"table_id": things.against_a_bot},
    "GET /api/tables/{table_id}/coach, among people": lambda things: {
        "table_id": things.at_the_players_turn
    },
    "GET /api/tables/{table_id}/coach/review": lambda things: {"table_id": things.against_a_bot},
    "POST /api/tables/{table_id}/delete": lambda things: {"table_id": ended(paused(things.new))},
    "POST /api/tournaments/{tournament_id}/start": lambda things: {
        "tournament_id": lobby(things.new).leave().id
    },
    "POST /api/tournaments/{tournament_id}/delete": lambda things: {
        "tournament_id": ended(lobby(things.new))
    },
    "POST /api/games/{game_id}/sit, in a club": lambda things: {"game_id": things.new().id},
    "POST /api/games/{game_id}/end, in a club": lambda things: {"game_id": things.new().id},
    f"{CLUB}/door, with the invitation": knocking,
    f"{CLUB}/join, with the invitation": lambda things: with_invitation(things.world.new_club()),
    f"{CLUB}/link, with a token": with_club_token,
    f"{CLUB}/import/preview": importing,
    f"{CLUB}/import": importing,
    f"{CLUB}/delete": lambda things: {
        "club_id": things.world.new_club().id,
        "json": {"title": "Fridays"},
    },
    f"{COLLECTION}/files": lambda things: files("another.phh"),
    f"{COLLECTION}/files/remove": second_file,
    f"{COLLECTION}/devices, with a token": with_device_token,
    f"{COLLECTION}/devices/drop": other_device,
    f"{COLLECTION}/delete": lambda things: {"collection_id": things.world.new_collection()},
    "POST /api/uploads": lambda things: files("a.phh"),
    "POST /api/uploads/{upload_id}/delete": lambda things: {"upload_id": things.world.new_upload()},
}
