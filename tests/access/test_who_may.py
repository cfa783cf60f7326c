"""who_may.txt lists every route and command, and a real server does as it says.

Each line is tried by everyone whom it refuses, and by one of those whom it serves. With
WHO_MAY_IN_FULL=1, which takes minutes, it is tried by them all, and at a club's game too.
"""

import os
import re
import sys
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import NamedTuple, get_args

import pytest
from websockets.exceptions import ConnectionClosed

from omahakit.club.commands import MemberCommand
from omahakit.server import messages
from omahakit.server.club.games import TakePlace
from omahakit.server.tournament import lobby
from omahakit.store import Store
from omahakit.web.app import create_app
from omahakit.web.front import Front
from omahakit.web.settings import ServerSettings
from tests.access.club_commands import CLUB
from tests.access.game_commands import LOBBIES, TABLES
from tests.access.routes import BODIES, OTHERWISE, Things
from tests.access.world import MEMBERS, USERS, Game, World
from tests.support.client import Browser, eventually
from tests.support.server import UNTHROTTLED, Server
from tests.support.study import wait_for_odds
from tests.test_public_surface import routes

IN_FULL = bool(os.environ.get("WHO_MAY_IN_FULL"))
# Those that a club's game has its own code for, and one of the host's for an organiser to try.
OTHER_IN_A_CLUB = ("sit", "register", "take_place", "chat", "claim_player", "end_game")
# These answer every browser alike, and would start workers for it. A bad body shows the way open.
SUMS = re.compile(r"POST /api/(solver/\w+|equity|streets|curves|call|hand|rating|range|hit)")
LINKED = {*USERS} - {"stranger"}
GROUPS = {user: {user} for user in USERS} | {
    "anyone": {*USERS},
    "linked": LINKED,
    "watchers": LINKED - {"player", "host"},
    "members": {*MEMBERS},
    "nobody": set(),
}
PARAMETER = re.compile(r"\{(\w+)[^}]*\}")
OF_A_GAME = re.compile(r"\{(table|tournament|game)_id\}")
NOT_IN_A_CLUB = ("seat_link", "claim_seat")
REFUSED = (403, 404, 409)
# So that a host counts as gone at once, and not after two minutes.
SERVE = "import omahakit.table.core.host as h; h.HOST_GRACE = 0; import runpy; "
SERVE += "runpy.run_module('omahakit', run_name='__main__', alter_sys=True)"


class Row(NamedTuple):
    section: str
    # A route or a command, and after a comma any circumstance.
    use: str
    who: set

    @property
    def name(self):
        return self.use.partition(",")[0]


def read_rows():
    for line in Path(__file__).with_name("who_may.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            section = line.strip("[]")
        elif line and not line.startswith("#"):
            who, use = re.split(r"  +", line)
            yield Row(section, use, set().union(*map(GROUPS.__getitem__, who.split())))


ROWS = [*read_rows()]


def listed(*sections):
    return [row for row in ROWS if row.section in sections]


def tags(*kinds):
    return {each.__struct_config__.tag for kind in kinds for each in get_args(kind) or [kind]}


def test_every_route_is_listed(tmp_path):
    with Store(tmp_path) as store:
        app = create_app(store, ServerSettings(), Front(ServerSettings()))
    found = {x.removeprefix("route ") for x in routes(app.routes) if x.startswith("route ")}
    assert found == {row.name for row in listed("routes")}


def test_every_command_is_listed():
    assert tags(messages.Incoming, TakePlace) == {row.name for row in listed(*TABLES)}
    assert tags(lobby._Message, TakePlace) == {row.name for row in listed(*LOBBIES)}
    assert tags(MemberCommand) == {row.name for row in listed("club")}
    assert listed("routes", "club", *TABLES, *LOBBIES) == ROWS


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    settings = UNTHROTTLED | {"OMAHA_ODDS_PER_SECOND": "0", "OMAHA_METRICS": "1"}
    server = Server(
        tmp_path_factory.mktemp("data"), settings, program=[sys.executable, "-c", SERVE]
    )
    with server, ExitStack() as browsers:
        yield World(lambda: browsers.enter_context(Browser(server)))
    assert "Traceback" not in server.output, server.output


def served(users, prepare):
    found, attempt = set(), None
    for user in users:
        attempt = attempt or prepare()
        if attempt(user):
            found.add(user)
            attempt = None
    return found


def check(rows, users, prepare, allowed=USERS):
    """Those to be refused go first, at the very thing that the next is then served."""
    wrong = []
    for at, row in enumerate(rows):
        may = [user for user in users if user in row.who and user in allowed]
        may_not = [user for user in users if user not in may]
        if may and not IN_FULL:
            may = [may[at % len(may)]]
        try:
            found = served([*may_not, *may], partial(prepare, row))
        except Exception as error:
            error.add_note(f"at {row.use}")
            raise
        if found != {*may}:
            wrong.append(f"{row.use}: served {found - {*may}}, and refused {({*may}) - found}")
    assert not wrong, "\n".join(wrong)


def is_served(reply):
    assert reply.status_code < 400 or reply.status_code in REFUSED, reply.text
    return reply.status_code < 400


def opens(browser, path):
    _, page, log_id, _ = path.split("/")
    with browser.socket(log_id, page=f"/{page}") as socket:
        try:
            return '"view"' in socket.recv(15)
        except ConnectionClosed as closed:
            assert closed.rcvd.code == messages.CloseCode.NO_SUCH_TABLE
            return False


def requesting(things, row):
    method, route = row.name.split()
    given = OTHERWISE[row.use](things) if row.use in OTHERWISE else {}
    named = {x: str(given.get(x) or getattr(things, x)) for x in PARAMETER.findall(route)}
    # A stranger is one letter out in each id.
    guessed = {
        name: value[:-1] + "ab"[value.endswith("a")] if name.endswith("_id") else value
        for name, value in named.items()
    }

    def attempt(user):
        known, browser = guessed if user == "stranger" else named, things.world[user]
        path = PARAMETER.sub(lambda found: known[found[1]], route)
        if method == "SOCKET":
            return opens(browser, path)
        if SUMS.fullmatch(row.use) and not IN_FULL:
            return browser.http.post(path, json=[]).status_code == 400
        body = given.get("json", BODIES.get(row.use))
        body = body(user) if callable(body) else body
        sent = {"json": body, "content": given.get("content"), "timeout": 120}
        return is_served(browser.http.request(method, path, **sent))

    return attempt


def outside_clubs(rows):
    return [row for row in rows if not row.use.endswith(", in a club")]


def test_routes(world):
    wait_for_odds(world["host"].server)
    check(outside_clubs(listed("routes")), USERS, partial(requesting, Things(world, False)))
    world.pause_tournaments()


def test_routes_of_a_clubs_game(world):
    wait_for_odds(world["host"].server)
    rows = [row for row in listed("routes") if OF_A_GAME.search(row.name)]
    check(rows, USERS, partial(requesting, Things(world, True)), {*MEMBERS})


def commanding(world, in_club, games, row):
    recipes = (TABLES | LOBBIES)[row.section]
    world.pause_tournaments()
    while games:
        games.pop().leave()
    made = (recipes.get(row.use) or recipes[""])(partial(Game, world, in_club))
    game, fields = made if isinstance(made, tuple) else (made, {})
    games.append(game)

    def attempt(user):
        if row.use == "take_host, once the host has gone" and user != "host":
            game.leave("host")
            eventually(lambda: "take_host" in game.leave("player")["player"].you["can"])
        reply = game.send(user, row.name, **fields)
        assert reply.get("code") in (None, "not_allowed", "invalid"), reply
        return reply["type"] != "refused"

    return attempt


@pytest.mark.parametrize("section", TABLES | LOBBIES)
def test_commands(world, section):
    """The other kinds of user are no more to such a game than someone with its link."""
    prepare = partial(commanding, world, False, [])
    check(outside_clubs(listed(section)), ("link", "player", "host"), prepare)


@pytest.mark.parametrize("section", TABLES | LOBBIES)
def test_commands_at_a_clubs_game(world, section):
    """Nobody else has a socket there, as the test of its routes shows."""
    rows = [
        row
        for row in listed(section)
        if row.use.endswith(", in a club")
        or (row.name not in NOT_IN_A_CLUB and (IN_FULL or row.name in OTHER_IN_A_CLUB))
    ]
    check(rows, MEMBERS, partial(commanding, world, True, []))


def test_a_clubs_commands(world):
    def prepare(row):
        club, fields = (CLUB.get(row.use) or CLUB[""])(world)
        body = {"type": row.name, **fields}

        def attempt(user):
            api = club.api[:-1] + "ab"[club.api.endswith("a")] if user == "stranger" else club.api
            reply = world[user].http.post(f"{api}/commands", json=body)
            # Another member's device is one that this member does not have.
            return reply.json().get("field") != "device" and is_served(reply)

        return attempt

    check(listed("club"), USERS, prepare)
