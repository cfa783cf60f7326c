"""The time of day, which tables are told and never read."""

import time


def now_ms() -> int:
    return time.time_ns() // 1_000_000
