"""A heads-up point of a hand, as the solver's page takes it."""

from decimal import Decimal
from itertools import pairwise
from urllib.parse import urlencode

from omahakit.cards.card import UNSEEN, join_cards
from omahakit.engine.open_hand import OpenHand
from omahakit.solver.sizes import MOST_SIZES, PLAYERS, streets_from
from omahakit.solver.terms import GAMES

_MOST_PLACES = 2


def solver_query(states: list[OpenHand], places: int) -> str:
    """For the last of a hand's states, or empty if the solver cannot play it.

    The spot starts with the street, and the bets made on it join the tree and are followed.
    """
    hand = states[-1]
    board, *others = hand.dealing.boards
    if not hand.options or len(hand.live) != len(PLAYERS) or others or UNSEEN in board:
        return ""
    if len(board) < GAMES.get(hand.game.name, len(board) + 1) or places > _MOST_PLACES:
        return ""
    if set(hand.setup.limit[1:]) != {"pot"}:
        return ""
    pair = sorted(hand.live)
    street = [state for state in states if state.options and state.dealing.boards[0] == board]
    bets = [hand.bets[player] for player in pair]
    stack = min(hand.stacks[player] + hand.bets[player] for player in pair)
    pot = hand.pot - sum(bets)
    if len(street[0].live) == len(PLAYERS):
        # The players take turns, and a call would have ended the street.
        totals = [after.bets[pair[at % 2]] for at, (_, after) in enumerate(pairwise(street))]
    else:
        # Others have folded since, so what both have matched joins their chips in the pot.
        matched, owed = min(bets), max(bets) - min(bets)
        pot, stack = pot + 2 * matched, stack - matched
        lines = ([0, owed] if owed else [], [owed])
        totals = lines[pair.index(hand.options.player)]
    totals = [min(total, stack) for total in totals]
    sizes = _sizes(totals, pot, streets_from(len(board))[0])
    if sizes is None or stack <= 0:
        return ""
    amounts = {"pot": pot, "stack": stack, "min_bet": hand.setup.min_bet}
    query = {"game": hand.game.name, "board": join_cards(board)}
    query |= {name: str(Decimal(chips).scaleb(-places)) for name, chips in amounts.items()}
    if len(board) < 5:
        query["bets"] = "100"
    query |= sizes
    if totals:
        # The page counts in cents or in whole chips.
        scale = 10 if places == 1 else 1
        query["at"] = " ".join(str(total * scale or "check") for total in totals)
    if UNSEEN not in (hole := hand.hole(hand.options.player)):
        query["show"] = join_cards(hole)
    return urlencode(query)


def _sizes(totals: list[int], pot: int, street: str) -> dict[str, str] | None:
    """Each as a percentage of the pot, beside the whole pot. None if one is over the limit."""
    found: dict[str, list[str]] = {}
    price = 0
    for at, total in enumerate(totals):
        if total:
            called = pot + 2 * price
            if not called < 100 * (total - price) <= 100 * called:
                return None
            # Enough digits for the nearest cent, and no more.
            percent = f"{100 * (total - price) / called:.{len(str(called))}f}"
            name = f"{street}.{PLAYERS[at % 2]}.{'raises' if price else 'bets'}"
            found.setdefault(name, ["100"]).insert(0, percent.rstrip("0").rstrip("."))
            price = total
    if any(len(sizes) > MOST_SIZES for sizes in found.values()):
        return None
    return {name: " ".join(dict.fromkeys(sizes)) for name, sizes in found.items()}
