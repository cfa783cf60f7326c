"""A browser without the pages: a cookie, the HTTP routes and a table's socket."""

import json
import time
from contextlib import ExitStack

import httpx
from websockets.sync.client import connect

COOKIE = "omaha_secret"
# Only a test that fails waits this long. It is ample, so that a busy machine fails none.
PATIENCE = 45


def eventually(condition):
    """Wait until `condition()` gives something true, and return that."""
    deadline, pause = time.monotonic() + PATIENCE, 0.02
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(pause)
        # Asking often would take the processor from what is waited for.
        pause = min(1.5 * pause, 0.2)
    return result


class Browser:
    def __init__(self, server):
        self.server = server
        self._open = ExitStack()
        # There is no TLS here, and loading the certificates is most of a client's cost.
        self.http = httpx.Client(
            base_url=server.url, trust_env=False, verify=False, timeout=PATIENCE
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._open.close()
        self.http.close()

    @property
    def secret(self):
        if COOKIE not in self.http.cookies:
            self.http.get("/api/tables")
        return self.http.cookies[COOKIE]

    def create_table(self, name="Ann", form=None, **options):
        reply = self.http.post("/api/tables", json={"name": name, "form": form or {}, **options})
        assert reply.status_code == 201, reply.text
        return reply.json()["id"]

    def socket(self, table_id, headers=None, page="/t", **options):
        """The bare socket, with nothing read from it."""
        return self._open.enter_context(
            connect(
                f"ws://127.0.0.1:{self.server.port}{page}/{table_id}/socket",
                additional_headers={"Cookie": f"{COOKIE}={self.secret}", **(headers or {})},
                proxy=None,
                close_timeout=0.2,
                **{"max_queue": None, **options},
            )
        )

    def create_tournament(self, name="Ann", form=None, **options):
        body = {"name": name, "form": form or {}, **options}
        reply = self.http.post("/api/tournaments", json=body)
        assert reply.status_code == 201, reply.text
        return reply.json()["id"]

    def lobby(self, tournament_id):
        return self.visit(tournament_id, page="/tournament")

    def visit(self, table_id, **options):
        return Tab(self.socket(table_id, **options))


class Tab:
    """An open table. It reads only when asked to, and keeps everything that it was sent."""

    def __init__(self, socket):
        self.socket = socket
        self.frames = []
        self.log = []
        self.view = None
        self._last_id = 0
        self.receive()

    @property
    def you(self):
        return self.view["you"]

    @property
    def prompt(self):
        """The type of the question that waits for this player, if any."""
        return (self.you["prompt"] or {}).get("type")

    def receive(self):
        self.frames.append(self.socket.recv(PATIENCE))
        message = json.loads(self.frames[-1])
        if message["type"] == "view":
            self.view = message["view"]
            self.log += message["log"]
        return message

    def exchange(self, frame):
        """Send a frame as it is, and return the reply."""
        self.socket.send(frame)
        while (message := self.receive())["type"] == "view":
            pass
        return message

    def send(self, kind, **fields):
        """Send a command that answers the latest view, and return the reply."""
        self._last_id += 1
        command = {"type": kind, "seq": self.view["seq"], "id": self._last_id, **fields}
        reply = self.exchange(json.dumps(command))
        assert reply["id"] == command["id"]
        return reply

    def do(self, kind, **fields):
        """Send a command that must be accepted."""
        reply = self.send(kind, **fields)
        assert reply["type"] == "ok", reply
        return reply

    def catch_up(self):
        """Read all that the server has sent so far."""
        assert self.exchange('{"type": "ping"}') == {"type": "pong"}
        return self.view

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition(self.view):
            assert time.monotonic() < deadline, f"still waiting, at {self.view}"
            self.receive()
        return self.view

    def close(self):
        self.socket.close()


def whose_turn(tabs):
    """Wait until one of the tabs must act, and return it, with all the tabs up to date."""

    def acting():
        for tab in tabs:
            tab.catch_up()
        return next((tab for tab in tabs if tab.prompt == "act"), None)

    eventually(acting)
    return eventually(acting)


def check_or_call(tab):
    return tab.send("call" if tab.you["prompt"]["call"] else "check")
