"""Nothing on the felt covers anything else, as measured in the browser."""

from itertools import product
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.pages import LAPTOP, PHONE, SIDEWAYS_PHONE, SMALL_PHONE
from tests.browser.staging import ENLARGE_TEXT, hi_lo_wins, payout, showdown, staged

SCREENS = (PHONE, SMALL_PHONE, SIDEWAYS_PHONE, LAPTOP)
CROWD = Path(__file__).with_name("crowd.js").read_text("utf-8")


def overlaps_on(player, screens=SCREENS):
    found = []
    for size in screens:
        player.page.set_viewport_size(size)
        found += [(size["width"], overlap) for overlap in player.overlaps()]
    return found


def test_ten_seats_fit_a_phone(visitor):
    ann = visitor()
    ann.create_table({"boards": 2, "clock": 30}, bots=9)
    expect(ann.page.locator(".seat:not(.empty)")).to_have_count(10)
    expect(ann.check_or_call).to_be_enabled()
    assert ann.overlaps() == []
    for button in ann.page.locator(".lower button").all():
        box = button.bounding_box()
        assert box["height"] >= 44
        assert PHONE["height"] - 100 < box["y"] < PHONE["height"] - box["height"]


def test_the_most_crowded_tables_fit_every_screen(visitor):
    ann = visitor()
    ann.create_table()
    found = {}
    for size in SCREENS:
        ann.page.set_viewport_size(size)
        for seats, boards in [*product(range(2, 11), [1, 2]), (2, 3), (10, 3), (10, 4), (10, 8)]:
            hole = 6 if seats <= 7 else 5 if seats <= 9 else 4
            case = {"seats": seats, "hole": hole, "boards": boards, "showdown": boards > 1}
            ann.page.evaluate(CROWD, case)
            if overlaps := ann.overlaps():
                found[size["width"], *case.values()] = overlaps
    assert found == {}

    # The measure can fail.
    ann.page.evaluate("document.querySelector('.middle').style.top = '0'")
    assert ann.overlaps()


def test_ten_seats_with_large_text(visitor):
    ann = visitor()
    for kind, hole in (("online", 4), ("ledger", 0)):
        ann.create_table({"kind": kind})
        ann.page.evaluate(ENLARGE_TEXT, 1.6)
        for shown in (False, True):
            ann.page.evaluate(CROWD, {"seats": 10, "hole": hole, "boards": 1, "showdown": shown})
            assert overlaps_on(ann) == []


def test_every_winner_is_in_sight(visitor):
    ann = visitor()
    show = staged(ann)
    ann.create_table()
    idle = ann.view
    for wins, entries in [
        (hi_lo_wins(pots=2, winners=3)[:3], 3),
        (hi_lo_wins(pots=1, winners=3, boards=3), 6),
        (hi_lo_wins(pots=2, winners=10, boards=4), 10),
        (hi_lo_wins(pots=4, winners=4), 4),
    ]:
        show(showdown(idle, wins))
        expect(ann.results).to_have_count(entries)
        assert overlaps_on(ann) == []

    # Where shares are summed, each tap shows the next of them.
    expect(ann.results.last).to_have_text("Dev 25,010 2 shares")
    for label, amount in (("Side pot 1, low", "12,503"), ("Side pot 3, low", "12,507")):
        ann.results.last.click()
        expect(ann.page.locator(".pots")).to_have_text(f"Dev wins {amount}")
        expect(ann.page.locator(".caption")).to_contain_text(label)
        expect(ann.results.last).to_have_attribute("aria-pressed", "true")

    walk = wins[2] | {"pot": 0, "half": "all", "amount": 0, "label": "Pot"}
    show(showdown(idle, [walk | {"cards": [], "holding": ""}]))
    for line in (ann.results, ann.page.locator(".pots")):
        expect(line).to_have_text("Cleo wins, uncontested")


def test_three_runs_are_three_rows(visitor):
    ann = visitor()
    ann.create_table()
    ann.page.evaluate(CROWD, {"seats": 10, "hole": 4, "boards": 3, "showdown": True})
    first, second, third = (board.bounding_box() for board in ann.page.locator(".board").all())
    assert first["x"] == second["x"] == third["x"]
    assert first["y"] < second["y"] < third["y"]


def test_the_display_shows_all_of_a_long_payout(visitor):
    tv = visitor()
    show = staged(tv)
    tv.page.goto(tv.create_table({"kind": "ledger"}) + "/display")
    expect(tv.seat("Ann")).to_be_visible()
    idle = tv.view
    for pots, winners in ((4, 5), (9, 10)):
        wins = hi_lo_wins(pots, winners)
        # Every half is split, too.
        wins += [win | {"seat": (win["seat"] + 1) % winners} for win in wins]
        show(payout(idle, wins))
        expect(tv.page.locator(".payout tfoot b")).to_have_count(winners)
        assert overlaps_on(tv) == []
    tv.page.set_viewport_size(SMALL_PHONE)
    for small_print in (".join small", ".recent"):
        size = tv.page.locator(small_print).evaluate("text => getComputedStyle(text).fontSize")
        assert float(size.removesuffix("px")) >= 11
