import subprocess
import sys
from random import Random

import pytest
from pettingzoo.test import api_test, seed_test

from omahakit import IllegalAction, OmahaError
from omahakit.bots.environment import env
from omahakit.cards.card import DECK
from omahakit.cards.variants import VARIANTS

# PettingZoo advises against masked observations in any environment but its own.
pytestmark = pytest.mark.filterwarnings("ignore:Observation:UserWarning")


@pytest.mark.parametrize("limit", ["pot", "fixed", "no"])
@pytest.mark.parametrize("game", VARIANTS)
def test_pettingzoos_own_tests(game, limit):
    for players in (2, VARIANTS[game].max_seats):
        api_test(env(game, limit, players), num_cycles=20)
    seed_test(lambda: env(game, limit, 3), num_cycles=20)


@pytest.mark.parametrize("limit", ["pot", "fixed", "no"])
def test_rewards_add_up_and_observations_stay_in_their_space(limit):
    rng = Random(1)
    for seed in range(40):
        table = env(rng.choice([*VARIANTS]), limit, rng.randint(2, 6), rng.choice([1, 3, 100]))
        table.reset(seed=seed)
        won = {}
        for agent in table.agent_iter():
            seen, won[agent], over, _, _ = table.last()
            assert table.observation_space(agent).contains(seen)
            table.step(None if over else rng.choice(seen["action_mask"].nonzero()[0]))
        assert len(won) == len(table.possible_agents)
        assert sum(won.values()) == pytest.approx(0)


@pytest.mark.parametrize(
    "limit, mask",
    [("pot", [1, 1, 1, 0, 1, 0]), ("fixed", [1, 1, 1, 0, 0, 0]), ("no", [1, 1, 1, 0, 1, 1])],
)
def test_the_first_mask_and_a_fold(limit, mask):
    table = env(limit=limit)
    table.reset(seed=0)
    assert table.observe("player_1")["action_mask"].tolist() == mask
    assert not table.observe("player_0")["action_mask"].any()
    for masked in (3, 6, None, "fold"):
        with pytest.raises(IllegalAction, match="player_1 may take"):
            table.step(masked)
    table.step(0)
    assert table.rewards == {"player_0": 0.5, "player_1": -0.5}


def test_an_observation_depends_on_no_hidden_card(monkeypatch):
    def seen_with(deck):
        monkeypatch.setattr(Random, "sample", lambda *_: deck)
        table = env()
        table.reset()
        return [table.observe(agent)["observation"].tolist() for agent in table.agents]

    first, second = seen_with(DECK), seen_with([*DECK[:4], *DECK[:3:-1]])
    assert first[0] == second[0] and first[1] != second[1]


@pytest.mark.parametrize("bad", [{"game": "stud"}, {"limit": "x"}, {"players": 11}, {"stack": 0}])
def test_bad_terms(bad):
    with pytest.raises(OmahaError):
        env(**bad)


def test_without_the_extra_the_error_says_how_to_get_it():
    code = "import sys; sys.modules['gymnasium'] = None; import omahakit.bots.environment"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "pip install 'omahakit[pettingzoo]'" in done.stderr.splitlines()[-1]
