"""Reading a proof, and finding what in it does not hold."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from omahakit.errors import OmahaError
from omahakit.proof.scheme import (
    POSITIONS,
    SCHEME,
    board_slots,
    commitment,
    dealing_order,
    pledge_of,
    seal_of,
)
from omahakit.proof.shapes import OpenCard, Proof
from omahakit.text import Message, say


class Placed(NamedTuple):
    slot: int
    opened: OpenCard
    where: Message


def read_proof(data: bytes) -> Proof:
    try:
        proof = msgspec.convert(json.loads(data), Proof)
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise OmahaError(say("proof.unreadable", why=str(error))) from None
    if proof.scheme != SCHEME:
        raise OmahaError(say("proof.unknown_scheme", scheme=SCHEME))
    return proof


def placed_cards(proof: Proof) -> Iterator[Placed]:
    """A card that two runs share comes once for each."""
    for place, player in enumerate(proof.players):
        where = say("proof.in_hand", name=player.name)
        for slot, opened in enumerate(player.cards, place * proof.hole_cards):
            yield Placed(slot, opened, where)
    boards = [[opened.card for opened in board] for board in proof.boards]
    rows = board_slots(boards, len(proof.players) * proof.hole_cards)
    for number, (board, slots) in enumerate(zip(proof.boards, rows, strict=True), 1):
        where = say("proof.on_board", number=number)
        for slot, opened in zip(slots, board, strict=False):
            yield Placed(slot, opened, where)


def faults_in(proof: Proof) -> Iterator[Message]:
    table, hand = proof.table, proof.hand
    seal = seal_of(table, hand, proof.commitments, [each.pledge for each in proof.seeds])
    if seal != proof.seal:
        # The order hangs on the seal, so every card would fail too.
        yield say("proof.wrong_seal")
        return
    if false := [each for each in proof.seeds if each.seed and pledge_of(each.seed) != each.pledge]:
        yield from (say("proof.wrong_seed", name=each.name) for each in false)
        return
    for player in proof.players:
        if len(player.cards) not in (0, proof.hole_cards):
            yield say("proof.wrong_count", name=player.name, cards=proof.hole_cards)
    order = dealing_order(seal, [each.seed for each in proof.seeds])
    placed = [*placed_cards(proof)]
    for slot, opened, where in placed:
        position = order[slot] if slot < POSITIONS else None
        if position is None or proof.commitments[position] != commitment(
            table, hand, position, opened.card, opened.salt
        ):
            yield say("proof.wrong_card", card=opened.card, where=where)
    slots = dict.fromkeys((each.opened.card, each.slot) for each in placed)
    for card, times in Counter(card for card, _ in slots).items():
        if times > 1:
            yield say("proof.dealt_twice", card=card)
