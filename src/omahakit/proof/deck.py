"""The server's side: a shuffled deck and its salts, all drawn from one key that is never sent."""

from collections.abc import Sequence
from hashlib import shake_256

from omahakit.cards.card import card_text
from omahakit.proof.scheme import (
    POSITIONS,
    commitment,
    dealing_order,
    digest,
    permutation,
    seal_of,
)

KEY_BYTES = 32
_SALT_DIGITS = 32


class SecretDeck:
    """Stored hands keep only the key, so what it gives must never change."""

    def __init__(self, key: bytes) -> None:
        self.cards = permutation(digest("deck", key.hex()))
        self._salts = shake_256(b"salts " + key).hexdigest(POSITIONS * _SALT_DIGITS // 2)

    def salt(self, card: int) -> str:
        return self._salts[card * _SALT_DIGITS : (card + 1) * _SALT_DIGITS]

    def commitments(self, table: str, hand: int) -> list[str]:
        return [
            commitment(table, hand, position, card_text(card), self.salt(card))
            for position, card in enumerate(self.cards)
        ]

    def dealt(
        self, table: str, hand: int, pledges: Sequence[str], seeds: Sequence[str | None]
    ) -> list[int]:
        """The cards by slot."""
        seal = seal_of(table, hand, self.commitments(table, hand), pledges)
        return [self.cards[position] for position in dealing_order(seal, seeds)]
