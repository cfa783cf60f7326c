"""Bringing in results, a cash night and luck, as members use their pages."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.pages import LAPTOP
from tests.browser.test_accessibility import audit as audit
from tests.support.client import Browser
from tests.support.clubs import Circle
from tests.support.luck import shove


def shot(player, name):  # SHOT
    for size in ((1366, 768), (390, 844)):  # SHOT
        player.page.set_viewport_size({"width": size[0], "height": size[1]})  # SHOT
        player.page.screenshot(path=f"/tmp/clubin-{name}-{size[0]}.png", full_page=True)  # SHOT


@pytest.fixture
def circle(server):
    with ExitStack() as stack:
        yield Circle(lambda: stack.enter_context(Browser(server)))


def at(player, circle, name, path):
    cookie = {"name": "omaha_secret", "value": circle[name].secret, "url": player.url}
    player.page.context.add_cookies([cookie])
    player.page.goto(path)
    return player


def test_a_spreadsheet_is_checked_and_saved_once(visitor, circle, audit):
    ann = at(visitor(), circle, "Ann", f"/club/{circle.id}/import")
    page = ann.page
    text = (
        "Poker\nDate;Name;Net\n1/2/2026;Ann;12,50\n1/2/2026;Benny;-10\n1/2/2026;<i>Dee;-2,5\nx;y;z"
    )

    def choose_and_answer():
        file = {"name": "poker.csv", "mimeType": "text/csv", "buffer": text.encode("utf-16")}
        page.get_by_label("File", exact=True).set_input_files(file)
        page.get_by_label("1 February 2026").check()
        expect(page.get_by_text("Line 6: “x” is not a date")).to_be_visible()
        page.get_by_label("Leave out what cannot be read").check()
        page.get_by_label("€").check()
        expect(page.get_by_text("Say who Benny is.")).to_be_visible()
        shot(ann, "import")  # SHOT
        page.get_by_label("Benny, 1 night").select_option(label="Ben")

    choose_and_answer()
    expect(ann.button("Save 1 night")).to_be_enabled()
    audit.look(ann, ".import-nights")
    assert circle.nets() == {} and audit.findings == []
    ann.button("Save 1 night").click()
    expect(page.get_by_text("Saved 1 night.")).to_be_visible()
    assert circle.nets() == {"Ann": (1, 1250), "Ben": (1, -1000), "<i>Dee": (1, -250)}
    choose_and_answer()
    expect(page.get_by_text("The club has this night already.")).to_be_visible()
    expect(ann.button("Save 0 nights")).to_be_disabled()


def test_a_cash_night_that_does_not_add_up_is_settled_and_corrected(visitor, circle, audit):
    ben = at(visitor(), circle, "Ben", f"/club/{circle.id}/cash")
    page = ben.page

    def enter(amount, verb):
        ben.dialog.get_by_label("Amount").fill(amount)
        ben.button(verb).click()
        expect(ben.dialog).to_have_count(0)

    page.get_by_label("Title").fill("At Ben's")
    audit.look(ben, "#fields input")
    shot(ben, "list")  # SHOT
    ben.button("Start the night").click()
    for name in ("Ann", "Ben", "Someone new…"):
        ben.button("Add a player").click()
        ben.dialog.get_by_label("Player").select_option(label=name)
        if name.endswith("…"):
            ben.dialog.get_by_label("Name").fill("Dee")
        enter("20", "Buy in")
    page.reload()
    for name, amount in (("Ann", "45"), ("Dee", "17,50")):
        ben.button(f"Cash out: {name}").click()
        enter(amount, "Cash out")
    audit.look(ben, ".cash-rows")
    shot(ben, "cash")  # SHOT
    ben.button("End the night…").click()
    expect(ben.dialog).to_contain_text("$2.50 more was cashed out than bought in.")
    ben.dialog.get_by_label("The winners").check()
    expect(ben.dialog).to_contain_text("+$22.50")
    audit.look(ben, "dialog")
    shot(ben, "end")  # SHOT
    ben.button("End the night").click()
    expect(page.get_by_text("Ben pays Ann")).to_be_visible()
    assert circle.nets() == {"Ann": (1, 2250), "Ben": (1, -2000), "Dee": (1, -250)}

    ben.button("Reopen to correct").click()
    page.get_by_text("Every entry").click()
    ben.button("Correct: Dee cashed out $17.50").click()
    enter("15", "Save")
    ben.button("End the night…").click()
    ben.button("End the night").click()
    expect(ben.button("Reopen to correct")).to_be_visible()
    shot(ben, "ended")  # SHOT
    assert circle.nets() == {"Ann": (1, 2500), "Ben": (1, -2000), "Dee": (1, -500)}
    cy = at(visitor(LAPTOP), circle, "Cy", page.url)
    expect(cy.page.get_by_text("It adds up.")).to_be_visible()
    expect(cy.page.get_by_role("main").get_by_role("button")).to_have_count(0)
    assert audit.findings == []


def test_luck_leads_from_a_night_and_a_season_to_the_hand(visitor, circle, audit):
    game, tabs = circle.dealt(limit="no")
    shove(tabs)
    cy = at(visitor(), circle, "Cy", f"/t/{game}/night")
    cy.page.get_by_role("link", name="Who was lucky in all-ins").click()
    expect(cy.page.get_by_text("1 all-in: result")).to_have_count(2)
    circle.do("Ann", "save_season", title="Winter", first="2020-01-01")
    cy.page.goto(f"/club/{circle.id}/luck")
    cy.page.get_by_text("Ben", exact=True).click()
    audit.look(cy, ".luck-rows")
    shot(cy, "luck")  # SHOT
    cy.page.get_by_role("link", name="Hand 1").click()
    expect(cy.page).to_have_url(f"{cy.url}/t/{game}/hands/1")
    assert audit.findings == []
