"""Replays a whole history, in any format."""

from collections.abc import Iterator
from typing import BinaryIO

from omahakit.history.checking import Replay, replay_hand, run, start
from omahakit.history.formats import read_hands

__all__ = ["Replay", "replay", "replay_hand", "run", "start"]


def replay(history: str | bytes | BinaryIO) -> Iterator[Replay]:
    """Check every hand of a history, given as its text, its bytes or a file open in binary mode.

    A broken hand is reported and the others go on. Raises `OmahaError` if this is no history.
    """
    return map(replay_hand, read_hands(history))
