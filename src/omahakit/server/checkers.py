"""The sockets that check a table's deals: what they offer, and what each has yet to be told."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import msgspec

from omahakit.cards.card import card_text
from omahakit.proof.deck import SecretDeck
from omahakit.proof.scheme import fingerprint, pledge_of
from omahakit.server.messages import Seed
from omahakit.server.outbox import Outbox
from omahakit.table import Table
from omahakit.table.model.commands import Command
from omahakit.table.model.seal import Offers, Seal
from omahakit.table.view import proof

_encode = msgspec.json.Encoder().encode


class SeedFrom(Command, kw_only=True):
    """It takes its turn among commands, so that its reply is in order with any seal or deal."""

    outbox: Outbox
    offer: Seed


@dataclass(slots=True)
class _Told:
    # The last hand of each, how many seeds of the coming one, and the cards of the present one.
    sealed: int = 0
    dealt: int = 0
    kept: int = 0
    cards: set[int] = field(default_factory=set)


class Checkers:
    def __init__(self, table_id: str) -> None:
        self._told: dict[Outbox, _Told] = {}
        self._pledges: dict[Outbox, tuple[str, bytes]] = {}
        self._seeds: dict[bytes, bytes] = {}
        self.offers = Offers(fingerprint(table_id), self._pledges.values(), self._seeds)
        self._deck: tuple[int, SecretDeck] | None = None

    def hear(self, outbox: Outbox, offer: Seed, table: Table) -> None:
        seal = table.state.seal
        if offer.seed and seal:
            pledge = bytes.fromhex(pledge_of(offer.seed))
            if pledge in seal.pledges:
                self._seeds[pledge] = bytes.fromhex(offer.seed)
        if outbox.closed.done():
            return
        # A page that has lost its socket may not know that its pledge was taken.
        if offer.pledge and bytes.fromhex(offer.pledge) not in _pledges_taken(table):
            self._pledges[outbox] = outbox.key, bytes.fromhex(offer.pledge)
        if outbox not in self._told:
            self._told[outbox] = _Told()
            self._tell(table, [outbox])

    def release(self, outbox: Outbox) -> None:
        self._told.pop(outbox, None)
        self._pledges.pop(outbox, None)

    def follow(self, before: Table, table: Table) -> None:
        """After a change that is stored: forget the offers that it took, and tell of it."""
        was, now = before.state, table.state
        if now.seal is not was.seal or now.game.hands != was.game.hands:
            self._seeds.clear()
            taken = _pledges_taken(table)
            for outbox in [each for each, (_, pledge) in self._pledges.items() if pledge in taken]:
                del self._pledges[outbox]
        if self._told:
            self._tell(table, [*self._told])

    def _tell(self, table: Table, outboxes: Sequence[Outbox]) -> None:
        state = table.state
        play, coming = state.game.play, state.seal
        told = [(outbox, self._told[outbox]) for outbox in outboxes]
        if play and (seal := play.seal):
            self._tell_seal(table, seal, told)
            if behind := [(outbox, each) for outbox, each in told if each.dealt < seal.hand]:
                news = _encode(proof.dealt(state, play, seal))
                for outbox, each in behind:
                    each.dealt, each.cards = seal.hand, set()
                    outbox.add_news(news)
            self._tell_salts(table, seal, told)
        if coming:
            self._tell_seal(table, coming, told)
            for outbox, each in told:
                if each.kept < len(coming.seeds):
                    each.kept = len(coming.seeds)
                    outbox.add_news(_encode(proof.SeedsKept(coming.hand, sorted(coming.seeds))))

    def _tell_seal(self, table: Table, seal: Seal, told: Sequence[tuple[Outbox, _Told]]) -> None:
        if behind := [(outbox, each) for outbox, each in told if each.sealed < seal.hand]:
            news = _encode(proof.sealed(table.state, seal, self.offers.table))
            for outbox, each in behind:
                each.sealed, each.kept = seal.hand, 0
                outbox.add_news(news)

    def _tell_salts(self, table: Table, seal: Seal, told: Sequence[tuple[Outbox, _Told]]) -> None:
        if self._deck is None or self._deck[0] != seal.hand:
            self._deck = seal.hand, SecretDeck(seal.key)
        deck, seen = self._deck[1], table.cards_seen({outbox.key for outbox, _ in told})
        for outbox, each in told:
            if new := sorted(seen[outbox.key] - each.cards):
                each.cards.update(new)
                salts = {card_text(card): deck.salt(card) for card in new}
                outbox.add_news(_encode(proof.Salts(seal.hand, salts)))


def _pledges_taken(table: Table) -> set[bytes]:
    play = table.state.game.play
    seals = (table.state.seal, play.seal if play else None)
    return {pledge for seal in seals if seal for pledge in seal.pledges}
