"""The ways in which a process is asked to end."""

import signal
from collections.abc import Callable
from types import FrameType

# Ctrl-C, a service manager, a closed terminal, and Ctrl-Break on Windows.
_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


def when_asked_to_end(handler: Callable[[int, FrameType | None], object]) -> None:
    """By default all but Ctrl-C end the process on the spot, with nothing closed or cleaned up."""
    for number in (getattr(signal, name) for name in _NAMES if hasattr(signal, name)):
        # `nohup` asks for one to be ignored.
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, handler)
