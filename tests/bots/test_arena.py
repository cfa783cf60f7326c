import gc
import json
import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path
from random import Random
from types import ModuleType

import psutil
import pytest

from omahakit import Bot, Hand, OmahaError, arena
from omahakit.bots.arena import score
from omahakit.bots.registry import NAMES, find_bot
from omahakit.bots.strategies.baselines import RandomBot
from omahakit.cards.card import DECK, join_cards
from omahakit.cards.variants import VARIANTS
from tests.support.client import eventually

OMAHA = [sys.executable, "-P", "-m", "omahakit"]
MINE = """
import os
from omahakit import Bot

class Chatty(Bot):
    def __init__(self):
        self.limps = 0.5
    def act(self, spot):
        print("thinking")
        return "call" if self.rng.random() < self.limps else "fold"

class Greedy(Bot):
    def act(self, spot):
        return 10**9

class Mute(Bot):
    def act(self, spot):
        pass

class Broken(Bot):
    def act(self, spot):
        return 1 / 0

class Quitter(Bot):
    def act(self, spot):
        os._exit(1)

class Idle(Bot):
    pass
"""


@pytest.fixture
def omaha(tmp_path):
    (tmp_path / "mine.py").write_text(MINE)
    (tmp_path / "typo.py").write_text("import no_such_thing")
    return lambda line: subprocess.run(
        [*OMAHA, *shlex.split(line)], cwd=tmp_path, capture_output=True, encoding="utf-8"
    )


class Folder(Bot):
    def act(self, spot):
        return "fold" if spot.options.call else "check"


def test_a_result_worked_out_by_hand():
    # It loses a small blind and a big blind in every two hands.
    folder, potter = arena([Folder, "potter"], hands=9, seed=1, workers=1).bots
    assert (folder.name, folder.bb_per_100, folder.ci95) == ("Folder", -75, 0)
    assert potter.bb_per_100 == 75


def test_the_interval_is_students_over_sets():
    # Sets of two hands won 1 to 10 big blinds: mean 5.5, deviation 3.02765, and t is 2.26216.
    found = score("", range(100, 1001, 100), 2)
    assert found.bb_per_100 == 275
    assert found.ci95 == pytest.approx(50 * 2.26216 * 3.02765 / 10**0.5, rel=1e-4)


def test_the_interval_holds_the_truth_between_equals():
    class Twin(RandomBot):
        def act(self, spot):
            self.rng = Random(self.rng.random())
            return super().act(spot)

    matches = [arena([Twin, "random"], hands=100, seed=s, limit="fixed") for s in range(40)]
    errors = [abs(match.bots[0].bb_per_100) / match.bots[0].ci95 for match in matches]
    assert sum(error <= 1 for error in errors) >= 35
    assert sum(error > 0.5 for error in errors) >= 6


@pytest.mark.parametrize("limit", ["pot", "fixed", "no"])
@pytest.mark.parametrize("game", VARIANTS)
def test_a_full_table_loses_no_chip(game, limit):
    bots = (["random", "caller", "potter"] * 4)[: VARIANTS[game].max_seats]
    results = arena(bots, hands=1, seed=3, game=game, limit=limit, stack=20, workers=1)
    assert results.hands == 2 * len(bots)
    assert sum(bot.bb_per_100 for bot in results.bots) == pytest.approx(0, abs=1e-6)


def reachable(root):
    found, waiting = {}, [root]
    while waiting:
        if id(thing := waiting.pop()) not in found and not isinstance(thing, type | ModuleType):
            found[id(thing)] = thing
            waiting += gc.get_referents(thing)
    return found.values()


def test_a_bot_can_reach_no_other_card():
    met = []

    class Spy(Bot):
        def act(self, spot):
            met.append((self, spot, self.rng.getstate()))
            return "call"

    arena([Spy, Spy, Spy], hands=6, seed=7)
    holes = {spot.hole for _, spot, _ in met}
    assert len(holes) == 6, "each set deals the same three hands in every rotation"
    for bot, spot, state in met:
        things = reachable((bot, spot))
        assert not any(isinstance(thing, Hand) for thing in things)
        texts = " ".join(thing for thing in things if isinstance(thing, str))
        assert set(re.findall("[2-9TJQKA][cdhs]", texts)) == set(
            re.findall("..", spot.hole + spot.board)
        )
        numbers = [t for t in things if isinstance(t, tuple | list | frozenset) and len(t) > 3]
        assert not any(set(map(type, each)) == {int} and len(set(each)) == len(each)
                       and set(each) <= set(DECK) and each is not spot.options
                       for each in numbers)  # fmt: skip
        # The bot's generator does not shuffle the deck as the dealer's did.
        (rng := Random()).setstate(state)
        assert join_cards(rng.sample(DECK, len(DECK))[:4]) not in holes
        assert {other.hole for same, other, _ in met if same is bot} == {spot.hole}


def test_every_name_is_a_bot():
    assert all(issubclass(find_bot(name), Bot) for name in NAMES)


def test_a_users_bot_gives_one_answer_on_any_number_of_workers(omaha):
    line = "arena mine:Chatty random potter --hands 100 --json --seed"
    one, three, other = (
        json.loads(omaha(f"{line} {rest}").stdout)
        for rest in ("5 --workers 1", "5 --workers 3", "6 --workers 1")
    )
    assert one == three and one["bots"] != other["bots"] and one["hands"] == 102
    assert [bot["name"] for bot in one["bots"]] == ["mine:Chatty", "random", "potter"]


@pytest.mark.parametrize(
    "bot, words",
    [
        ("mine:Greedy", "illegal move 1000000000"),
        ("mine:Mute", "illegal move None"),
        ("mine:Broken", "ZeroDivisionError: division by zero (mine.py, line 22)"),
        ("mine:Quitter", "died"),
        ("mine:Idle", "no act"),
        ("mine:os", "not a subclass"),
        ("mine:Gone", "no class"),
        ("gone:Bot", "no module"),
        ("typo:Bot", "no_such_thing"),
        ("shark", "choose from"),
    ],
)
def test_a_bad_bot_is_named_in_one_line(omaha, bot, words):
    done = omaha(f"arena caller {bot} --workers 2")
    (line,) = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (2, "") and bot in line and words in line


@pytest.mark.parametrize(
    "bad",
    [
        {"bots": ["caller"]},
        {"bots": ["caller"] * 11},
        {"hands": 0},
        {"stack": 0},
        {"workers": 0},
        {"limit": "spread"},
    ],
)
def test_bad_terms(bad):
    with pytest.raises(OmahaError):
        arena(**{"bots": ["caller", "caller"], **bad})


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_leaves_no_process():
    command = [*OMAHA, "arena", "caller", "potter", "--hands", "200000", "--workers", "2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as match:
        assert b"played" in match.stderr.readline()
        children = psutil.Process(match.pid).children()
        os.killpg(match.pid, signal.SIGINT)
        assert match.wait(10) == 130 and b"Traceback" not in match.stderr.read()
    assert len(children) >= 2
    eventually(lambda: not any(c.is_running() and c.status() != "zombie" for c in children))


def test_the_manuals_bot_beats_the_caller(omaha, tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "bots.md").read_text("utf-8")
    code, line = re.search(r"```python\n(.*?)```.*?```sh\nomaha (.*?)\n", page, re.DOTALL).groups()
    (tmp_path / "mybot.py").write_text(code)
    done = omaha(line)
    assert done.returncode == 0, done.stderr
    won, interval = re.search(r"mybot:Value +(\S+) +± (\S+)", done.stdout).groups()
    assert float(won) > float(interval) > 0
