"""A server whose odds are ready."""

import time

from tests.support.client import Browser

COMPILE_SECONDS = 120


def wait_for_odds(server):
    deadline = time.monotonic() + COMPILE_SECONDS
    with Browser(server) as browser:
        # A worker starts slowly on a busy machine, since it runs at a low priority.
        asked = {"json": {"text": "*"}, "timeout": COMPILE_SECONDS}
        while (reply := browser.http.post("/api/range", **asked)).status_code != 200:
            assert reply.status_code in (429, 503) and time.monotonic() < deadline, reply.text
            time.sleep(0.1)
