"""What the study page offers to start from. A game opens with its first example."""

from urllib.parse import urlencode


def _spot(game: str, *hands: str, board: str = "", **more: str) -> str:
    return urlencode({"game": game, "hand": hands, "board": board, **more}, doseq=True)


# Each is named by a line under `example`.
EXAMPLES = {
    "set_and_draw": _spot("omaha", "JhTh8c7d", "9s9dAcKc", board="9h6h2c"),
    "aces_and_rundown": _spot("omaha", "AsAhKsKh", "9d8d7c6c"),
    "kings_and_aces": _spot("omaha", "KsKhQsJh", "AA"),
    "bare_aces": _spot("omaha", "AsAh8d3c", "25%", "25%", "25%"),
    "second_flush": _spot("omaha", "KhQh9c8d", "hh", "hh", board="Jh7h2h"),
    "range_on_flop": _spot("omaha", "AsAd8c7c", "15%", board="Kh9h4c"),
    "river_call": _spot(
        "omaha",
        "KsKdQc8c",
        "30%:flop(flush-draw,wrap,set)",
        board="Kh9h4c2s7h",
        pot="100",
        bet="75",
    ),
    "two_boards": _spot("omaha", "KsKd8c7c", "", "", board="Kh9h4c", board2="Tc6d2s"),
    "quartered": _spot("omaha-hilo", "Ah2cJdTs", "As2sKdKc", "QhQd9h8c", board="7s4dQs"),
    "five_cards": _spot("omaha5", "AsAhKd7s2c", "QdJdTc7h6c", board="9s8h3d"),
    "big_o": _spot("omaha5-hilo", "Ah2h3c5dKs", "QsQdJcTc9s", board="Qh7h4c"),
    "six_cards": _spot("omaha6", "AsAhKsQh7d2c", ""),
    "six_hilo": _spot("omaha6-hilo", "As2s3h4h6dKc", "KsKhQdJdTc9c"),
    "courchevel": _spot("courchevel", "8s8hKdQd3c", "AA", board="8d"),
    "courchevel_hilo": _spot("courchevel-hilo", "As2s4hKdQd", "", board="5c"),
    "boise": _spot("boise", "As2s3sKdKh", "QcQhJcTd9c", board="Qs7d4h"),
    "seattle": _spot("seattle", "JsTs9s8d", "AhAdKhQc"),
}

# Each is explained by a line under `notation`.
NOTATION = {
    "AsAh": "cards",
    "AA": "aces",
    "KK+": "kings_up",
    "TT-77": "pair_span",
    "9876-": "rundowns",
    "hh": "hearts",
    "AxKx": "suited",
    "AA$ds": "double_suited",
    "A[2,3]": "list",
    "15%": "best",
    "AA,KK": "either",
    "AA:hh": "both",
    "KK!A": "but_not",
    "AA@10,KK@5": "weights",
}

BOARD_WORDS = {
    "set,top-two": "made",
    "straight+": "straight_up",
    "wrap": "draws",
    "nut-flush-blocker": "blocker",
    "nut-low": "low",
    "15%:flop(set)": "street",
}
