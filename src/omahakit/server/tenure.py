"""How long a server may be sure of its leases without asking the database."""

import math
from time import monotonic


class Tenure:
    """An unbroken run of renewals. Once over it is over for good, and a new one must begin.

    It is judged by the clock at each use, since a server that was frozen wakes with timers and
    messages due before it has had the time to find out.
    """

    __slots__ = ("until",)

    def __init__(self, until: float = math.inf) -> None:
        self.until = until

    @property
    def holds(self) -> bool:
        return monotonic() < self.until

    def end(self) -> None:
        self.until = -math.inf
