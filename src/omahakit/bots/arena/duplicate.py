"""One set of duplicate deals: the same cards, with each bot once in each seat."""

from dataclasses import dataclass
from hashlib import sha256
from random import Random

from omahakit.bots.arena.registry import describe_crash, make_bot
from omahakit.bots.bot import Bot, Move, spot_of
from omahakit.cards.card import DECK
from omahakit.cards.variants import Variant
from omahakit.engine.open_hand import OpenHand
from omahakit.errors import IllegalAction, OmahaError

BIG_BLIND = 100


def new_hand(game: Variant, limit: str, players: int, stack: int) -> OpenHand:
    """`stack` is in big blinds."""
    return OpenHand(game, [stack * BIG_BLIND] * players, (BIG_BLIND // 2, BIG_BLIND), limit)


@dataclass(frozen=True, slots=True)
class Match:
    names: tuple[str, ...]
    bots: tuple[type[Bot], ...]
    game: Variant
    limit: str
    stack: int
    seed: int

    def play_set(self, number: int) -> list[int]:
        """The chips that each bot won over the set."""
        count = len(self.bots)
        deck = self._rng("deck", number).sample(DECK, len(DECK))
        won = [0] * count
        for turn in range(count):
            seated = [(player + turn) % count for player in range(count)]
            hand = new_hand(self.game, self.limit, count, self.stack)
            hand.deal(deck)
            self._play(hand, seated, number)
            for entrant, stack in zip(seated, hand.stacks, strict=True):
                won[entrant] += stack - self.stack * BIG_BLIND
        return won

    def _play(self, hand: OpenHand, seated: list[int], number: int) -> None:
        # New bots for each hand, or they would remember what the other seats hold.
        bots: dict[int, Bot] = {}
        while hand.options:
            player = hand.options.player
            name, spot = self.names[seated[player]], spot_of(hand, player)
            try:
                if player not in bots:
                    # Chance goes with the seat as the cards do, so that it too cancels out.
                    rng = self._rng(f"seat {player}", number)
                    bots[player] = make_bot(self.bots[seated[player]], rng)
                move = bots[player].act(spot)
            except (Exception, SystemExit) as error:
                raise OmahaError(f"bot {name!r} crashed: {describe_crash(error)}") from error
            try:
                make_move(hand, move)
            except IllegalAction as error:
                raise IllegalAction(
                    f"bot {name!r} made the illegal move {move!r}: {error}"
                ) from None

    def _rng(self, purpose: str, number: int) -> Random:
        # Hashed, since a generator's state gives its seed away, and one must not lead to another.
        return Random(int.from_bytes(sha256(f"{self.seed} {purpose} {number}".encode()).digest()))


def make_move(hand: OpenHand, move: Move) -> None:
    if isinstance(move, str) and move in ("fold", "check", "call"):
        getattr(hand, move)()
    elif isinstance(move, str) or move is None:
        raise IllegalAction('a move is "fold", "check", "call" or a total to raise to')
    else:
        hand.raise_to(move)
