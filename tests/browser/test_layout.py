"""Nothing on the felt covers anything else, as measured in the browser."""

from itertools import product
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.pages import LAPTOP, PHONE, SIDEWAYS_PHONE, SMALL_PHONE

CROWD = Path(__file__).with_name("crowd.js").read_text("utf-8")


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
    for size in (PHONE, SMALL_PHONE, SIDEWAYS_PHONE, LAPTOP):
        ann.page.set_viewport_size(size)
        for seats, (boards, showdown) in product(range(2, 11), [(1, False), (2, True), (4, True)]):
            hole = 6 if seats <= 7 else 5 if seats <= 9 else 4
            case = {"seats": seats, "hole": hole, "boards": boards, "showdown": showdown}
            ann.page.evaluate(CROWD, case)
            if overlaps := ann.overlaps():
                found[size["width"], *case.values()] = overlaps
    assert found == {}

    # The measure can fail.
    ann.page.evaluate("document.querySelector('.middle').style.top = '0'")
    assert ann.overlaps()
