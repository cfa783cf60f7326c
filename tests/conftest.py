"""The order of the tests, and what they share, so that the costly things happen once."""

import gc
import os
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from tests.support.forking import CAN_FORK
from tests.support.postgresql import Postgres, programs
from tests.support.server import Server

TESTS = Path(__file__).parent
# These keep the other workers busy while the first compiles the kernels.
WITHOUT_KERNELS = (
    *("engine", "table", "review", "tournament", "history", "cards", "store", "club"),
    "simulation",
)
# PettingZoo has no release for these.
collect_ignore = ["bots/test_environment.py"] if sys.version_info >= (3, 15) else []
FIRST = TESTS / "odds" / "test_kernels.py"


def pytest_configure():
    Server.is_forked = CAN_FORK


def folder(item):
    return item.path.relative_to(TESTS).parts[0]


def pytest_collection_modifyitems(items):
    def turn(item):
        # Browsers come last: once Playwright runs, no test can start an event loop. Short files
        # go after long ones, so that the workers finish together.
        return (
            item.path != FIRST,
            folder(item) not in WITHOUT_KERNELS,
            folder(item) == "browser",
            -item.path.stat().st_size,
            item.path,
        )

    items.sort(key=turn)
    # The property tests make many short-lived objects and few cycles.
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def kernels(tmp_path_factory):
    """One worker compiles; the others, and every server and command, find the result."""
    from omahakit.odds.compiling import is_compiled, warm_up

    with FileLock(tmp_path_factory.getbasetemp().parent / "kernels.lock"):
        if not is_compiled():
            warm_up()


@pytest.fixture(scope="module", autouse=True)
def _compiled(request):
    if folder(request.node) not in WITHOUT_KERNELS:
        request.getfixturevalue("kernels")


@pytest.fixture(scope="session")
def postgres():
    """Shared by the tests that do not stop it. Each makes a database of its own."""
    if programs() is None:
        assert not os.environ.get("CI"), "CI must run the tests that need PostgreSQL"
        pytest.skip("PostgreSQL is not installed; on Debian, apt install postgresql")
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    """Each kind in turn, as `Store` takes it: None, and the address of an empty database."""
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database()
    return None
