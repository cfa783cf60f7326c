"""A bot in a seat: it gets the same view as a person there would, and sends the same commands."""

from random import Random

from omahakit.cards.card import DECK, parse_cards
from omahakit.cards.variants import get_variant
from omahakit.cards.winners import strengths, winners
from omahakit.table import AnyCommand, View
from omahakit.table import commands as c
from omahakit.table.views import ActPrompt, GamePrompt, RunItPrompt

TRIALS = 100


def respond(view: View, rng: Random) -> AnyCommand:
    prompt = view.you.prompt
    if isinstance(prompt, ActPrompt):
        return _bet(view, prompt, rng)
    if isinstance(prompt, GamePrompt):
        return c.ChooseGame(rng.choice(prompt.games).game, seq=view.seq)
    if isinstance(prompt, RunItPrompt):
        return c.RunItTwice(True, seq=view.seq)
    return c.Show(seq=view.seq)


def _bet(view: View, prompt: ActPrompt, rng: Random) -> AnyCommand:
    assert view.hand is not None
    share = _share_heads_up(view, Random(rng.getrandbits(64)))
    preflop = view.hand.street == "Pre-flop"
    price = prompt.call / (view.hand.pot + prompt.call)
    # Before the flop all hands run close, so the same strength is a smaller number.
    good, fair = (0.6, 0.38 + price / 4) if preflop else (0.72 + price / 2, 0.42 + price * 0.7)
    if prompt.min_raise_to and share > good:
        to = rng.choice(prompt.sizes[1:4]).to if prompt.sizes else prompt.min_raise_to
        return c.Raise(to, seq=view.seq)
    if not prompt.call:
        return c.Check(seq=view.seq)
    return c.Call(seq=view.seq) if share > fair else c.Fold(seq=view.seq)


def _share_heads_up(view: View, rng: Random) -> float:
    """The share of the pot that this hand takes against one random hand."""
    assert view.hand is not None
    variant = get_variant(view.table.game)
    hole = parse_cards(next(s.cards for s in view.seats if s and s.seat == view.you.seat))
    boards = [parse_cards(board) for board in view.hand.boards]
    seen = {card for cards in (hole, *boards) for card in cards}
    rest = [card for card in DECK if card not in seen]
    total = 0.0
    for trial in range(TRIALS):
        board = boards[trial % len(boards)]
        drawn = rng.sample(rest, len(hole) + 5 - len(board))
        hands = strengths(variant, {0: hole, 1: drawn[: len(hole)]}, [*board, *drawn[len(hole) :]])
        sides = [side for side in winners(variant, hands, (0, 1)) if side]
        total += sum((0 in side) / len(side) for side in sides) / len(sides)
    return total / TRIALS
