"""The compiled loops. They trust their arguments, so callers check every card first, and
no index is negative.

Python calls them through `entries`, which loads Numba only if it has to compile. An edit to any
file here has them all compiled afresh.
"""

from collections.abc import Callable

# Each is called whenever compiling begins.
listeners: list[Callable[[], None]] = []
