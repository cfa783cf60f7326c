"""Bringing in results, a cash night and luck, as members use their pages."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.clubs import as_member, link
from tests.browser.pages import LAPTOP
from tests.browser.test_accessibility import audit as audit
from tests.support.client import Browser
from tests.support.clubs import Circle
from tests.support.luck import shove
from tests.support.study import wait_for_odds


@pytest.fixture
def circle(server):
    with ExitStack() as stack:
        yield Circle(lambda: stack.enter_context(Browser(server)))


def test_a_spreadsheet_is_checked_and_saved_once(visitor, circle, audit):
    ann = as_member(visitor(), circle, "Ann", "/nights")
    link(ann, "Bring in earlier results").click()
    page = ann.page
    text = (
        "Poker\nDate;Name;Net\n1/2/2026;Ann;12,50\n1/2/2026;Benny;-10\n1/2/2026;<i>Dee;-2,5\nx;y;z"
    )

    def choose_and_answer():
        file = {"name": "poker.csv", "mimeType": "text/csv", "buffer": text.encode("utf-16")}
        expect(page.get_by_label("File", exact=True)).to_be_visible()
        page.get_by_label("File", exact=True).set_input_files(file)
        page.get_by_label("1 Feb 2026").check()
        expect(page.get_by_text("Line 6: “x” is not a date")).to_be_visible()
        page.get_by_label("Leave out what cannot be read").check()
        page.get_by_label("€").check()
        expect(page.get_by_text("Say who Benny is.")).to_be_visible()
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
    ben = as_member(visitor(), circle, "Ben")
    link(ben, "Buy-ins and cash-outs only").click()
    page = ben.page

    def enter(amount, verb):
        ben.dialog.get_by_label("Amount").fill(amount)
        ben.button(verb).click()
        expect(ben.dialog).to_have_count(0)

    page.get_by_label("Title").fill("At Ben's")
    audit.look(ben, "form input")
    ben.button("Start the night").click()
    for name in ("Ann", "Ben", "Someone new…"):
        ben.button("Add a player").click()
        ben.dialog.get_by_label("Player").select_option(label=name)
        if name.endswith("…"):
            ben.dialog.get_by_label("Name").fill("Dee")
        enter("20", "Buy in")
    link(ben, "Home").click()
    expect(page.get_by_text("Cash nights under way")).to_be_visible()
    page.get_by_role("link", name="At Ben's").click()
    for name, amount in (("Ann", "45"), ("Dee", "17,50")):
        ben.button(f"Cash out: {name}").click()
        enter(amount, "Cash out")
    audit.look(ben, ".cash-rows")
    ben.button("End the night…").click()
    expect(ben.dialog).to_contain_text("$2.50 more was cashed out than bought in.")
    ben.dialog.get_by_label("The winners").check()
    expect(ben.dialog).to_contain_text("+$22.50")
    audit.look(ben, "dialog")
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
    assert circle.nets() == {"Ann": (1, 2500), "Ben": (1, -2000), "Dee": (1, -500)}
    cy = as_member(visitor(LAPTOP), circle, "Cy", f"/nights/{circle.get()['nights'][0]['id']}")
    link(cy, "Buy-ins and cash-outs").click()
    expect(cy.page.get_by_text("It adds up.")).to_be_visible()
    expect(cy.page.get_by_role("main").get_by_role("button")).to_have_count(0)
    assert audit.findings == []


def test_luck_leads_from_a_night_and_a_season_to_the_hand(server, visitor, circle, audit):
    wait_for_odds(server)
    game, tabs = circle.dealt(limit="no")
    shove(tabs)
    cy = as_member(visitor(), circle, "Cy")
    cy.page.goto(f"/t/{game}/night")
    cy.page.get_by_role("link", name="Who was lucky in all-ins").click()
    expect(cy.page.get_by_text("1 all-in: result")).to_have_count(2)
    circle.do("Ann", "save_season", title="Winter", first="2020-01-01")
    cy.page.goto(f"/club/{circle.id}/standings")
    link(cy, "Luck in all-ins").click()
    expect(cy.page.get_by_text("Cash games, in chips")).to_be_visible()
    cy.page.get_by_text("Ben", exact=True).click()
    audit.look(cy, ".luck-rows")
    cy.page.get_by_role("link", name="Hand 1").click()
    expect(cy.page).to_have_url(f"{cy.url}/t/{game}/hands/1")
    assert audit.findings == []
