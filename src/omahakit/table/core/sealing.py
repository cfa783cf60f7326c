"""Committing to a deck, taking the browsers' seeds, and the order in which it is then dealt."""

from omahakit.proof.deck import KEY_BYTES, SecretDeck
from omahakit.table.core.scene import Draft, Scene
from omahakit.table.model import events as e
from omahakit.table.model.seal import Seal


def pledges_of_players(scene: Scene) -> list[tuple[int, bytes]]:
    """A spectator has no stake in the deal, and so no say."""
    askers = ((scene.who(key), pledge) for key, pledge in scene.context.offers.pledges)
    return [(who.id, pledge) for who, pledge in askers if who.player]


def seal_deck(draft: Draft) -> None:
    """Once for each hand: a second deck, or a later pledge, would be a second try at the deal."""
    pledged = pledges_of_players(draft)
    seal = Seal(
        draft.game.hands + 1,
        draft.context.rng.randbytes(KEY_BYTES),
        tuple(pledge for _, pledge in pledged),
        tuple(player for player, _ in pledged),
    )
    draft.emit(e.DeckSealed(seal))


def take_offers(draft: Draft) -> None:
    """Store the seeds that have come, or seal the next deck while this hand is played."""
    seal, offers = draft.state.seal, draft.context.offers
    if seal is None:
        if offers.pledges and draft.game.in_hand and pledges_of_players(draft):
            seal_deck(draft)
    elif offers.seeds:
        seeds = {
            index: offers.seeds[pledge]
            for index, pledge in enumerate(seal.pledges)
            if pledge in offers.seeds and index not in seal.seeds
        }
        if seeds:
            draft.emit(e.SeedsGiven(seeds))


def sealed_deck(draft: Draft) -> list[int]:
    """The next hand's cards in the order of dealing, with whatever seeds have come by now."""
    if draft.state.seal is None:
        seal_deck(draft)
    take_offers(draft)
    seal, table = draft.state.seal, draft.context.offers.table
    assert seal is not None
    return SecretDeck(seal.key).dealt(table, seal.hand, seal.hex_pledges, seal.hex_seeds)
