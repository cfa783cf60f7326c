"""Sharing a match's hands among processes, none of which outlives it."""

import multiprocessing
import signal
import sys
import threading
from collections import defaultdict
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager, redirect_stdout, suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any

from omahakit.bots.arena.duplicate import Match, Played
from omahakit.errors import OmahaError


def can_be_sent(match: Match) -> bool:
    """Whether a new process could import every bot; one typed at a prompt it cannot."""
    for bot in match.bots:
        module = sys.modules.get(bot.__module__)
        file = getattr(module, "__file__", None) or "<"
        if file.startswith("<") or getattr(module, bot.__qualname__, None) is not bot:
            return False
    # A new process also runs the main program's file, and standard input is none.
    return not str(getattr(sys.modules["__main__"], "__file__", "")).startswith("<")


def play_sets(match: Match, sets: int, workers: int) -> Generator[list[Played], None, None]:
    """The hands of each deal, in the order of the deals."""
    waiting: dict[int, list[Played]] = defaultdict(list)
    due = 0
    with closing(_play_hands(match, sets, workers)) as hands:
        for hand in hands:
            waiting[hand.deal].append(hand)
            while len(waiting[due]) == len(match.bots):
                yield sorted(waiting.pop(due))
                due += 1


def _shares(match: Match, sets: int, workers: int) -> list[tuple[range, range]]:
    """The deals and tables of each worker. A lasting bot's table cannot be divided."""
    deals, tables = range(sets), range(len(match.bots))
    if match.has_lasting_bots:
        return [(deals, tables[first::workers]) for first in tables[:workers]]
    return [(deals[first::workers], tables) for first in deals[:workers]]


def _play_hands(match: Match, sets: int, workers: int) -> Generator[Played, None, None]:
    if workers == 1 or not can_be_sent(match):
        yield from match.play(range(sets), range(len(match.bots)))
        return
    # Forking is unsafe beside threads, and this way every system behaves alike.
    context = multiprocessing.get_context("spawn")
    started: list[BaseProcess] = []
    owed: dict[Any, int] = {}
    try:
        for deals, tables in _shares(match, sets, workers):
            results, sender = context.Pipe(duplex=False)
            owed[results] = len(deals) * len(tables)
            work = (match, deals, tables, sender)
            process = context.Process(target=_work, args=work, daemon=True)
            with sender, _deaf_to_ctrl_c():
                process.start()
                started.append(process)
        while busy := [pipe for pipe, count in owed.items() if count]:
            for pipe in wait(busy):
                owed[pipe] -= 1
                yield _receive(pipe, match)
    finally:
        for each in started:
            each.kill()
        for each in started:
            each.join()
        for pipe in owed:
            pipe.close()


def _receive(pipe: Any, match: Match) -> Played:
    try:
        result: Played | OmahaError = pipe.recv()
    except (EOFError, OSError):
        raise OmahaError(
            f"a process playing {' and '.join(match.names)} died: a bot ended it, "
            "or a script calls arena() outside `if __name__ == '__main__':`"
        ) from None
    if isinstance(result, OmahaError):
        raise result
    return result


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A process started meanwhile stays so, and leaves it to its parent to end the match."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _work(match: Match, deals: range, tables: range, results: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A broken pipe means that the parent is gone.
    with suppress(BrokenPipeError), redirect_stdout(sys.stderr):
        try:
            for hand in match.play(deals, tables):
                results.send(hand)
        except OmahaError as error:
            results.send(error)
