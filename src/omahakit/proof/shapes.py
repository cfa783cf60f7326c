"""A proof as it is downloaded. A card's slot follows from where it stands, and is never stated."""

from typing import Annotated

from msgspec import Meta, Struct

from omahakit.cards.variants import BOARD_CARDS, MOST_SEATS
from omahakit.proof.scheme import POSITIONS

Hash = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
Secret = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]


class OpenCard(Struct):
    card: Annotated[str, Meta(pattern=r"\A[2-9TJQKA][cdhs]\Z")]
    salt: Secret


class Contribution(Struct):
    name: str
    pledge: Hash
    # None if it did not come before the deal.
    seed: Secret | None


class Holder(Struct):
    name: str
    # Empty where they were not seen.
    cards: list[OpenCard]


class Proof(Struct):
    scheme: str
    table: Hash
    hand: Annotated[int, Meta(ge=1)]
    seal: Hash
    commitments: Annotated[list[Hash], Meta(min_length=POSITIONS, max_length=POSITIONS)]
    seeds: list[Contribution]
    hole_cards: Annotated[int, Meta(ge=1, le=POSITIONS)]
    # From the button's left.
    players: Annotated[list[Holder], Meta(min_length=2, max_length=MOST_SEATS)]
    boards: Annotated[
        list[Annotated[list[OpenCard], Meta(max_length=BOARD_CARDS)]], Meta(max_length=POSITIONS)
    ]
