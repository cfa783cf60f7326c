"""`omaha` in a process forked from one that has done its imports, which are most of its start."""

import gc
import multiprocessing
import os
import sys
import tempfile
from pkgutil import iter_modules

from omahakit.web import routes

CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()
# What every server imports, and no more: some tests look at what it has loaded.
IMPORTED = [
    *(__name__, "omahakit.cli", "omahakit.web.server", "omahakit.web.app"),
    *(f"{routes.__name__}.{subject.name}" for subject in iter_modules(routes.__path__)),
    *("alembic.command", "alembic.config", "sqlalchemy.dialects.sqlite"),
]


class Forked:
    """As much of `subprocess.Popen` as the tests use."""

    def __init__(self, arguments, env, out, errors):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(IMPORTED)
        self._process = context.Process(
            target=_run, args=([*map(str, arguments)], env, out, errors)
        )
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise TimeoutError(f"process {self.pid} is still running")
        return self.poll()

    def send_signal(self, how):
        if self.poll() is None:
            os.kill(self.pid, how)

    def kill(self):
        self._process.kill()


def _run(arguments, env, out, errors):
    from omahakit.cli import main

    # A collection would touch, and so copy, all the memory that the fork shares.
    gc.freeze()
    os.environ.clear()
    os.environ.update(env)
    # Later Pythons have looked for it before the fork.
    tempfile.tempdir = None
    for stream, path in ((sys.stdout, out), (sys.stderr, errors)):
        with path.open("ab") as file:
            os.dup2(file.fileno(), stream.fileno())
        stream.reconfigure(encoding=env["PYTHONIOENCODING"])
    sys.argv = ["omaha", *arguments]
    main()
