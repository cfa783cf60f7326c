"""Spots to start from, as the page's queries. The first is what an empty page shows."""

from urllib.parse import urlencode


def _spot(board: str, first: str, second: str, pot: int, stack: int, **more: str) -> str:
    given = {"board": board, "first": first, "second": second, "pot": pot, "stack": stack}
    return urlencode({"game": "omaha", **given, **more})


# By the key of each one's title.
PRESETS = {
    "solver.preset.flush": _spot("Kh9h4c2s7h", "40%", "20%", 100, 400),
    "solver.preset.paired": _spot("QsQd8c5h3d", "40%", "20%", 100, 400),
    "solver.preset.polar": _spot(
        "Kh9h4h2s7d", "AhQh3d3s,6c5c3d3s", "KsKdJcTc", 100, 100, bets="100", raises="none"
    ),
    "solver.preset.dry": _spot("Ks8d3c2h", "15%", "6%", 100, 100, bets="100"),
    "solver.preset.aces": _spot("Js8d4c", "AA", "15%!AA", 100, 100, bets="100", raises="none"),
    "solver.preset.hilo": _spot("Kd8s5h2cJc", "40%", "20%", 100, 400, game="omaha-hilo"),
    "solver.preset.five": _spot("Kh9h4c2s7h", "10%", "AA", 100, 100, game="omaha5"),
}
