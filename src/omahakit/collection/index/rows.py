"""From a block of a file to the index's rows, as the lines of JSON that DuckDB loads."""

from collections.abc import Sequence
from datetime import UTC
from functools import lru_cache
from itertools import accumulate
from math import comb
from typing import NamedTuple

import msgspec

from omahakit.cards.card import UNSEEN, Cards, join_cards
from omahakit.collection.index.blocks import Block, read_block
from omahakit.collection.spelling import stakes_text, storable
from omahakit.collection.words import POTS, STREETS, UNKNOWN, kind_of, suiting_of
from omahakit.engine.open_hand import OpenHand
from omahakit.errors import OmahaError
from omahakit.history.checking import Replay, checked
from omahakit.history.figures import AGGRESSIVE, SAW_FLOP, WON_SHOWDOWN, positions
from omahakit.history.formats import NotAHistory
from omahakit.history.record import Record, Unit, Unread
from omahakit.history.repeats import digests_of, mark_of
from omahakit.history.results import Result, big_blind, results
from omahakit.history.stats import currency_of, names_of
from omahakit.history.turns import Turn

_MOST_REASON_LETTERS = 500
_HANDS_AT_ONCE = 128
_NO_CARDS: tuple[str, int | None, str, str] = ("", None, UNKNOWN, UNKNOWN)

# With its id.
_Read = tuple[str, Record | Unread]


class Seat(msgspec.Struct, gc=False):
    """Amounts are in chips."""

    place: int
    name: str | None
    known_by: str | None
    position: str
    stack: float | None
    cards: str
    holding: int | None
    kind: str
    suits: str
    street: str
    in_position: bool | None
    all_in: bool
    staked: int
    net: int
    luck: float
    could: int
    did: int
    bets: int
    moves: int


# Not a named tuple, which takes several times as long to pass between processes.
class Sound(msgspec.Struct, gc=False):
    id: str
    hand: str
    line: int
    keys: tuple[int, ...]
    mark: tuple[int, ...]
    json: bytes


class Fault(NamedTuple):
    hand: str
    line: int
    status: str
    reason: str


def read_blocks(blocks: Sequence[Block]) -> list[list[Sound | Fault]]:
    # A file that has been removed is empty.
    return [_read(block) if block.content else [] for block in blocks]


def _read(block: Block) -> list[Sound | Fault]:
    found: list[Sound | Fault] = []
    batch: list[_Read] = []
    try:
        for hand in read_block(block):
            batch.append(hand)
            if len(batch) == _HANDS_AT_ONCE:
                found += _rows_or_faults(block, batch)
                batch = []
    except Exception as error:
        # The file is kept for good, so whatever is raised here would stop every later import.
        is_cut_off = isinstance(error, NotAHistory) and block.start
        cause = "the text stops at the start of a hand" if is_cut_off else _cause(error)
        found += _rows_or_faults(block, batch)
        line = found[-1].line if found else block.line
        return [*found, Fault("", line, "unfinished" if is_cut_off else "unreadable", cause)]
    return found + _rows_or_faults(block, batch)


def _rows_or_faults(block: Block, batch: Sequence[_Read]) -> list[Sound | Fault]:
    try:
        return _rows(block, batch)
    except Exception as error:
        cause, (_, first) = _cause(error), batch[0]
        if len(batch) == 1:
            return [_fault(block, Unread(first.hand, first.line, "unreadable", cause))]
    return [row for hand in batch for row in _rows_or_faults(block, [hand])]


def _rows(block: Block, batch: Sequence[_Read]) -> list[Sound | Fault]:
    """Each stage is done for all the hands before the next, so its code stays in the cache."""
    rows: dict[int, Sound | Fault] = {}
    sound: dict[int, tuple[Record, OpenHand, list[Turn]]] = {}
    for at, (_, record) in enumerate(batch):
        turns: list[Turn] = []
        if isinstance(record, Unread):
            rows[at] = _fault(block, record)
        elif isinstance(hand := checked(record, turns), Replay):
            rows[at] = _fault(block, hand)
        else:
            sound[at] = record, hand, turns
    outcomes = [results(*played) for played in sound.values()]
    for (at, played), outcome in zip(sound.items(), outcomes, strict=True):
        rows[at] = _row(block, batch[at][0], *played, outcome)
    return [rows[at] for at in range(len(batch))]


def _cause(error: Exception) -> str:
    if isinstance(error, MemoryError | OSError):
        raise error
    if isinstance(error, OmahaError):
        return storable(str(error))
    return f"omahakit failed to read this ({type(error).__name__})"


def _fault(block: Block, hand: Unread | Replay) -> Fault:
    reason = storable(hand.reason or "")[:_MOST_REASON_LETTERS]
    return Fault(storable(hand.hand), block.line - 1 + hand.line, hand.status, reason)


def _row(
    block: Block,
    hand_id: str,
    record: Record,
    hand: OpenHand,
    turns: Sequence[Turn],
    outcomes: Sequence[Result],
) -> Sound:
    setup, time, line = hand.setup, record.time, block.line - 1 + record.line
    if time and time.tzinfo:
        time = time.astimezone(UTC).replace(tzinfo=None)
    on_flop = [player for player, outcome in enumerate(outcomes) if outcome.did & SAW_FLOP]
    pot = sum(hand.betting.paid) + hand.betting.dead
    keys = [int.from_bytes(key[:8], signed=True) for key in sorted(digests_of(record, hand))]
    mark, blind = mark_of(record, hand), big_blind(setup)
    unit, stakes = _stakes(record.unit, setup.blinds[0], blind)
    row = {
        "id": hand_id,
        "number": record.hand,
        # A format that must give a time gives 1970 for an unknown one.
        "time": time if time and time.year > 1970 else None,
        "site": record.site,
        "table_name": record.table,
        "tournament": record.tournament,
        "game": setup.game.name,
        "betting": setup.limit[0] if len(set(setup.limit)) == 1 else "mixed",
        "currency": currency_of(record),
        "stakes": stakes if record.tournament is None else "tournament",
        "unit": unit,
        "places": record.unit.places,
        "small_blind": setup.blinds[0],
        "big_blind": blind,
        "seats": record.seat_count,
        "pot_kind": _pot_kind(hand, turns),
        "flop_players": len(on_flop),
        "board": " ".join(filter(None, map(join_cards, hand.dealing.boards))),
        "pot": pot,
        "rake": pot - sum(hand.winnings),
        "staked": sum([outcome.staked for outcome in outcomes]),
        "hero": record.hero,
        "file": block.file,
        "file_name": block.name,
        "line": line,
        "block": block.start,
        "block_size": len(block.content),
        "block_line": block.line,
        "key1": keys[0],
        "key2": keys[-1],
        "mark": mark,
        "players": _seats(record, hand, turns, outcomes, on_flop),
    }
    return Sound(hand_id, record.hand, line, tuple(keys), mark, msgspec.json.encode(row))


@lru_cache(256)
def _stakes(unit: Unit, small: int, big: int) -> tuple[str, str]:
    return unit.text(1), stakes_text(unit.amount(small), unit.amount(big))


def _pot_kind(hand: OpenHand, turns: Sequence[Turn]) -> str:
    if hand.setup.bomb_pot:
        return "bomb"
    first = [turn.kind for turn in turns if not turn.street and turn.kind != "fold"]
    if not first and len(hand.betting.live) == 1:
        return "walk"
    return POTS[1 + min(first.count("raise") + first.count("bet"), 3)]


@lru_cache(32)
def _street_names(streets: tuple[int, ...]) -> list[str]:
    return ["preflop", *(STREETS[max(cards - 2, 1)] for cards in [*accumulate(streets)][1:])]


def _seats(
    record: Record,
    hand: OpenHand,
    turns: Sequence[Turn],
    outcomes: Sequence[Result],
    on_flop: Sequence[int],
) -> list[Seat]:
    setup, live = hand.setup, hand.betting.live
    stacks, blind, count = setup.stacks, big_blind(setup), len(setup.stacks)
    streets = _street_names(setup.game.streets)
    reached = [streets[turns[-1].street if turns else 0]] * count
    all_in = [outcomes[player].staked == stacks[player] for player in range(count)]
    bets, moves = [0] * count, [0] * count
    for turn in turns:
        street, player, kind = turn.street, turn.player, turn.kind
        if kind == "fold":
            reached[player] = streets[street]
        if turn.all_in:
            all_in[player] = True
        if street and kind != "check":
            moves[player] += 1
            bets[player] += kind in AGGRESSIVE
    is_race = any(map(all_in.__getitem__, live))
    second = sorted(stacks)[-2]
    ids = record.ids if len(record.ids) == count and not record.anonymous else [None] * count
    names, places, holes = names_of(record), positions(setup), hand.dealing.holes
    seats = []
    for player, outcome in enumerate(outcomes):
        at_showdown = bool(outcome.could & WON_SHOWDOWN)
        cards, holding, kind, suits = _cards(holes[player], setup.game.low)
        seats.append(
            Seat(
                player,
                names[player],
                ids[player],
                places[player],
                None if record.unknown_stacks else min(stacks[player], second) / blind,
                cards,
                holding,
                kind,
                suits,
                "showdown" if at_showdown else reached[player],
                player == on_flop[-1] if player in on_flop else None,
                all_in[player] or (at_showdown and is_race),
                outcome.staked,
                outcome.net,
                outcome.luck,
                outcome.could,
                outcome.did,
                bets[player],
                moves[player],
            )
        )
    return seats


# Most hands are unseen.
@lru_cache(256)
def _cards(hole: Cards, has_low: bool) -> tuple[str, int | None, str, str]:
    if min(hole) == UNSEEN:
        return _NO_CARDS
    rising = sorted(hole)
    if UNSEEN in hole:
        return join_cards(sorted(hole, key=lambda card: (card == UNSEEN, -card))), *_NO_CARDS[1:]
    # Its place among all hands, as a `Range` counts them.
    holding = sum([comb(card, nth) for nth, card in enumerate(rising, 1)])
    return join_cards(rising[::-1]), holding, kind_of(hole, has_low), suiting_of(hole)
