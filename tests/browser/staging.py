"""Showdowns that would take a night to come up, handed to a page as if by its idle table."""

from itertools import product

from omahakit.cards.card import parse_cards
from omahakit.cards.naming import high_name, low_name
from omahakit.cards.ranking import rank_high, rank_low
from omahakit.text import ENGLISH, listed, say

KEEP_SOCKET = """WebSocket = class extends WebSocket {
    constructor(url) { super(url); window.socket = this; }
    // Made-up cards would fail the page's check of the deal, so it is never begun.
    send(text) { if (JSON.parse(text).type !== "seed") super.send(text); }
}"""
RECEIVE = """view => socket.dispatchEvent(
    new MessageEvent("message", { data: JSON.stringify({ type: "view", view, log: [] }) })
)"""
# As a phone's text size does: every font and line height, whatever its unit.
ENLARGE_TEXT = """factor => {
    for (const { style } of [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])) {
        for (const name of ["font-size", "line-height"]) {
            const size = style?.getPropertyValue(name);
            if (/px|rem|--w/.test(size)) style.setProperty(name, `calc(${size} * ${factor})`);
        }
    }
}"""
NAMES = ["Ann", "Bartholomew", "Cleo", "Dev", "Evangeline", "Fay", "Gus", "Hal", "Ida", "Jo"]
HOLE, BOARD = ["Ah", "2d", "Qs", "Tc"], ["Qh", "Qd", "7s", "7c", "3h"]
HOLDINGS = {
    "high": high_name(rank_high(parse_cards("QhQdQs7s7c"))),
    "low": low_name(rank_low(parse_cards("8h7d3s2cAc"))),
}


def staged(player):
    """Call before the page is opened. Returns the function that shows it a view."""
    player.page.add_init_script(KEEP_SOCKET)
    return lambda view: player.page.evaluate(RECEIVE, view)


def share_name(pot, half, run=None):
    name = say("pot.side_number", number=pot) if pot else say("pot.main")
    return listed([name, say("board.run", number=run) if run else "", say(f"half.{half}")])


def crowd_words(words):
    """The long texts that crowd.js draws."""
    return {
        "holding": [*map(words, HOLDINGS.values())],
        "action": words(say("doing.small_blind")),
        "label": words(share_name(1, "high", run=2)),
    }


def hi_lo_wins(pots, winners, boards=1, words=ENGLISH):
    """Every half of every pot, going round the winners."""
    shares = product(range(pots), range(boards), HOLDINGS)
    return [
        {
            "pot": pot,
            "board": board,
            "half": half,
            "seat": index % winners,
            "name": NAMES[index % winners],
            "amount": 12_500 + index,
            "cards": HOLE[:2] + BOARD[:3],
            "label": words(share_name(pot, half, board + 1 if boards > 1 else None)),
            "holding": words(HOLDINGS[half]),
        }
        for index, (pot, board, half) in enumerate(shares)
    ]


def showdown(view, wins, seats=10, words=ENGLISH):
    """The view once these wins are paid."""
    boards = 1 + max(win["board"] for win in wins)
    model = next(filter(None, view["seats"]))
    players = [
        model
        | {
            "seat": seat,
            "name": NAMES[seat],
            "status": "playing",
            "stack": 25_000,
            "won": sum(win["amount"] for win in wins if win["seat"] == seat),
            "shown": True,
            "cards": HOLE,
            "holding": [" · ".join(map(words, HOLDINGS.values()))] * boards,
        }
        for seat in range(seats)
    ]
    hand = {"number": 1, "hole_cards": 4, "street": "River", "boards": [BOARD] * boards}
    hand |= {"pots": [], "pot": 0, "over": True, "wins": wins, "rabbit": []}
    return view | {"seats": players, "hand": hand, "status": ""}


def payout(view, wins):
    """A ledger's view while it asks whether these wins are right."""
    asking = {"type": "pay", "wins": wins}
    seats = [seat | {"cards": [], "holding": []} for seat in showdown(view, wins)["seats"]]
    return view | {"seats": seats, "ledger": view["ledger"] | {"asking": asking}}
