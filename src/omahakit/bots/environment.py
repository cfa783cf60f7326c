"""One hand as a PettingZoo AEC environment."""

from random import Random
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from omahakit.arguments import whole_number
from omahakit.bots.arena.duplicate import BIG_BLIND, new_hand
from omahakit.bots.bot import Move, Spot, spot_of
from omahakit.bots.refereeing import make_move
from omahakit.cards.card import DECK, parse_cards
from omahakit.cards.variants import Variant, get_variant
from omahakit.errors import IllegalAction, OmahaError

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
    from pettingzoo.utils import OrderEnforcingWrapper  # type: ignore[import-untyped]
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "the environment needs PettingZoo: pip install 'omahakit[pettingzoo]'", name=error.name
    ) from None

__all__ = ["ACTIONS", "env"]

ACTIONS = ("fold", "check or call", "smallest raise", "half pot", "pot", "largest raise")
# Raises in a round are counted up to this many for each player.
_MOST_RAISES = 4


def env(
    game: str | Variant = "omaha",
    limit: str = "pot",
    players: int = 2,
    stack: int = 100,
    render_mode: str | None = None,
) -> Any:
    """An episode is one hand. `stack` and the rewards are in big blinds."""
    return OrderEnforcingWrapper(OmahaEnv(game, limit, players, stack, render_mode))


class OmahaEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar = {"name": "omaha_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(
        self, game: str | Variant, limit: str, players: int, stack: int, render_mode: str | None
    ) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise OmahaError(f"render_mode is 'ansi' or None, not {render_mode!r}")
        self.render_mode = render_mode
        players, stack = whole_number("players", players, 2), whole_number("stack", stack, 1)
        self._terms = (get_variant(game), limit, players, stack)
        self._chips = stack * BIG_BLIND
        self._rng = Random()
        self._hand = new_hand(*self._terms)
        self._hand.deal(DECK)
        self.possible_agents = [f"player_{player}" for player in range(players)]
        size = len(_features(spot_of(self._hand, 0), self._chips))
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(len(ACTIONS)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = Random(int(seed))
        self._hand = new_hand(*self._terms)
        self._hand.deal(self._rng.sample(DECK, len(DECK)))
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._pass_turn()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        spot, turn = spot_of(self._hand, self.possible_agents.index(agent)), self._hand.options
        legal = _moves(spot) if turn and turn.player == spot.player else {}
        mask = np.array([action in legal for action in range(len(ACTIONS))], np.int8)
        return {"observation": _features(spot, self._chips), "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self._hand.options is None:
            self._was_dead_step(action)
            return
        legal = _moves(spot_of(self._hand, self._hand.options.player))
        if not self.action_spaces[self.agent_selection].contains(action) or (
            int(action or 0) not in legal
        ):
            raise IllegalAction(f"{self.agent_selection} may take {list(legal)}, not {action!r}")
        make_move(self._hand, legal[int(action or 0)])
        self._pass_turn()

    def render(self) -> str | None:
        """The hand so far as PHH actions, with every card face up."""
        return "\n".join(self._hand.actions) if self.render_mode else None

    def close(self) -> None:
        """Nothing is held open."""

    def _pass_turn(self) -> None:
        if turn := self._hand.options:
            self.agent_selection: str = self.possible_agents[turn.player]
            return
        for agent, stack in zip(self.agents, self._hand.stacks, strict=True):
            self.rewards[agent] = (stack - self._chips) / BIG_BLIND
            self.terminations[agent] = True
        self._accumulate_rewards()


def _moves(spot: Spot) -> dict[int, Move]:
    """The legal actions. Where two would raise by the same amount, only the first is offered."""
    _, call, least, most = spot.options
    moves: dict[int, Move] = {0: "fold", 1: "call"} if call else {1: "check"}
    if least is not None and most is not None:
        called, pot = spot.bets[spot.player] + call, spot.pot + call
        for action, total in enumerate((least, called + pot // 2, called + pot, most), 2):
            if least <= total <= most and total not in moves.values():
                moves[action] = total
    return moves


def _features(spot: Spot, chips: int) -> NDArray[np.float32]:
    """Laid out as the manual says. `chips` is a starting stack."""
    count, streets = len(spot.stacks), spot.game.streets
    cards = np.zeros((1 + len(streets), len(DECK)))
    cards[0, list(parse_cards(spot.hole))] = 1
    rounds = [street for street, turned in enumerate(streets) for _ in range(turned)]
    for street, card in zip(rounds, parse_cards(spot.board), strict=False):
        cards[1 + street, card] = 1
    betting = np.zeros((count, len(streets), 2))
    for bet in spot.history:
        betting[bet.player, bet.round] += (bet.chips / chips, (bet.kind == "raise") / _MOST_RAISES)
    seats = [
        (
            player == spot.player,
            player in spot.live,
            spot.stacks[player] / (count * chips),
            spot.bets[player] / chips,
            *betting[player].clip(max=1).ravel(),
        )
        for player in range(count)
    ]
    owed = spot.options.call / chips if spot.pot and spot.player in spot.live else 0
    totals = (spot.pot / (count * chips), owed)
    return np.concatenate([cards.ravel(), np.ravel(seats), totals], dtype=np.float32)
