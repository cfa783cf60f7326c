"""Getting in, talking, and the host's controls."""

import re

from playwright.sync_api import expect

from tests.browser.pages import LAPTOP

MARKUP = '<img src=x onerror="f()">&amp;'


def test_markup_appears_as_typed(visitor):
    ann, bob = visitor(), visitor(LAPTOP)
    bob.join(ann.create_table({"title": MARKUP}), MARKUP)
    expect(ann.seat(MARKUP)).to_be_visible()
    expect(ann.page.locator("#about small")).to_contain_text(MARKUP)
    bob.page.get_by_label("Message").fill(f"<b>fold</b> {MARKUP}")
    bob.button("Send").click()
    expect(ann.page.locator("#toggle-panel .badge")).to_have_text("1")
    ann.page.locator("#toggle-panel").click()
    expect(ann.page.locator("[data-page=chat] li")).to_have_text(f"{MARKUP} <b>fold</b> {MARKUP}")
    ann.button("Sheet").click()
    expect(ann.page.get_by_role("rowheader", name=MARKUP)).to_be_visible()
    expect(ann.page.locator("img[src=x]")).to_have_count(0)
    bob.page.goto("/")
    expect(bob.page.locator("#tables b")).to_have_text(MARKUP)


def test_the_form_knows_boise_and_points_at_a_mistake(visitor):
    ann = visitor()
    page = ann.page
    page.goto("/new")
    page.get_by_label("Your name").fill("Ann")
    expect(page.get_by_label("If nobody qualifies")).to_be_hidden()
    page.locator("[name=games]").select_option("boise")
    expect(page.get_by_label("If nobody qualifies")).to_be_visible()
    expect(page.get_by_label("Forced bets")).to_have_value("antes")
    page.locator("[name=games]").select_option("omaha6")
    expect(page.get_by_label("Forced bets")).to_have_value("blinds")

    page.get_by_text("Table and buy-ins").click()
    page.get_by_label("Seats").fill("9")
    page.get_by_text("Table and buy-ins").click()
    ann.button("Create table").click()
    expect(page.get_by_label("Seats")).to_be_focused()
    expect(page.get_by_role("alert")).to_contain_text("7")
    expect(page.get_by_label("Your name")).to_have_value("Ann")
    page.get_by_label("Seats").fill("6")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_the_host_runs_the_table(visitor):
    ann, bob = visitor(LAPTOP), visitor()
    url = ann.create_table({"approve_seats": True})
    ann.menu("Pause")
    bob.ask_for_seat(url, "Bob", "500")
    expect(bob.button("Withdraw request")).to_be_visible()
    ann.button("Approve").click()
    expect(bob.page.locator(".seat.own .chips")).to_have_text("500")

    ann.menu("Players", "Bob", "Correct stack")
    ann.dialog.get_by_label("New stack").fill("lots")
    ann.button("Correct stack").click()
    expect(ann.dialog.get_by_role("alert")).to_contain_text("lots")
    ann.dialog.get_by_label("New stack").fill("750")
    expect(ann.dialog.get_by_role("alert")).to_have_count(0)
    ann.button("Correct stack").click()
    expect(bob.page.locator(".seat.own .chips")).to_have_text("750")
    expect(bob.log).to_contain_text("750")

    ann.menu("Table settings")
    ann.dialog.locator("[name=big]").fill("20")
    ann.button("Save settings").click()
    expect(bob.page.locator("#about small")).to_contain_text("5/20")

    ann.menu("Players", "Bob", "Make host", "Make host")
    expect(bob.toast).to_contain_text("host")
    expect(bob.button("Resume")).to_be_visible()
    expect(ann.button("Resume")).to_be_hidden()
    bob.menu("Players", "Ann", "Remove player", "Remove player")
    expect(bob.seat("Ann")).to_have_count(0)
    expect(ann.notices).to_have_text("The host removed you from the table.")
    bob.menu("Players", "Ann · left", "Move to another device")
    expect(bob.dialog.get_by_label("Link", exact=True)).to_have_value(re.compile("#move="))
    bob.button("Close").click()
    bob.menu("End the game", "End the game")
    bob.page.locator(".dock").get_by_role("link", name="Settle up").click()
    expect(bob.page.get_by_role("row", name="Bob")).to_contain_text("750")


def test_a_link_moves_a_seat_to_another_browser(pair, visitor):
    _, bob = pair()
    expect(bob.own_cards).to_have_count(4)
    held = bob.holds()
    bob.menu("Move to another device")
    link = bob.dialog.get_by_label("Link", exact=True).input_value()
    # As on plain HTTP.
    bob.page.evaluate("delete Navigator.prototype.clipboard")
    bob.button("Copy link").click()
    expect(bob.button("Copied")).to_be_visible()

    phone = visitor()
    phone.page.goto(link)
    expect(phone.own_cards).to_have_count(4)
    assert phone.holds() == held
    assert "#" not in phone.page.url
    expect(bob.own_cards).to_have_count(0)
    expect(bob.dialog).to_have_count(0)
    bob.menu()
    expect(bob.dialog.get_by_role("link", name="Settle up")).to_have_attribute("target", "_blank")
