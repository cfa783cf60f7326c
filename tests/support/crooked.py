"""`omaha`, altered to cheat from the second hand on, in the way that each table's title names."""

import sys
from pathlib import Path

from msgspec.structs import replace

from omahakit.cli import main
from omahakit.proof.deck import SecretDeck
from omahakit.proof.scheme import pledge_of
from omahakit.table.core import new_hand, sealing
from omahakit.table.model import events as e
from omahakit.table.model.seal import Seal
from omahakit.table.online.dealer import OnlineDealer
from omahakit.table.view import proof

CROOKED = [sys.executable, "-P", str(Path(__file__))]
OWN_SEED = bytes(16)
honest_deck, honest_offers = sealing.sealed_deck, sealing.take_offers
honest_seal, honest_commitments = sealing.seal_deck, SecretDeck.commitments
honest_pledges, honest_dealt = sealing.pledges_of_players, proof.dealt
reused = set()


def cheat(scene):
    return scene.game.settings.title if scene.game.hands else ""


def sealed_deck(draft):
    if cheat(draft) in ("add a seed late", "change the deck"):
        sealing.take_offers(draft)
        seal = draft.state.seal
        if cheat(draft) == "change the deck":
            seal = replace(seal, key=seal.key[::-1])
        else:
            pledges = (*seal.pledges, bytes.fromhex(pledge_of(OWN_SEED.hex())))
            seeds = seal.seeds | {len(seal.pledges): OWN_SEED}
            seal = replace(seal, pledges=pledges, players=(*seal.players, 1), seeds=seeds)
        draft.emit(e.DeckSealed(seal))
    if cheat(draft) == "skip a deck":
        draft.emit(e.DeckSealed(Seal(draft.game.hands + 2, OWN_SEED)))
    deck = honest_deck(draft)
    if cheat(draft) == "deal out of turn":
        deck[:8] = deck[4:8] + deck[:4]
    if cheat(draft) == "swap a card":
        deck[0], deck[4] = deck[4], deck[0]
    return deck


def take_offers(draft):
    if cheat(draft) != "ignore a seed" or draft.state.seal is None:
        honest_offers(draft)


def seal_deck(draft):
    honest_seal(draft)
    if cheat(draft) == "reuse a commitment":
        key = draft.play.seal.key
        reused.add(tuple(SecretDeck(key).cards))
        draft.emit(e.DeckSealed(replace(draft.state.seal, key=key)))


def commitments(deck, table, hand):
    return honest_commitments(deck, table, 1 if tuple(deck.cards) in reused else hand)


def pledges_of_players(scene):
    pledges = honest_pledges(scene)
    if cheat(scene) == "ignore a pledge":
        return [(1, bytes(32))] if pledges else []
    return pledges


def dealt(state, play, seal):
    news = honest_dealt(state, play, seal)
    if state.game.settings.title == "deal out of turn" and seal.hand > 1:
        news.seats.reverse()
    return news


if __name__ == "__main__":
    new_hand.sealed_deck, SecretDeck.commitments = sealed_deck, commitments
    sealing.take_offers, OnlineDealer.after_change = take_offers, staticmethod(take_offers)
    sealing.seal_deck, sealing.pledges_of_players = seal_deck, pledges_of_players
    proof.dealt = dealt
    main()
