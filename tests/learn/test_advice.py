import pytest

from omahakit.bots.bot import spot_of
from omahakit.engine.open_hand import OpenHand
from omahakit.learn.coach.advice import advise


def on_the_flop(rival, stack=100):
    hand = OpenHand("omaha", [100, stack], (1, 2))
    hand.deal(f"{rival} AhKhQs2c 7h8h3d 4s 9c")
    hand.call()
    hand.check()
    hand.raise_to(4)
    return spot_of(hand, 1)


def test_advice_is_the_same_whatever_the_bot_holds():
    advice = advise(on_the_flop("2h3h4h5h"), True)
    assert advice == advise(on_the_flop("7s7d8s8d"), True)
    assert "nut flush draw" in advice.boards[0].draws and advice.boards[0].outs >= 9
    assert (advice.opponents, advice.call, advice.price) == (1, 4, pytest.approx(1 / 3))


def test_a_short_stack_is_priced_on_what_it_can_win():
    assert advise(on_the_flop("7s7d8s8d", stack=3), True).price == pytest.approx(1 / 6)


def test_there_is_no_price_out_of_turn():
    assert advise(on_the_flop("7s7d8s8d"), False).price is None
