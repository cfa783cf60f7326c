"""Tournaments: the form, one online through a restart, and one on the ledger."""

import re

from playwright.sync_api import expect

from tests.browser.pages import LAPTOP, TV, to_act
from tests.support.client import eventually
from tests.support.server import UNTHROTTLED, Server

LEVELS = [
    {"small": "25", "big": "50", "length": 10},
    {"small": "100", "big": "200", "length": 20},
    {"small": "200", "big": "400", "length": 20},
]
SHORT = {"stack": "1000", "entry": "10", "currency": "$", "schedule": "edited", "levels": LEVELS}


def strip(player):
    return player.page.locator(".strip")


def seconds_left(player):
    minutes, seconds = player.page.get_by_role("timer").inner_text().split(":")
    return 60 * int(minutes) + int(seconds)


def cells(player, table):
    rows = player.page.locator(".outcome, dialog").get_by_role("table", name=table)
    expect(rows).to_be_visible()
    return [row.split() for row in rows.locator("tbody tr").all_inner_texts()]


def test_the_form_edits_a_schedule_and_points_at_a_mistake(visitor):
    ann = visitor()
    page = ann.page
    page.goto("/new")
    page.get_by_label("Your name").fill("Ann")
    page.locator("[name=bots]").select_option("1")
    page.get_by_label("How well they play").select_option("easy")
    page.locator("[name=big]").fill("nonsense")
    page.get_by_role("radio", name="Tournament").check()
    expect(page.locator("[name=big]")).to_be_hidden()

    page.get_by_text("Levels, antes and breaks").click()
    ann.button("Edit the schedule").click()
    page.get_by_label("Level 1, small blind").fill("15")
    page.get_by_label("Level 1, big blind").fill("30")
    ann.button("Level 1, add or remove").click()
    ann.button("Add break").click()
    page.get_by_label("Break after level 1, minutes").fill("7")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    page.get_by_label("Starting stack").fill("heaps")
    ann.button("Create table").click()
    expect(page.get_by_label("Starting stack")).to_be_focused()
    page.get_by_label("Starting stack").fill("3000")
    ann.button("Create table").click()

    expect(strip(ann)).to_contain_text("15/30")
    expect(page.locator(".seat.own .chips")).to_have_text("3,000")
    ann.menu("Add a bot", "Strong")
    expect(page.locator(".seat .chips", has_text="3,000")).to_have_count(3)
    strip(ann).click()
    assert cells(ann, "Schedule")[1] == ["Break", "7", "minutes"]


def shove(*players):
    """Make the largest raise, or call, if it is anyone's turn."""
    for player in players:
        prompt = player.view["you"]["prompt"] or {}
        if prompt.get("type") != "act":
            continue
        eventually(player.check_or_call.is_enabled)
        if player.page.locator(".upper [data-to]").count():
            player.page.locator(".upper [data-to]").last.click()
        player.press(player.raise_button if prompt["min_raise_to"] else player.check_or_call)
    return players[0].view["tournament"]["finished"]


def test_a_short_tournament_outlives_a_restart(visitor, tmp_path):
    with Server(tmp_path, env=UNTHROTTLED) as server:
        ann, bob, tv = (visitor(at=server), visitor(LAPTOP, server), visitor(TV, server))
        url = ann.create_table({"tournament": SHORT})
        bob.join(url, "Bob")
        tv.page.goto(f"{url}/display")
        expect(bob.button("Start tournament")).to_have_count(0)
        ann.press(ann.button("Start tournament"))
        expect(bob.own_cards).to_have_count(4)
        ann.menu("Change the level", "Change level")
        expect(tv.page.locator(".level")).to_contain_text(re.compile("100/200.*Next.*200/400"))
        expect(tv.page.locator(".field")).to_contain_text(re.compile(r"2 of 2.*1,000.*\$20"))
        eventually(lambda: seconds_left(bob) <= 20 * 60 - 2)

        before, held = seconds_left(bob), bob.holds()
        server.stop()
        expect(bob.page.locator(".room.offline")).to_be_visible()
        server.start()
        for player in (ann, bob, tv):
            player.page.reload()
            expect(player.page.locator(".strip, .level")).to_contain_text("Level 2")
            assert before - 30 <= seconds_left(player) <= before + 2
        assert bob.holds() == held

        actor, other = to_act(ann, bob)
        other.menu("Sit out")
        expect(other.notices).to_contain_text("You sit out")
        expect(other.page.locator(".upper")).to_contain_text("blinds are still being taken")
        other.press(other.button("I’m back"))
        actor.press(actor.button("Fold"))
        while not shove(ann, bob):
            pass
        names = [row["name"] for row in ann.view["tournament"]["standings"]]
        for player in (ann, bob, tv):
            assert cells(player, "Result") == [["1st", names[0], "$20"], ["2nd", names[1]]]
        ann.page.locator(".dock").get_by_role("link", name="Settle up").click()
        expect(ann.page.get_by_role("list", name="Payments")).to_have_text(
            f"{names[1]} pays {names[0]} $10"
        )


def test_a_player_who_may_rebuy_is_alerted(visitor):
    ann, bob = visitor(), visitor(LAPTOP)
    terms = SHORT | {"stack": "100", "rebuys": True, "open_until": 1}
    bob.join(ann.create_table({"tournament": terms}), "Bob")
    ann.press(ann.button("Start tournament"))
    while not (broke := [p for p in (ann, bob) if p.button("Rebuy").count()]):
        shove(ann, bob)
    (loser,) = broke
    expect(loser.page).to_have_title(re.compile("^● Rebuy"))
    expect(loser.page.locator(".toast")).to_contain_text("Rebuy now")
    for player in (ann, bob):
        expect(player.notices).to_contain_text(re.compile(r"[Rr]ebuy.*: 0:[12]\d"))
    loser.button("Rebuy").click()
    loser.dialog.get_by_role("button", name="Rebuy").click()
    expect(loser.page).not_to_have_title(re.compile("Rebuy"))


def test_a_ledger_tournament_with_a_rebuy_and_a_deal(visitor):
    ann = visitor()
    terms = SHORT | {"stack": "100", "rebuys": True, "open_until": 1, "prizes": "70 30"}
    ann.create_table({"kind": "ledger", "tournament": terms}, players=["Bob"])
    for label in ("Start tournament", "Start hand"):
        ann.press(ann.button(label))
    ann.press(ann.raise_button)
    ann.press(ann.check_or_call)
    for label in ("Ann", "Pay"):
        ann.press(ann.button(label))

    ann.button("Rebuy for Bob").click()
    expect(ann.dialog).to_contain_text("100 chips for $10")
    ann.button("Rebuy").click()
    expect(ann.seat("Bob").locator(".chips")).to_have_text("100")

    ann.menu("Change the level", "Change level")
    expect(strip(ann)).to_contain_text("Level 2")
    ann.menu("Propose a deal", "Propose")
    # Each has second prize, $9, and two thirds of the other $12 go with two thirds of the chips.
    assert [row[-2:] for row in cells(ann, "Deal")] == [["Ann", "$17"], ["Bob", "$13"]]
    ann.press(ann.button("Agree"))
    assert cells(ann, "Result") == [["1st", "Ann", "$17"], ["2nd", "Bob", "$13"]]
    ann.page.locator(".dock").get_by_role("link", name="Settle up").click()
    expect(ann.page.get_by_role("list", name="Payments")).to_have_text("Bob pays Ann $7")
    expect(ann.page.get_by_role("row", name="Bob")).to_have_text("Bob2nd$20$13−$7")


def test_late_entry_the_add_on_a_pause_and_a_deal_by_chips(visitor):
    ann, cy = visitor(), visitor()
    terms = SHORT | {"add_on": "500", "open_until": 1, "prizes": "50 30 20"}
    url = ann.create_table({"kind": "ledger", "tournament": terms}, players=["Bob"])
    ann.press(ann.button("Start tournament"))
    cy.page.goto(url)
    cy.dialog.get_by_role("button", name=re.compile("new seat", re.I)).click()
    cy.dialog.get_by_label("Your name").fill("Cy")
    cy.press(cy.button("Sit down"))
    cy.menu(re.compile("add.on", re.I))
    cy.press(cy.dialog.get_by_role("button", name=re.compile("add.on", re.I)))
    expect(ann.seat("Cy").locator(".chips")).to_have_text("1,500")

    ann.menu("Table settings")
    for name in ("games", "limit", "tournament.entry", "tournament.by"):
        expect(ann.dialog.locator(f"[name='{name}']")).to_be_disabled()
    expect(ann.dialog.locator("[name='tournament.open_until']")).to_be_enabled()
    ann.dialog.get_by_text("Levels, antes and breaks").click()
    ann.dialog.get_by_label("Level 3, length").fill("25")
    ann.press(ann.button("Save settings"))
    night = ann.page.context.new_page()
    night.goto(f"{url}/night")
    expect(night.get_by_role("row", name="Cy")).to_have_text("CyIn1,500$20")
    night.close()

    ann.menu("Pause")
    expect(cy.button("Start hand")).to_have_count(0)
    ann.menu("Resume")
    ann.menu("Change the level", "Change level")
    expect(strip(cy)).to_contain_text("Level 2")
    cy.menu("Propose a deal")
    cy.dialog.get_by_label("Share the prizes by").select_option("chips")
    cy.press(cy.button("Propose"))
    for label in ("Agree", "Agree for Cy"):
        ann.press(ann.button(label))
    assert [row[-1] for row in cells(cy, "Result")] == ["$14.86", "$12.57", "$12.57"]
