import re

from playwright.sync_api import expect

from tests.browser.pages import LAPTOP, SMALL_PHONE, call_down
from tests.support.client import eventually
from tests.support.study import wait_for_odds


def test_the_coach_is_optional_remembered_and_leaves_when_a_person_sits(visitor):
    ann = visitor()
    url = ann.create_table(bots=2)
    strip = ann.page.get_by_role("region", name="Coach")
    expect(ann.button("Coach")).to_have_attribute("aria-pressed", "false")
    expect(strip).to_be_hidden()
    ann.button("Coach").click()
    ann.page.reload()
    expect(ann.check_or_call).to_be_visible()
    expect(strip).to_contain_text(re.compile(r"Equity\d+%v ([12] random|likely) hand"))
    assert ann.overlaps() == []
    box = strip.bounding_box()
    assert box["y"] + box["height"] <= ann.page.locator(".dock").bounding_box()["y"]

    board = {
        "holding": "Two pair, kings and queens · 8-7-3-2-A low",
        "draws": ["second-nut flush draw", "13-out wrap", "nut low draw"],
        "outs": 21,
        "nut_outs": 13,
        "playing": [],
        "playing_low": [],
    }
    advice = {"hole": "", "boards": [board] * 2, "opponents": 2, "equity": 0.5, "price": None}
    ann.page.route("**/coach", lambda route: route.fulfill(json=advice))
    ann.page.set_viewport_size(SMALL_PHONE)
    ann.button("Coach").dblclick()
    expect(strip).to_contain_text("nut low draw")
    eventually(lambda: ann.overlaps() == [])

    visitor(LAPTOP).join(url, "Bob")
    expect(strip).to_be_hidden()
    expect(ann.button("Coach")).to_be_hidden()


def test_the_coach_loads_only_when_on_marks_the_cards_and_reviews_the_hand(visitor, server):
    wait_for_odds(server)
    ann, fetched = visitor(), []
    ann.page.on("request", lambda request: fetched.append(request.url))
    ann.create_table({"bomb_ante": "10", "bomb_every": 1}, bots=1, bot_level="easy")
    expect(ann.check_or_call).to_be_visible()
    assert not [url for url in fetched if "/learn/" in url or "glossary" in url]
    ann.button("Coach").click()
    expect(ann.page.locator(".seat.own .plays-high")).to_have_count(2)
    expect(ann.button("Review")).to_be_disabled()
    ann.button("Details").click()
    expect(ann.dialog).to_contain_text("Against one random hand")
    ann.button("Close").click()
    ann.menu("Pause")
    call_down(ann)
    ann.button("Review").click()
    expect(ann.dialog).to_contain_text(re.compile("Hand 1.*You (checked|called)"))
