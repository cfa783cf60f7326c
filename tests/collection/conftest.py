import pytest

from omahakit.collection.served import ServedCollection
from tests.collection.made import text


@pytest.fixture
def empty(tmp_path):
    with ServedCollection.open(tmp_path / "data") as collection:
        yield collection


@pytest.fixture(scope="session")
def full(tmp_path_factory, kernels):
    """For tests that change nothing."""
    with ServedCollection.open(tmp_path_factory.mktemp("it's [full]")) as collection:
        assert collection.add(("hands.txt", text())).added == 300
        yield collection
