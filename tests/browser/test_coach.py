import re

from playwright.sync_api import expect

from tests.browser.pages import LAPTOP


def test_the_coach_is_optional_remembered_and_leaves_when_a_person_sits(visitor):
    ann = visitor()
    url = ann.create_table(bots=2)
    strip = ann.page.get_by_role("region", name="Coach")
    expect(ann.button("Coach")).to_have_attribute("aria-pressed", "false")
    expect(strip).to_be_hidden()
    ann.button("Coach").click()
    ann.page.reload()
    expect(ann.check_or_call).to_be_visible()
    expect(strip).to_contain_text(re.compile(r"Equity\d+%v [12] random hand"))
    felt, dock = (ann.page.locator(part).bounding_box() for part in ("omaha-felt", ".dock"))
    box = strip.bounding_box()
    assert felt["y"] + felt["height"] <= box["y"] <= dock["y"] - box["height"]
    assert ann.overlaps() == []

    visitor(LAPTOP).join(url, "Bob")
    expect(strip).to_be_hidden()
    expect(ann.button("Coach")).to_be_hidden()
