"""Sums of chips, which the engine does: the pot raise, and who is paid what."""

from collections.abc import Iterator, Sequence
from random import Random

from omahakit.cards.card import Cards, join_cards
from omahakit.cards.variants import Variant
from omahakit.engine.hand import Hand
from omahakit.engine.open_hand import OpenHand
from omahakit.learn.questions.parts import ANSWERS, board_rows, choices_around, hand_rows, lettered
from omahakit.learn.reading_cards import five_of, misreading, name_of, value_of
from omahakit.learn.shapes import Answer, CardRow, Exercise, Point
from omahakit.table.view.holdings import pot_name
from omahakit.text import Text, amount_of, say


def pot_raise(hand: OpenHand, rng: Random) -> Exercise:
    """For a pot-limit hand whose player to act faces a bet, with chips to spare."""
    assert hand.options
    player, call, _, most = hand.options
    assert most is not None
    price, pot, own = hand.betting.price, hand.pot, hand.bets[player]
    slips = {
        price + pot: say("learn.raise.no_call"),
        most - price: say("learn.raise.by_not_to"),
        pot: say("learn.raise.only_pot"),
    }
    excesses = {
        most + own: say("learn.raise.own_chips", chips=own, call=call),
        most + call: say("learn.raise.call_twice"),
        most + price + own: say("learn.raise.bet_twice"),
    }
    why, middle, (small, big) = excesses | slips, pot - sum(hand.bets), hand.setup.blinds
    step = max(1, price // 2 // big) * (small if price == big else big)
    near = [most + n * step for n in (-1, 1, -2, 2, -3, 3)]
    amounts = choices_around(
        most, [n for n in (*rng.sample([*why], len(why)), *near) if n > price], rng
    )
    return Exercise(
        game=hand.game.name,
        prompt=say("learn.ask.pot_raise"),
        facts=[
            say("learn.raise.middle", chips=middle)
            if middle
            else say("learn.raise.blinds", small=small, big=big)
        ],
        rows=list(_seats(hand, player)),
        answers=[
            Answer(n == most, amount_of(n), why=[Point(why[n])] if n in why and n != most else [])
            for n in amounts
        ],
        explanation=[
            Point(say("learn.raise.first", pot=pot, call=call, after=pot + call)),
            Point(say("learn.raise.then", bet=price, by=most - price, total=most)),
        ],
    )


def _seats(hand: OpenHand, asked: int) -> Iterator[CardRow]:
    for player, bet in enumerate(hand.bets):
        name = say("learn.you") if player == asked else say("learn.player", number=player + 1)
        if player not in hand.live:
            note = say("learn.raise.folded", chips=bet)
        else:
            note = say("learn.raise.in_front", chips=bet) if bet else say("learn.raise.nothing")
        if bet or player == asked:
            yield CardRow("seat", name, note=note)


def all_in(game: Variant, holes: Sequence[Cards], board: Cards, stacks: Sequence[int]) -> OpenHand:
    hand = OpenHand(game, stacks, (1, 2), "no")
    hand.deal([card for cards in (*holes, board) for card in cards])
    while options := hand.options:
        hand.raise_to(options.max_raise_to) if options.max_raise_to else hand.call()
    return hand


def side_pots(hand: OpenHand, asked: int, rng: Random) -> Exercise:
    """For a hand from `all_in`."""
    stacks, real = hand.setup.stacks, hand.stacks[asked]
    holes, board = [*map(hand.hole, range(len(stacks)))], hand.dealing.boards[0]
    names = lettered(len(holes))
    rows = hand_rows(names, holes)
    for row, stack in zip(rows, stacks, strict=True):
        row.note = say("learn.pots.all_in", chips=stack)
    most = _most_to_win(hand, asked) + hand.betting.uncalled[asked]
    amounts = [pot.amount for pot in hand.pots]
    likely = {sum(stacks), most, most // 2, hand.winnings[asked], *amounts, 0} - {real}
    wrong = rng.sample(sorted(likely), min(len(likely), ANSWERS - 1))

    def why(amount: int) -> list[Point]:
        if amount > most:
            return [Point(say("learn.pots.too_much", name=names[asked], chips=most))]
        return misreading(hand.game, holes[asked], board) if amount > real else []

    return Exercise(
        game=hand.game.name,
        prompt=say("learn.ask.side_pots", name=names[asked]),
        rows=board_rows(board) + rows,
        answers=[Answer(n == real, amount_of(n), why=why(n)) for n in sorted([real, *wrong])],
        explanation=list(_payments(hand, names)),
        hands=[*map(join_cards, holes)],
        board=join_cards(board),
        winners=sorted({payout.player for payout in hand.payouts}),
    )


def _most_to_win(hand: Hand, player: int) -> int:
    return sum(pot.amount for pot in hand.pots if player in pot.players)


def _payments(hand: OpenHand, names: Sequence[Text]) -> Iterator[Point]:
    game, board, pots = hand.game, hand.dealing.boards[0], hand.pots
    for number, (amount, players) in enumerate(pots):
        yield Point(
            say(
                "learn.pots.pot",
                pot=pot_name(number, len(pots)),
                chips=amount,
                each=amount // len(players),
                names=[names[player] for player in players],
            )
        )
        for payout in hand.payouts:
            if payout.pot == number:
                hole, low = hand.hole(payout.player), payout.half == "low"
                made = name_of(value_of(game, hole, board, low), low)
                name = names[payout.player]
                text = say("learn.pots.paid", name=name, chips=payout.amount, hand=made)
                yield Point(text, five_of(game, hole, board, low))
    for name, chips in zip(names, hand.betting.uncalled, strict=True):
        if chips:
            yield Point(say("learn.pots.returned", name=name, chips=chips))
