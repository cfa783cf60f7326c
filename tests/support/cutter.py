"""A loopback proxy in front of a test's own PostgreSQL, which cuts connections at their commit."""

import select
import socket
import threading
from contextlib import suppress

_COMMIT = b"COMMIT"


class Cutter:
    """It knows an append by the text that the test has put in it."""

    def __init__(self, postgres):
        self._target = postgres.port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._port = self._listener.getsockname()[1]
        self._marker = None
        self.is_down = False
        self.cuts = 0

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.is_down = True
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def through(self, url):
        return url.replace(f":{self._target}/", f":{self._port}/") + "?sslmode=disable"

    def cut(self, marker, *, lands, stays_down=False):
        """Cut the next commit of `marker`: after the database has made it, or before it hears."""
        self._lands, self._stays_down, self._marker = lands, stays_down, marker

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                threading.Thread(target=self._carry, args=[client], daemon=True).start()

    def _carry(self, client):
        marked = False
        with client, suppress(OSError), socket.create_connection(("127.0.0.1", self._target)) as db:
            for end in (client, db):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while True:
                for source in select.select([client, db], [], [])[0]:
                    if not (data := source.recv(1 << 16)) or self.is_down:
                        return
                    if source is client and self._marker:
                        marked |= self._marker in data
                        if marked and _COMMIT in data:
                            self._sever(db, data)
                            return
                    (db if source is client else client).sendall(data)

    def _sever(self, db, commit):
        self._marker = None
        if self._lands:
            db.sendall(commit)
            db.recv(1 << 16)
        self.is_down = self._stays_down
        self.cuts += 1
