"""Starting, joining and planning a club's games, through the pages."""

import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.clubs import as_member, link, look_again
from tests.browser.pages import LAPTOP
from tests.support.client import Browser, eventually
from tests.support.server import UNTHROTTLED, Server


def test_a_set_up_is_saved_started_filled_and_waited_for(visitor, circle):
    ann = as_member(visitor(), circle, "Ann")
    link(ann, "Online table").click()
    expect(ann.page.get_by_label("Your name")).to_have_value("Ann")
    ann.page.get_by_text("Table and buy-ins").click()
    ann.page.get_by_label("Seats").fill("2")
    ann.button("Save as a set-up").click()
    ann.dialog.get_by_label("Name of the set-up").fill("Heads-up")
    ann.button("Save").click()
    ann.button("Start").dblclick()
    expect(ann.page.locator(".seat.own")).to_contain_text("Ann")
    (game,) = circle.get()["running"]
    ann.menu("Pause")
    expect(ann.button("Resume")).to_be_visible()

    ben = as_member(visitor(), circle, "Ben")
    ben.button("Sit down").click()
    expect(ben.page.locator(".seat.own")).to_contain_text("Ben")
    cy = as_member(visitor(LAPTOP), circle, "Cy")
    cy.button("Join the waiting list").click()
    expect(cy.page.get_by_text("Waiting, in order: Cy")).to_be_visible()
    ben.menu("Leave the table", "Leave the table")
    eventually(lambda: circle.get()["running"][0]["held_for"])
    look_again(cy)
    expect(cy.page.get_by_text("A seat is kept for you")).to_be_visible()
    expect(cy.page).to_have_title("Your seat is ready · Fridays")
    link(cy, "Watch").click()
    cy.button("Take a seat").click()
    expect(cy.dialog.get_by_label("Your name")).to_have_count(0)
    cy.button("Sit down").click()
    expect(cy.page.locator(".seat.own")).to_contain_text("Cy")
    assert cy.page.url.endswith(game["url"])
    link(cy, "The club’s page").click()
    expect(cy.button("Back to your seat")).to_be_visible()
    circle.do("Ann", "remove_member", member=2)
    expect(ben.page.get_by_role("alert")).to_contain_text("no longer in its club")


def test_a_plan_is_in_each_readers_zone_and_names_the_ledgers_players(visitor, circle):
    circle.do("Ann", "save_setup", title="Kitchen", form={"kind": "ledger", "big": "20"})
    day = (datetime.now(UTC) + timedelta(days=3)).date()
    # Neither zone has summer time.
    ann = as_member(visitor(timezone_id="Asia/Tokyo", locale="en-GB"), circle, "Ann")
    ann.button("Plan a night").click()
    ann.dialog.get_by_label("Starts").fill(f"{day}T20:00")
    ann.dialog.get_by_label("Game").select_option(label="Kitchen")
    ann.button("Save").click()
    expect(ann.page.get_by_text("20:00 GMT+9")).to_be_visible()
    ben = as_member(visitor(timezone_id="Asia/Kolkata", locale="en-GB"), circle, "Ben")
    expect(ben.page.get_by_text("16:30 GMT+5:30")).to_be_visible()
    ben.button("I’m in").click()
    expect(ben.button("I’m in")).to_have_attribute("aria-pressed", "true")
    expect(ben.button("I’m in")).to_be_focused()
    with ben.page.expect_download() as download:
        link(ben, "Add to calendar").click()
    assert f"DTSTART:{day:%Y%m%d}T110000Z" in Path(download.value.path()).read_text("utf-8")

    look_again(ann)
    expect(ann.page.get_by_text("Coming (1): Ben")).to_be_visible()
    link(ann, "Start the game").click()
    expect(ann.page.get_by_label("Big blind", exact=True)).to_have_value("20")
    expect(ann.button("Ben")).to_be_disabled()
    ann.button("Cy").click()
    ann.button("Open the ledger").click()
    expect(ann.seat("Cy")).to_be_visible()
    assert circle.get()["running"][0]["seated"] == [1, 2, 3]


def test_a_clubs_tournament_takes_members_in_one_tap_and_can_be_ended(visitor, circle):
    ben = as_member(visitor(), circle, "Ben")
    link(ben, "Tournament over many tables").click()
    expect(ben.button("Save as a set-up")).to_have_count(0)
    ben.button("Create tournament").click()
    expect(link(ben, "Back to the club")).to_be_visible()
    ann = as_member(visitor(), circle, "Ann")
    ann.button("Register").click()
    ann.button("Move to another device").click()
    expect(link(ann, "Add a device")).to_have_attribute("href", f"/club/{circle.id}/you")
    ann.button("Close").click()
    link(ann, "Back to the club").click()
    expect(ann.page.get_by_text("Registered: Ben, Ann")).to_be_visible()
    ann.button("End").click()
    ann.button("End the game").click()
    expect(ann.page.get_by_text("Running now")).to_have_count(0)
    ben.button("Same again").click()
    (game,) = eventually(lambda: circle.get()["running"])
    expect(ben.page).to_have_url(re.compile(game["id"]))


def test_a_member_enters_a_desk_under_their_own_name_alone(visitor, circle):
    asked = {"name": "", "form": {"kind": "ledger"}, "club": circle.id, "players": ["Guest"]}
    url = circle["Ann"].http.post("/api/tournaments", json=asked).json()["url"]
    ben = as_member(visitor(), circle, "Ben")
    ben.page.goto(url)
    expect(ben.page.locator(".finder li")).to_have_text(["Ann", "Guest"])
    ben.button("Enter the tournament").click()
    ben.button("Enter").click()
    expect(ben.page.get_by_label("Your seat")).to_contain_text("Ben")
    expect(ben.button("That is not me")).to_have_count(0)


def test_same_again_outside_a_club_asks_a_stranger_for_a_name(visitor, server):
    with Browser(server) as banker:
        table_id = banker.create_table("Ann", {"kind": "ledger", "title": "Kitchen"})
        banker.visit(table_id).do("end_game")
    guest = visitor()
    guest.page.goto(f"/t/{table_id}/night")
    guest.button("Same again").click()
    guest.dialog.get_by_label("Your name").fill("Dee")
    guest.button("Play").click()
    expect(guest.page.locator(".seat.own")).to_contain_text("Dee")
    expect(guest.page.locator("#about")).to_contain_text("Kitchen")
    assert table_id not in guest.page.url


def test_a_servers_password_is_asked_for_a_club_a_game_and_a_solve(visitor, tmp_path):
    with Server(tmp_path, env={**UNTHROTTLED, "OMAHA_PASSWORD": "sesame"}) as locked:
        ann = visitor(at=locked)
        ann.page.goto("/clubs")
        typed = {"The club’s name": "Fridays", "Your name": "Ann", "password": "sesame"}
        for label, text in typed.items():
            ann.page.get_by_label(label).fill(text)
        ann.button("Found the club").click()
        expect(ann.page.get_by_text("Keep your recovery link")).to_be_visible()
        link(ann, "Play").click()
        expect(ann.page.locator("#clubs a")).to_have_text("FridaysAs Ann")
        ann.button("Play against bots").click()
        ann.dialog.get_by_label("password").fill("barley")
        ann.button("Play").click()
        expect(ann.dialog.locator(".error")).to_contain_text("not this server's password")
        ann.dialog.get_by_label("password").fill("sesame")
        ann.button("Play").click()
        expect(ann.page.locator(".seat.own")).to_contain_text("Ann")
        ann.page.goto("/solver?board=Ks8d3c2h&solving=yes")
        ann.dialog.get_by_label("password").fill("sesame")
        ann.button("Solve").click()
        ann.button("Cancel").click()
        expect(ann.page.locator("#spot")).to_be_visible()
        ann.page.goto("about:blank")
