"""Duplicate deals: a table for each bot, all dealt the same cards, with the seats turned round."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from random import Random
from typing import NamedTuple

from omahakit.bots.arena.luck import Expected, luck_of
from omahakit.bots.bot import Bot, LastingBot, ending_of, spot_of
from omahakit.bots.refereeing import blaming, make_move_of
from omahakit.bots.registry import make_bot
from omahakit.cards.card import DECK
from omahakit.cards.variants import Variant
from omahakit.engine.actions import Action
from omahakit.engine.open_hand import OpenHand

BIG_BLIND = 100


def new_hand(game: Variant, limit: str, players: int, stack: int) -> OpenHand:
    """`stack` is in big blinds."""
    return OpenHand(game, [stack * BIG_BLIND] * players, (BIG_BLIND // 2, BIG_BLIND), limit)


class Played(NamedTuple):
    deal: int
    table: int
    # The entrant in each seat, and the chips that count for each entrant.
    seated: list[int]
    won: list[int]
    # Empty unless the match keeps its hands.
    log: list[Action]


@dataclass(frozen=True, slots=True)
class Match:
    names: tuple[str, ...]
    bots: tuple[type[Bot], ...]
    game: Variant
    limit: str
    stack: int
    seed: int
    ev: Expected | None = None
    keeps_hands: bool = False

    @property
    def has_lasting_bots(self) -> bool:
        return any(issubclass(bot, LastingBot) for bot in self.bots)

    def new_hand(self) -> OpenHand:
        return new_hand(self.game, self.limit, len(self.bots), self.stack)

    def play(self, deals: Iterable[int], tables: Iterable[int]) -> Iterator[Played]:
        opened = [_Table(self, number) for number in tables]
        for deal in deals:
            deck = self.rng("deck", deal).sample(DECK, len(DECK))
            for table in opened:
                yield table.play(deal, deck)

    def rng(self, purpose: str, deal: int) -> Random:
        # Hashed, since a generator's state gives its seed away, and one must not lead to another.
        return Random(int.from_bytes(sha256(f"{self.seed} {purpose} {deal}".encode()).digest()))


class _Table:
    """Each has its own lasting bots, so none of them meets a deal twice."""

    def __init__(self, match: Match, number: int) -> None:
        self._match, self._number = match, number
        self._bots: dict[int, Bot] = {}

    def play(self, deal: int, deck: list[int]) -> Played:
        match, count = self._match, len(self._match.bots)
        seated = [(player + self._number + deal) % count for player in range(count)]
        # Numbers, so that no bot is told which program it is playing.
        names = [f"player {entrant + 1}" for entrant in seated]
        hand = match.new_hand()
        hand.deal(deck)
        bots = [self._bot(entrant, player, deal) for player, entrant in enumerate(seated)]
        while hand.options:
            player = hand.options.player
            name, spot = match.names[seated[player]], spot_of(hand, player, names)
            with blaming(name):
                move = bots[player].act(spot)
            make_move_of(name, hand, move)
        won, luck = [0] * count, luck_of(hand, match.ev) if match.ev else [0] * count
        for player, (entrant, bot) in enumerate(zip(seated, bots, strict=True)):
            won[entrant] = hand.stacks[player] - match.stack * BIG_BLIND - luck[player]
            if isinstance(bot, LastingBot):
                ending = ending_of(hand, player, names)
                with blaming(match.names[entrant]):
                    bot.observe(ending)
        return Played(deal, self._number, seated, won, hand.log if match.keeps_hands else [])

    def _bot(self, entrant: int, player: int, deal: int) -> Bot:
        # Chance goes with the seat as the cards do, so that it too cancels out.
        rng = self._match.rng(f"seat {player}", deal)
        if not isinstance(self._bots.get(entrant), LastingBot):
            with blaming(self._match.names[entrant]):
                self._bots[entrant] = make_bot(self._match.bots[entrant], rng)
        self._bots[entrant].rng = rng
        return self._bots[entrant]
