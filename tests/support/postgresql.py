"""A private PostgreSQL on a free loopback port, run from the installed programs."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from itertools import count
from pathlib import Path

import psutil
import psycopg

PASSWORD = "s3cret-of-the-database"
START_SECONDS = 60


def programs():
    """The folder that holds them, if any. Debian keeps them off the path."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"),
        key=lambda path: float(path.parts[-3]),
        default=None,
    )
    return Path(found).resolve().parent if found else None


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def run_sql(url, statement, *parameters):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement, parameters or None)
        return cursor.fetchall() if cursor.description else None


class Postgres:
    """Unless `durable`, it syncs nothing: its own death loses no data, but the machine's would."""

    def __init__(self, durable=False):
        self.port = free_port()
        self.process = None
        self._durable = durable
        self._numbers = count(1)
        # It refuses to run as root.
        is_root = hasattr(os, "geteuid") and os.geteuid() == 0
        self._user = {"user": "nobody", "extra_groups": []} if is_root else {}

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="omaha-postgres-"))
        if self._user:
            shutil.chown(self._folder, self._user["user"])
        (self._folder / "password").write_text(PASSWORD)
        (self._folder / "password").chmod(0o644)
        options = "-D data -U omaha --pwfile password -A password -E UTF8 --no-locale --no-sync"
        try:
            made = self._run("initdb", *options.split()).wait()
            assert made == 0, self.log
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    @property
    def log(self):
        return (self._folder / "log").read_text("utf-8", "replace")

    def url(self, name):
        return f"postgresql://omaha:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def new_database(self, options=""):
        name = f"room{next(self._numbers)}"
        run_sql(self.url("postgres"), f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def start(self):
        settings = {
            "port": self.port,
            "listen_addresses": "127.0.0.1",
            "unix_socket_directories": "",
            "fsync": self._durable,
        }
        options = [f"--{name}={value}" for name, value in settings.items()]
        self.process = self._run("postgres", "-D", "data", *options)
        deadline = time.monotonic() + START_SECONDS
        while True:
            try:
                psycopg.connect(self.url("postgres")).close()
                return self
            except psycopg.OperationalError:
                assert self.process.poll() is None and time.monotonic() < deadline, self.log
                time.sleep(0.05)

    def stop(self):
        """As a service manager would."""
        self._end(signal.SIGINT)

    def crash(self):
        """With no checkpoint, so that the next start must recover."""
        self._end(signal.SIGQUIT)

    def processor_seconds(self):
        main = psutil.Process(self.process.pid)
        return sum(sum(process.cpu_times()[:4]) for process in [main, *main.children()])

    def _end(self, how):
        if self.process is not None:
            self.process.send_signal(how)
            self.process.wait(START_SECONDS)
            self.process = None

    def _run(self, name, *arguments):
        with (self._folder / "log").open("ab") as log:
            return subprocess.Popen(
                [programs() / name, *arguments],
                cwd=self._folder,
                stdout=log,
                stderr=log,
                **self._user,
            )
