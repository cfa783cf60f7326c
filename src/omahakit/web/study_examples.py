"""What the study page offers to start from. A game opens with its first example."""

from urllib.parse import urlencode


def _spot(game: str, *hands: str, board: str = "", **more: str) -> str:
    return urlencode({"game": game, "hand": hands, "board": board, **more}, doseq=True)


EXAMPLES = {
    "A set against a big draw": _spot("omaha", "JhTh8c7d", "9s9dAcKc", board="9h6h2c"),
    "Aces against a rundown": _spot("omaha", "AsAhKsKh", "9d8d7c6c"),
    "Kings against any aces": _spot("omaha", "KsKhQsJh", "AA"),
    "Bare aces, four ways": _spot("omaha", "AsAh8d3c", "25%", "25%", "25%"),
    "The second-best flush": _spot("omaha", "KhQh9c8d", "hh", "hh", board="Jh7h2h"),
    "How a range hits a flop": _spot("omaha", "AsAd8c7c", "15%", board="Kh9h4c"),
    "Should I call the river?": _spot(
        "omaha",
        "KsKdQc8c",
        "30%:flop(flush-draw,wrap,set)",
        board="Kh9h4c2s7h",
        pot="100",
        bet="75",
    ),
    "A bomb pot on two boards": _spot("omaha", "KsKd8c7c", "", "", board="Kh9h4c", board2="Tc6d2s"),
    "Hi-lo: getting quartered": _spot(
        "omaha-hilo", "Ah2cJdTs", "As2sKdKc", "QhQd9h8c", board="7s4dQs"
    ),
    "Five cards: aces against a wrap": _spot("omaha5", "AsAhKd7s2c", "QdJdTc7h6c", board="9s8h3d"),
    "Big O: both ways against a set": _spot(
        "omaha5-hilo", "Ah2h3c5dKs", "QsQdJcTc9s", board="Qh7h4c"
    ),
    "Six cards: aces against any hand": _spot("omaha6", "AsAhKsQh7d2c", ""),
    "Six-card hi-lo: low against high": _spot("omaha6-hilo", "As2s3h4h6dKc", "KsKhQdJdTc9c"),
    "Courchevel: a set from the start": _spot("courchevel", "8s8hKdQd3c", "AA", board="8d"),
    "Courchevel hi-lo: a low card first": _spot("courchevel-hilo", "As2s4hKdQd", "", board="5c"),
    "Boise: two cards or three": _spot("boise", "As2s3sKdKh", "QcQhJcTd9c", board="Qs7d4h"),
    "Seattle: three cards must play": _spot("seattle", "JsTs9s8d", "AhAdKhQc"),
}

NOTATION = {
    "AsAh": "These cards, and any others",
    "AA": "Two aces or more",
    "KK+": "Kings or aces",
    "TT-77": "A pair from tens to sevens",
    "9876-": "Rundowns from 9876 down",
    "hh": "Two hearts or more",
    "AxKx": "Ace and king of one suit",
    "AA$ds": "Double-suited aces",
    "A[2,3]": "An ace with a two or a three",
    "15%": "The best 15% of hands",
    "AA,KK": "Either",
    "AA:hh": "Both",
    "KK!A": "Kings, but no ace",
    "AA@10,KK@5": "Aces weighted twice as much",
}

BOARD_WORDS = {
    "set,top-two": "On a board: these made hands. Also trips, overpair, top-set, flush, nuts",
    "straight+": "A straight or better",
    "wrap": "Draws, also gutshot, flush-draw, nut-flush-draw and 13-outs+",
    "nut-flush-blocker": "The nut flush's card, without a flush",
    "nut-low": "In split games, also low and low-draw",
    "15%:flop(set)": "Those that were sets on the flop, whatever came next",
}
