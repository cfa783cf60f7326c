import pytest

from omahakit import equity
from tests.support.client import whose_turn


def test_equities_appear_for_all_once_the_hands_are_up(server, seated, browser):
    table_id, _, tabs = seated(server, ("Ann", "Ben", "Cy"), limit="no", run_it_twice=True)
    spectator = browser(server).visit(table_id)
    whose_turn(tabs).do("fold")
    whose_turn(tabs).do("raise", to=1000)
    assert [seat["equity"] for seat in spectator.catch_up()["seats"][:3]] == [None] * 3
    whose_turn(tabs).do("call")
    view = spectator.wait_for(lambda view: view["seats"][1]["equity"] is not None)
    folded, *live = view["seats"][:3]
    # The folded hand is not counted as dead, which would hint at it.
    exact = equity(["".join(seat["cards"]) for seat in live]).equities
    assert [seat["equity"] for seat in live] == pytest.approx(exact)
    assert folded["equity"] is None

    tabs[1].catch_up()
    tabs[1].do("run_it_twice", agree=False)
    view = spectator.wait_for(lambda view: view["hand"]["over"])
    assert [seat["equity"] for seat in view["seats"][:3]] == [None] * 3
