"""The kinds of user, and the things that they have on one server."""

import json
from functools import cached_property
from itertools import count

from tests.history.samples import phh
from tests.support import uploads
from tests.support.client import eventually
from tests.support.clubs import Circle, ok

MEMBERS = ("organiser", "host", "player", "member")
USERS = ("stranger", "link", *MEMBERS, "removed", "dropped", "owner")
# Their numbers at a game, and the player's in a club.
HOST, PLAYER = 1, 2
PLAYER_IN_CLUB = 3
GAMES_IN_A_CLUB = 40
PLAIN_SOCKET = {"ping_interval": None, "compression": None}
LEDGER = {"kind": "ledger"}


class World:
    def __init__(self, new_browser):
        self.new_browser = new_browser
        self.users = {user: new_browser() for user in USERS}
        self._numbers, self._games = count(1), count()
        self.tournaments = []

    def __getitem__(self, user):
        return self.users[user]

    def new_name(self):
        return f"Name {next(self._numbers)}"

    def pause_tournaments(self):
        """With no pauses between hands, one that is left running would keep a core busy."""
        while self.tournaments:
            game = self.tournaments.pop()
            if self["host"].http.get(f"/api/tournaments/{game.id}").json().get("started"):
                for user in ("host", "player"):
                    game.send(user, "pause", paused=True)
            game.leave()

    def new_club(self):
        names = (*MEMBERS, "removed")
        club = Circle(iter(map(self.users.get, names)).__next__, names)
        club.do("organiser", "remove_member", member=len(names))
        club.do("player", "drop_device", device=self.add_device(club, self["dropped"]))
        return club

    @staticmethod
    def add_device(club, browser):
        """To the player's. Gives its number."""
        token = club.do("player", "link_device")["link"]["token"]
        ok(browser.http.post(f"{club.api}/link", json={"token": token}))
        return club.get(by="player")["you"]["devices"][-1]["id"]

    @cached_property
    def club(self):
        """For whatever leaves its members as they are."""
        return self.new_club()

    def club_for_a_game(self):
        if next(self._games) % GAMES_IN_A_CLUB == 0:
            self._club_with_room = self.new_club()
        return self._club_with_room

    def new_collection(self):
        """Another browser begins it, since one that has a collection cannot begin a second."""
        first = self.new_browser().http
        api = f"/api/collections/{ok(first.post('/api/collections'))['id']}"
        for user in ("owner", "dropped"):
            ok(self[user].http.post(f"{api}/devices", json={"token": device_token(first, api)}))
        devices = ok(self["dropped"].http.get(f"{api}/devices"))
        (own,) = (each["id"] for each in devices if each["this"])
        ok(first.post(f"{api}/devices/drop", json={"device": own}))
        return api.rpartition("/")[2]

    @cached_property
    def collection(self):
        """Its id, and that of its one hand."""
        own, http = self.new_collection(), self["owner"].http
        api = f"/api/collections/{own}"
        ok(uploads.post_files(http, {"a.phh": phh(_hero=2).encode()}, to=f"{api}/files"))
        return own, uploads.answer(http, f"{api}/hands")["hands"][0]["id"]

    def new_upload(self):
        return uploads.upload(self["owner"].http, {"a.phh": phh().encode()})[0]


def device_token(http, api):
    return ok(http.post(f"{api}/devices/link"))["url"].rpartition("=")[2]


class Game:
    """A table of the host's, or with `many` a tournament over many. `game["player"]` is a tab."""

    def __init__(self, world, in_club, form=None, many=False, **options):
        self.world, self.many, self._tabs = world, many, {}
        self.club = world.club_for_a_game() if in_club else None
        self.form = form or {}
        create = world["host"].create_tournament if many else world["host"].create_table
        self.id = create("host", self.form, club=self.club and self.club.id, **options)
        world.tournaments += [self] * many

    def __getitem__(self, user):
        if user in self._tabs:
            self._tabs[user].catch_up()
        else:
            page = "/tournament" if self.many else "/t"
            self._tabs[user] = self.world[user].visit(self.id, page=page, **PLAIN_SOCKET)
        return self._tabs[user]

    def do(self, user, kind, **fields):
        self[user].do(kind, **fields)
        return self

    def send(self, user, kind, **fields):
        """The reply, past any views and news of the deal."""
        tab = self[user]
        seq = {} if kind in ("ping", "seed") else {"seq": tab.view["seq"]}
        tab.socket.send(json.dumps({"type": kind, **seq, **fields}))
        while (reply := tab.receive())["type"] not in ("ok", "refused", "pong"):
            pass
        if reply.get("code") == "stale":
            # A lobby tells those whom a change does not concern a moment later.
            tab.wait_for(lambda view: view["seq"] > seq["seq"])
            return self.send(user, kind, **fields)
        return reply

    def joined(self):
        return self.do("player", "register" if self.many else "sit", name="player")

    def asked(self):
        """Who is asked something, once one of the two is. At a ledger the host always is."""

        def find():
            prompts = {user: self[user].prompt for user in ("player", "host")}
            return next((user for user, x in prompts.items() if x not in (None, "ahead")), None)

        return eventually(find)

    def play_until(self, is_there):
        """Check and call. `is_there` is given who is asked, and the prompt."""
        while not is_there(user := self.asked(), prompt := self[user].you["prompt"]):
            self.do(user, "call" if prompt["call"] else "check")
        return self

    def leave(self, *users):
        for user in users or [*self._tabs]:
            if tab := self._tabs.pop(user, None):
                tab.close()
        return self
