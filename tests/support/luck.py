"""An all-in at a real table."""

from tests.support.client import whose_turn


def shove(tabs):
    """Both are all-in before the flop, and the game ends with the hand."""
    tabs[0].catch_up()
    tabs[0].do("end_game")
    whose_turn(tabs).do("raise", to=1000)
    whose_turn(tabs).do("call")
    tabs[0].wait_for(lambda view: view["table"]["ended"])
