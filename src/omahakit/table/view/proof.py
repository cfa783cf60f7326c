"""What a viewer is given to check a deal by: as it is played, and as a proof afterwards."""

from collections.abc import Sequence

from msgspec import Struct

from omahakit.cards.card import Cards, card_text
from omahakit.proof.deck import SecretDeck
from omahakit.proof.scheme import SCHEME, seal_of
from omahakit.proof.shapes import Contribution, Holder, OpenCard, Proof
from omahakit.table.core.spread import Spread, stored_spread
from omahakit.table.model.play import Play
from omahakit.table.model.seal import Seal
from omahakit.table.model.state import State


class Sealed(Struct, tag="sealed", tag_field="type"):
    hand: int
    commitments: list[str]
    pledges: list[str]
    # Whose each pledge is.
    names: list[str]


class SeedsKept(Struct, tag="seeds_kept", tag_field="type"):
    hand: int
    # The indexes of the pledges whose seeds are on disk.
    kept: list[int]


class Dealt(Struct, tag="dealt", tag_field="type"):
    hand: int
    # One for each pledge; None where it is missing.
    seeds: list[str | None]
    # Those dealt in, from the button's left.
    seats: list[int]
    names: list[str]


class Salts(Struct, tag="salts", tag_field="type"):
    hand: int
    # By card, for those that this viewer may newly see.
    salts: dict[str, str]


DealNews = Sealed | SeedsKept | Dealt | Salts


def sealed(state: State, seal: Seal, table: str) -> Sealed:
    commitments = SecretDeck(seal.key).commitments(table, seal.hand)
    return Sealed(seal.hand, commitments, seal.hex_pledges, [*map(state.name, seal.players)])


def dealt(state: State, play: Play, seal: Seal) -> Dealt:
    return Dealt(seal.hand, seal.hex_seeds, [*play.deal.seats], state.names_in(play.deal))


def holes_seen(spread: Spread, own: int | None) -> list[Cards]:
    """By place, and empty where they are face down. `own` is the viewer's `own_place`."""
    return [
        hole if place == own or place in spread.shown else ()
        for place, hole in enumerate(spread.holes)
    ]


def proof_of(
    table: str, play: Play, names: Sequence[str], pledgers: Sequence[str], own: int | None
) -> Proof | None:
    """None for a hand that was dealt before decks were sealed."""
    if (seal := play.seal) is None:
        return None
    deck, spread = SecretDeck(seal.key), stored_spread(play)
    commitments, pledges = deck.commitments(table, seal.hand), seal.hex_pledges

    def opened(cards: Cards) -> list[OpenCard]:
        return [OpenCard(card_text(card), deck.salt(card)) for card in cards]

    return Proof(
        scheme=SCHEME,
        table=table,
        hand=seal.hand,
        seal=seal_of(table, seal.hand, commitments, pledges),
        commitments=commitments,
        seeds=[*map(Contribution, pledgers, pledges, seal.hex_seeds)],
        hole_cards=spread.game.hole_cards,
        players=[*map(Holder, names, map(opened, holes_seen(spread, own)))],
        boards=[*map(opened, spread.boards)],
    )
