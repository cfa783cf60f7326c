import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import LAPTOP, SMALL_PHONE
from tests.support.study import wait_for_odds


@pytest.fixture(autouse=True)
def compiled(server):
    wait_for_odds(server)


def row(page, name):
    return page.locator("#hit .hit-choice:visible", has_text=re.compile(f"^{name} [<>0-9]"))


def test_a_range_is_narrowed_street_by_street(visitor):
    page = visitor(SMALL_PHONE).page
    page.goto("/study?hand=KsKdQc8c&hand=15%25&board=Kh9h4c")
    typed = page.get_by_label("Type Hand 2")
    row(page, "Flush draw").click()
    expect(typed).to_have_value("15%:flop(flush-draw)")
    expect(row(page, "Flush draw")).to_contain_text("100%")
    page.get_by_role("button", name="Undo").click()
    expect(typed).to_have_value("15%")
    expect(row(page, "No draw")).to_be_visible()
    page.get_by_role("button", name="Open Flush draw", exact=True).click()
    for name in ("Nut flush draw", "Three of a kind"):
        page.get_by_role("checkbox", name=f"Tick {name}", exact=True).check()
    page.get_by_role("button", name="Keep the 2 ticked").click()
    expect(typed).to_have_value("15%:flop(flush-draw:nut-flush-draw,three-of-a-kind)")
    page.locator("#next button:has([data-card='2h'])").click()
    row(page, "Flush").click()
    expect(typed).to_have_value(re.compile(r"three-of-a-kind\):turn\(flush\)$"))
    expect(row(page, "Flush")).to_contain_text("100%")
    assert page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]


def test_a_call_on_the_river_and_on_two_boards(visitor):
    page = visitor(LAPTOP).page
    page.goto("/study?hand=KsKdQc8c&hand=AhQh3c3d,9s9d3c3d&board=Kh9h4c2s7h&pot=100&bet=50")
    expect(page.locator("#call .lead")).to_have_text("Call. It gains 50 on average.")
    expect(page.locator("#curves tr", has_text="Nuts now")).to_contain_text("50.0%")
    page.get_by_role("button", name="Two boards").click()
    page.get_by_label("Type Board 2").fill("Kc8d8s2d5c")
    for _ in ("as typed", "from the address"):
        expect(page.locator(".bar-equity")).to_have_text(["75.0%", "25.0%"])
        expect(page.locator("#call .lead")).to_have_text("Call. It gains 100 on average.")
        expect(page.locator(".bar").first).to_contain_text("second 100%")
        page.reload()
    page.go_back()
    expect(page.get_by_label("Type Board 2")).to_have_count(0)
