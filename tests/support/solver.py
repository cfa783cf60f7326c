"""Asking a server about a solution, as its page does."""

import time

# Compiling the solver on a busy machine takes this long.
SOLVE_SECONDS = 240
PASSWORD = "open sesame"
# The nuts or nothing, half and half, against a hand that beats only a bluff.
NUTS, AIR, CATCHER = "AhQh3d3s", "6c5c3d3s", "KsKdJcTc"
POLAR = {
    "board": "Kh9h4h2s7d",
    "first": f"{NUTS},{AIR}",
    "second": CATCHER,
    "pot": "100",
    "stack": "100",
    "bets": "100",
    "raises": "none",
    "target": 0.0001,
}


def post(http, route, spot, **body):
    if route not in ("estimate", "cancel"):
        body.setdefault("password", PASSWORD)
    return http.post(f"/api/solver/{route}", json={"spot": spot, **body}, timeout=SOLVE_SECONDS)


def answer(http, route, spot, status=200, **body):
    deadline = time.monotonic() + SOLVE_SECONDS
    while (reply := post(http, route, spot, **body)).status_code == 202:
        assert time.monotonic() < deadline, reply.text
    assert reply.status_code == status, reply.text
    return reply.json()
