"""Kernels are kept between runs, and run without Numba."""

import os
import subprocess
import sys

import numpy as np
import pytest

from omahakit.odds.compiling import on_compiling
from omahakit.odds.kernels.entries import Entry, list_hands

WEIGHTS = np.array([1, 0, 1], np.uint8)


@pytest.fixture
def new_run(monkeypatch, tmp_path):
    """Call a small kernel as a new process would. Gives whether it was compiled."""
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr("omahakit.odds.kernels.entries.ENTRIES", [])

    def run():
        compiled, listed = [], np.zeros(2, np.int64)
        with on_compiling(lambda: compiled.append(True)):
            assert Entry("drawing", "list_hands")(WEIGHTS, 2, 0, listed) == 2
        assert (listed & 0xFF).tolist() == [0b11, 0b110]
        return bool(compiled)

    return run


def test_code_is_kept_and_a_damaged_file_is_made_again(new_run, tmp_path):
    assert [new_run(), new_run()] == [True, False]
    (stored,) = tmp_path.rglob("*.code")
    for damaged in (stored.read_bytes()[:-100], b""):
        stored.write_bytes(damaged)
        assert [new_run(), new_run()] == [True, False]


def test_compiled_odds_never_load_numba():
    code = (
        "import sys; from omahakit.odds.compiling import warm_up; warm_up();"
        "print('numba' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("False\n", "")


def test_the_code_for_a_processor_without_vector_extensions_gives_the_same_answer(tmp_path):
    code = (
        "from omahakit import rank_many; import numpy as np;"
        "decks = np.random.default_rng(1).permuted(np.tile(np.arange(52), (5000, 1)), axis=1);"
        "print([rank_many(decks[:, :5], decks[:, 5:10], 'boise', low=low).sum() for low in (0, 1)])"
    )
    plain = {"NUMBA_CPU_NAME": "generic", "NUMBA_CACHE_DIR": str(tmp_path)}
    own, other = (
        subprocess.check_output([sys.executable, "-c", code], env=os.environ | more)
        for more in ({}, plain)
    )
    assert own == other and any(tmp_path.rglob("*.code"))


def test_numbers_of_any_kind_are_taken_and_an_array_with_gaps_is_not():
    listed = np.zeros(4, np.int64)
    assert list_hands(WEIGHTS, np.uint8(2), True, listed) == 1
    with pytest.raises(TypeError, match="contiguous"):
        list_hands(WEIGHTS, 2, 0, listed[::2])
