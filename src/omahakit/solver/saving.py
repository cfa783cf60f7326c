"""A solution as a zip file of JSON and plain numbers. docs/reference/solving.md has the format."""

import zlib
from pathlib import Path
from typing import IO, Annotated
from uuid import uuid4
from zipfile import BadZipFile, ZipFile

import msgspec
import numpy as np

from omahakit.cards.card import join_cards
from omahakit.errors import OmahaError
from omahakit.odds.kernels.layout import Array
from omahakit.solver.boards import Board, Dealer
from omahakit.solver.game import Game
from omahakit.solver.hands import Weighted, cards_of, mask_of
from omahakit.solver.kernels.vectors import BLOCK
from omahakit.solver.memory import free_megabytes, megabytes_for
from omahakit.solver.merging import Merging
from omahakit.solver.terms import read_terms
from omahakit.solver.tree import grow

FORMAT, VERSION = "omahakit solution", 1
_MOST_HEADER_BYTES = 1 << 20
_MOST_HANDS = 2_598_960


class Outcome(msgspec.Struct):
    # The first player's.
    value: float
    exploitability: float
    target: float
    iterations: int
    locks: list[list[str | int]]


class _Stamp(msgspec.Struct):
    format: str
    version: int


class _Header(_Stamp):
    game: str
    board: str
    pot: int
    stack: int
    min_bet: int
    bets: dict[str, tuple[tuple[float, ...], tuple[float, ...]]]
    raises: dict[str, tuple[tuple[float, ...], tuple[float, ...]]]
    hands: Annotated[int, msgspec.Meta(ge=1, le=_MOST_HANDS)]
    types: Annotated[tuple[int, ...], msgspec.Meta(min_length=52, max_length=52)]
    merged: bool
    outcome: Outcome


def write(path: Path, game: Game, outcome: Outcome) -> None:
    """An earlier file of that name is replaced only by a whole one."""
    terms, (masks, weights) = game.terms, game.hands
    header = _Header(
        FORMAT, VERSION, terms.game.name, join_cards(terms.board), terms.pot, terms.stack,
        terms.min_bet, terms.bets, terms.raises, len(masks), *game.dealer.merging, outcome,
    )  # fmt: skip
    draft = path.parent / f".{uuid4().hex}.part"
    try:
        with ZipFile(draft, "w") as archive:
            archive.writestr("solution.json", msgspec.json.encode(header))
            archive.writestr("hands", masks.astype("<u8").tobytes())
            archive.writestr("weights", weights.astype("<f8").tobytes())
            with archive.open("strategies", "w", force_zip64=True) as file:
                for board in game.boards:
                    blocks, columns = _in_order_of_class(board)
                    for store in board.averages:
                        file.write(store[blocks, :, columns].astype("<f4").tobytes())
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)


def read(path: Path, threads: int) -> tuple[Game, Outcome]:
    try:
        with ZipFile(path) as archive:
            return _read(archive, threads)
    except OmahaError as error:
        raise OmahaError(f"{path}: {error}") from None
    # A RuntimeError is a password, or an unknown kind of compression.
    except (BadZipFile, KeyError, EOFError, RuntimeError, zlib.error, msgspec.DecodeError):
        raise OmahaError(f"{path}: it is not a saved solution, or is damaged") from None


def _read(archive: ZipFile, threads: int) -> tuple[Game, Outcome]:
    with archive.open("solution.json") as file:
        text = file.read(_MOST_HEADER_BYTES)
    stamp = msgspec.json.decode(text, type=_Stamp)
    _require(stamp.format == FORMAT)
    if stamp.version != VERSION:
        raise OmahaError(
            f"it is in format {stamp.version}, and this version of omahakit reads {VERSION}"
        )
    header = msgspec.json.decode(text, type=_Header)
    bets, raises = (
        {street: dict(enumerate(both)) for street, both in sizes.items()}
        for sizes in (header.bets, header.raises)
    )
    terms = read_terms(
        header.game, header.board, header.pot, header.stack, header.min_bet, bets, raises
    )
    with archive.open("hands") as file:
        masks = _numbers(file, "<u8", header.hands)
    with archive.open("weights") as file:
        weights = _numbers(file, "<f8", 2 * header.hands).reshape(2, -1)
    size = terms.game.hole_cards
    _require((np.bitwise_count(masks) == size).all() and not (masks & mask_of(terms.board)).any())
    _require((masks[1:] > masks[:-1]).all() and masks[-1] < 1 << 52)
    _require(((weights >= 0) & (weights <= 1)).all())
    _require(all(kind >> 2 == card >> 2 for card, kind in enumerate(header.types)))
    streets = grow(terms)
    dealer = Dealer(terms.game, cards_of(masks, size), Merging(header.types, header.merged))
    needed = megabytes_for(terms, streets, dealer, threads, learning=False)
    if needed > (free := free_megabytes()):
        raise OmahaError(f"it needs {needed:,} MB of memory, and {free:,} MB can be used")
    game = Game(terms, streets, Weighted(masks, weights), dealer, threads)
    with archive.open("strategies") as file:
        for board in game.boards:
            blocks, columns = _in_order_of_class(board)
            for store in board.averages:
                shares = _numbers(file, "<f4", len(blocks) * store.shape[1])
                _require(np.isfinite(shares).all())
                store[blocks, :, columns] = shares.reshape(len(blocks), store.shape[1])
        _require(not file.read(1))
    return game, header.outcome


def _in_order_of_class(board: Board) -> tuple[Array, Array]:
    """So that the file does not depend on how the kernels order or block the classes."""
    return np.divmod(np.argsort(board.held), BLOCK)


def _numbers(file: IO[bytes], kind: str, count: int) -> Array:
    size = count * np.dtype(kind).itemsize
    data = file.read(size)
    _require(len(data) == size)
    return np.frombuffer(data, kind)


def _require(holds: object) -> None:
    if not holds:
        raise BadZipFile
