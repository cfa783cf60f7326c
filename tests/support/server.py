"""A real `omaha serve` on loopback, in a process of its own."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

from tests.support.forking import CAN_FORK, Forked

OMAHA = [sys.executable, "-m", "omahakit"]
# No pauses and no rate limits.
UNTHROTTLED = {"OMAHA_PACE": "0", "OMAHA_COMMANDS_PER_SECOND": "0", "OMAHA_TABLES_PER_HOUR": "0"}
START_SECONDS = 60


def clean_environment(**settings):
    """This process's environment, without any settings of the person who runs the tests."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("OMAHA_")}
    return kept | {"PYTHONIOENCODING": "utf-8"} | settings


def run_omaha(*arguments, **settings):
    """A command in a process of its own, to its end."""
    env = clean_environment(**settings)
    if not CAN_FORK:
        command = [*OMAHA, *map(str, arguments)]
        return subprocess.run(command, env=env, capture_output=True, encoding="utf-8", timeout=120)
    with tempfile.TemporaryDirectory() as folder:
        files = Path(folder, "out"), Path(folder, "errors")
        process = Forked(arguments, env, *files)
        try:
            status = process.wait(120)
        finally:
            process.kill()
        return subprocess.CompletedProcess(
            arguments, status, *(x.read_text("utf-8") for x in files)
        )


class Server:
    """Takes a free port at its first start, and the same one after that."""

    # Set for the tests alone, and then true of a server that is given no `program`.
    is_forked = False

    def __init__(self, data_dir, env=None, args=(), program=None):
        self.program = program
        self.data_dir = Path(data_dir)
        self.env = dict(env or {})
        self.args = list(args)
        self.port = 0
        self.process = None
        self._earlier_output = ""
        self._output_file = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        """All that the server has printed or logged, over every start."""
        return self._earlier_output + self._current_output()

    def start(self):
        """Returns once the whole app answers."""
        options = ["--data", self.data_dir, "--port", str(self.port), *self.args]
        handle, name = tempfile.mkstemp(prefix="omaha-", suffix=".log")
        self._output_file, env = Path(name), clean_environment(**self.env)
        with os.fdopen(handle, "wb") as output:
            if self.is_forked and not self.program:
                self.process = Forked(["serve", *options], env, *[self._output_file] * 2)
            else:
                command = [*(self.program or OMAHA), "serve", *options]
                self.process = subprocess.Popen(command, env=env, stdout=output, stderr=output)
        deadline = time.monotonic() + START_SECONDS
        while not (found := re.search(r"open at http://(\S+:(\d+))\s", self._current_output())):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.output}")
            time.sleep(0.02)
        self.port = int(found[2])
        with closing(HTTPConnection(found[1], timeout=START_SECONDS)) as connection:
            connection.request("GET", "/health")
            assert connection.getresponse().status != 500, self.output
        return self

    def stop(self):
        """Ask the server to stop, as a service manager would."""
        self._end(signal.SIGTERM)

    def kill(self):
        """kill -9"""
        self._end(getattr(signal, "SIGKILL", signal.SIGTERM))

    def _end(self, how):
        if self.process is None:
            return
        try:
            self.process.send_signal(how)
            self.process.wait(15)
        finally:
            self.process.kill()
            self.process.wait()
            self._earlier_output = self.output
            self._output_file.unlink()
            self.process = self._output_file = None

    def _current_output(self):
        return self._output_file.read_text("utf-8", "replace") if self._output_file else ""
