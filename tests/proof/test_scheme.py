import json
from collections import Counter
from copy import deepcopy
from pathlib import Path

import msgspec
import pytest

from omahakit.proof import scheme
from omahakit.proof.checking import faults_in, read_proof
from omahakit.proof.deck import SecretDeck
from omahakit.proof.shapes import OpenCard
from omahakit.text import ENGLISH

VECTOR = json.loads((Path(__file__).parents[2] / "docs" / "deal-proof.json").read_text())


def faults(proof):
    return [*map(ENGLISH, faults_in(read_proof(msgspec.json.encode(proof))))]


def chi_square(counts, cells):
    expected = counts.total() / cells
    assert len(counts) == cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_one_seed_sends_every_position_to_every_slot_equally_often():
    counts = Counter()
    for number in range(5200):
        counts.update(enumerate(scheme.dealing_order("0" * 64, [None, f"{number:032x}"])))
    # For a fair shuffle this has a mean of 2,652 and a standard deviation of about 73.
    assert abs(chi_square(counts, 52 * 52) - 2652) < 4 * 73


def test_every_order_of_a_small_deck_is_as_likely():
    counts = Counter(tuple(scheme.permutation(str(number), 5)) for number in range(24_000))
    # A mean of 119 and a standard deviation of 15.4.
    assert abs(chi_square(counts, 120) - 119) < 4 * 15.4


@pytest.mark.parametrize("size", range(2, 53))
def test_each_draw_is_exactly_uniform(size, monkeypatch):
    """Each first byte is either passed over, or gives a position that as many others do."""
    picked = Counter()
    for byte in range(256):
        stream = iter([byte, *[0] * 52])
        monkeypatch.setattr(scheme, "_draws", lambda _, stream=stream: stream)
        last = scheme.permutation("", size)[-1]
        if len([*stream]) == 53 - (size - 1):
            picked[last] += 1
    assert picked == dict.fromkeys(range(size), 256 // size)


def test_a_stored_key_gives_the_same_deck_for_good():
    deck = SecretDeck(bytes(range(32)))
    assert deck.commitments(VECTOR["table"], VECTOR["hand"]) == VECTOR["commitments"]
    assert len({deck.salt(card) for card in range(52)}) == 52


@pytest.mark.parametrize(
    ("boards", "slots"),
    [
        (["ab"], [[8, 9, 10, 11, 12]]),
        (["abc", ""], [[8, 9, 10, 11, 12], [13, 14, 15, 16, 17]]),
        (["abcde", "abc"], [[8, 9, 10, 11, 12], [8, 9, 10, 13, 14]]),
        (
            ["abcd", "efgh", "abcd", "efgh"],
            [[8, 9, 10, 11, 12], [13, 14, 15, 16, 17], [8, 9, 10, 11, 18], [13, 14, 15, 16, 19]],
        ),
    ],
)
def test_the_slots_of_boards(boards, slots):
    assert scheme.board_slots(boards, 8) == slots


def leaves(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from leaves(value[key], (*path, key))
    elif value is not None and path[-1] not in ("name", "scheme"):
        yield path


def test_no_card_number_or_hash_of_a_proof_can_be_changed():
    assert faults(VECTOR) == []
    paths = [*leaves(VECTOR)]
    assert len(paths) > 80
    for *parents, last in paths:
        proof = holder = deepcopy(VECTOR)
        for key in parents:
            holder = holder[key]
        value = holder[last]
        holder[last] = value + 1 if isinstance(value, int) else "23"[value[0] == "2"] + value[1:]
        assert faults(proof), (*parents, last)


def test_a_seed_cannot_be_dropped_or_added_nor_a_player_moved():
    dropped, added, moved = (deepcopy(VECTOR) for _ in range(3))
    dropped["seeds"][0]["seed"] = None
    added["seeds"].append({"name": "", "pledge": scheme.pledge_of("0" * 32), "seed": "0" * 32})
    moved["players"].reverse()
    assert all(map(faults, (dropped, added, moved)))


def test_a_deck_with_a_card_twice_fails_when_both_are_seen():
    proof, salt = read_proof(msgspec.json.encode(VECTOR)), "0" * 32
    proof.commitments = [scheme.commitment(proof.table, 7, at, "As", salt) for at in range(52)]
    proof.seeds, proof.boards = [], []
    proof.seal = scheme.seal_of(proof.table, 7, proof.commitments, [])
    for player in proof.players:
        player.cards = [OpenCard("As", salt)] * 4
    assert faults(proof) == ["As was dealt twice"]
