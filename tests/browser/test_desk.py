"""A tournament with real chips: the host's desk, the players' phones and the TV."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.desks import (
    at_table,
    draw_seats,
    last,
    open_desk,
    record,
    report,
    seats,
    start,
    undo_last,
    unfold,
)
from tests.browser.pages import LAPTOP, SMALL_PHONE, TV
from tests.support.client import eventually

IPHONE = Path(__file__).with_name("iphone.js")
MARKUP = "<b>Zoë</b> & co"


def test_names_are_pasted_or_scanned_and_everyone_finds_their_seat(visitor):
    ann, vik, cy, tv = visitor(SMALL_PHONE), visitor(), visitor(), visitor(TV)
    url = open_desk(ann)
    tv.page.goto(f"{url}/display")
    expect(tv.page.get_by_role("img", name="QR code")).to_be_visible()
    names = ["Vik", MARKUP, *(f"Player {number}" for number in range(19))]
    ann.button("Add players").click()
    ann.dialog.get_by_label("Names").fill("\r\n".join([*names, "vik"]))
    ann.button("Enter them").click()
    expect(ann.dialog.get_by_role("alert")).to_contain_text("Vik would be entered twice")
    ann.dialog.get_by_label("Names").fill("\r\n".join(f"{n}. {x}" for n, x in enumerate(names, 1)))
    ann.button("Enter them").click()

    vik.page.goto(url)
    vik.button("This is me: Vik").click()
    expect(vik.page.get_by_label("Your seat")).to_be_in_viewport()
    cy.page.goto(url)
    cy.button("I am not on the list").click()
    cy.dialog.get_by_label("Your name").fill("Cy")
    cy.button("Enter").click()
    expect(cy.page.get_by_label("Your seat")).to_contain_text("You are entered")
    draw_seats(ann)

    drawn = seats(ann)
    assert sorted(drawn) == sorted([*names, "Cy"]) and len(set(drawn.values())) == 22
    for phone, name in ((vik, "Vik"), (cy, "Cy")):
        expect(phone.page.get_by_label("Your seat").locator("strong")).to_have_text(drawn[name])
        expect(phone.button(f"Out: {name}")).to_have_count(0)
    listed = tv.page.locator(".names li")
    expect(listed.first).to_contain_text("Table")
    assert sorted(listed.all_text_contents()) == sorted(n + seat for n, seat in drawn.items())
    assert ann.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_each_thing_is_recorded_by_one_tap_and_undone_by_another(visitor):
    ann = visitor()
    open_desk(ann, 5, rebuys=True, add_on="5000")
    start(ann)
    before = report(ann)
    ann.button("Rebuy: Player 1").dblclick(delay=60)
    expect(last(ann)).to_contain_text("Player 1 rebuys")
    record(ann, "Add-on", "Player 2", "takes the add-on")
    record(ann, "Out", "Player 3", "is out")
    ann.button("By whom?").click()
    ann.button("Player 4").click()
    expect(last(ann)).to_contain_text("Player 3 is knocked out by Player 4")
    ann.button("Late entry").click()
    ann.dialog.get_by_label("Names").fill("Late")
    ann.button("Enter them").click()
    expect(last(ann)).to_contain_text("Late enters")
    expect(last(ann)).to_contain_text(seats(ann)["Late"])
    expect(ann.page.locator(".facts")).to_contain_text("5 of 6")
    assert (report(ann)["pool"], report(ann)["chips"]) == (80, 75_000)

    unfold(ann, "Everything recorded")
    ann.button("Undo: Player 1 rebuys").click()
    expect(ann.page.locator(".deeds li")).to_have_count(3)
    for _ in range(3):
        undo_last(ann)
    after = report(ann)
    assert after == before | {"seq": after["seq"]}


def test_moves_and_the_final_table_reach_the_desk_the_phone_and_the_tv(visitor):
    ann, phone, tv = visitor(), visitor(), visitor(TV)
    url = open_desk(ann, 8, seats=4, open_until=0)
    start(ann)
    tv.page.goto(f"{url}/display")
    stayers = at_table(ann, 2)
    for name in at_table(ann, 1)[:2]:
        record(ann, "Out", name, "is out")
    calls, stage = ann.page.locator(".calls"), tv.page.locator(".stage")
    (drawn,) = set(stayers) - set(at_table(ann, 2))
    seat, mover = seats(ann)[drawn], at_table(ann, 2)[0]
    for shown in (calls, stage):
        expect(shown).to_contain_text(f"{drawn} from table 2 to {seat}")
    expect(stage.locator("li > *")).to_have_text([drawn, "from table 2 to", seat])

    phone.page.goto(url)
    phone.button(f"This is me: {mover}").click()
    ann.button("Someone else").click()
    ann.button(mover).click()
    for shown in (calls, stage):
        expect(shown.locator("li")).to_have_text([re.compile(f"{mover} from table 2 to {seat}")])
    card = phone.page.get_by_label("Your seat")
    expect(card).to_contain_text(f"{mover}, please move to{seat}")
    phone.button("I have moved").click()
    expect(card).not_to_contain_text("please move")
    ann.button("Done").click()
    expect(calls).to_be_empty()

    for name in at_table(ann, 2)[:2]:
        record(ann, "Out", name, "is out")
    for shown in (calls, stage):
        expect(shown.get_by_role("heading")).to_have_text("The final table")
        expect(shown.locator("li")).to_have_count(4)
    expect(card).to_contain_text(seats(ann)[mover])


def test_bounties_and_a_deal_add_up_to_what_was_paid_in(visitor):
    ann = visitor(LAPTOP)
    open_desk(ann, 5, entry="20", bounty="5", open_until=0, prizes="70 30")
    start(ann)
    for loser, hunters in ((5, [1]), (4, [1, 2]), (3, [2])):
        ann.button(f"Out: Player {loser}").click()
        if len(hunters) > 1:
            ann.dialog.get_by_label("Several players").check()
        for hunter in hunters:
            ann.button(f"Player {hunter}").click()
        if len(hunters) > 1:
            ann.button("Record the knockout").click()
        expect(last(ann)).to_contain_text(f"Player {loser} is knocked out by")
    ann.button("Count for a deal").click()
    ann.dialog.get_by_label("Player 1").fill("36000")
    ann.dialog.get_by_label("Player 2").fill("12000")
    expect(ann.dialog.get_by_role("status")).to_have_text("48,000 counted, of 50,000 issued.")
    ann.button("Save the counts").click()
    ann.button("Propose a deal").click()
    ann.button("Propose").click()
    expect(ann.page.get_by_role("table", name="Deal")).to_contain_text("Player 160")
    expect(ann.page.locator(".outcome")).to_contain_text("come to 48,000, but 50,000 chips were")
    tv = visitor(TV)
    tv.page.goto(f"{ann.page.url}/display")
    expect(tv.page.locator(".banner")).to_contain_text("come to 48,000")
    ann.button("All agree").click()
    won = ["73with 13 in bounties", "52with 12 in bounties"]
    expect(ann.page.locator(".winnings")).to_have_text(won)
    ann.page.get_by_role("link", name="Settle up").click()
    rows = ann.page.locator("#sheet tbody tr")
    expect(rows.nth(0).locator("td")).to_have_text(["1st", "25", "60+ 13", "+48"])
    expect(rows.nth(1).locator("td")).to_have_text(["2nd", "25", "40+ 12", "+27"])
    expect(ann.page.locator("#sheet tfoot td")).to_have_text(["", "125", "100+ 25", ""])


def test_the_host_is_told_when_more_have_entered_than_the_case_has_stacks_for(visitor):
    ann = visitor()
    open_desk(ann, 3, stack="800", chips=[{"value": 100, "count": 30, "each": 8}])
    expect(ann.page.get_by_role("list", name="Starting stack")).to_have_text("8 ×100")
    expect(ann.page.locator(".desk .error")).to_have_count(0)
    ann.button("Add players").click()
    ann.dialog.get_by_label("Names").fill("Late")
    ann.button("Enter them").click()
    expect(ann.page.locator(".desk .error")).to_contain_text("only 3 such stacks")


def test_the_tv_follows_a_schedule_fitted_to_the_case_and_rings_at_each_level(visitor):
    ann, tv = visitor(), visitor(TV)
    url = open_desk(ann, 12)
    ann.button("Fit to my chips").click()
    ann.dialog.get_by_label("Stack wanted").fill("7")
    ann.button("Fit the stack and blinds").click()
    expect(ann.dialog.locator(".chip-case .error")).to_contain_text("cannot give 12 players 7")
    ann.dialog.get_by_label("Stack wanted").fill("5k")
    ann.page.keyboard.press("Enter")
    expect(ann.dialog).to_contain_text("After level 8, colour up the chips worth 25 (green).")
    ann.button("Use this stack and schedule").click()
    tv.page.add_init_script(path=IPHONE)
    tv.page.goto(f"{url}/display")
    expect(tv.page.locator("aside")).to_contain_text("Everyone starts with 5,000")
    tv.button("Turn the sound on").click()
    expect(tv.button("Turn the sound on")).to_be_hidden()

    def rings_after(*buttons):
        before = tv.page.evaluate("phone.tones")
        for label in buttons:
            ann.button(label).click()
        return eventually(lambda: tv.page.evaluate("phone.tones") - before)

    draw_seats(ann)
    assert rings_after("Start the clock") == 6
    expect(tv.page.locator(".big-clock h2")).to_contain_text("25/50")
    # A fifth of the screen's height.
    assert tv.page.get_by_role("timer").bounding_box()["height"] > TV["height"] / 5
    unfold(ann, "More")
    ann.button("Settings").click()
    ann.dialog.get_by_label("Tournament name").fill("Club night")
    ann.button("Save settings").click()
    expect(tv.page.locator("h1")).to_have_text("Club night")
    ann.button("Change the level").click()
    ann.dialog.get_by_label("Go to the start of").select_option("8")
    assert rings_after("Change level") == 6
    expect(tv.page.locator(".banner")).to_contain_text("In the next break, colour up")
    assert rings_after("Change the level", "Change level") == 6
    expect(tv.page.locator(".banner")).to_have_text("Colour up the chips worth 25 (green) now.")
    ann.button("Pause").click()
    ann.button("Set the time left").click()
    ann.dialog.get_by_label("Minutes left").fill("20")
    ann.button("Set the clock").click()
    expect(tv.page.get_by_role("timer")).to_have_text("20:00")
    expect(tv.page.locator(".big-clock")).to_contain_text("Paused")
    assert tv.page.evaluate("phone.tones") == 18


def test_the_one_end_button_warns_that_the_chips_are_not_counted(visitor):
    ann = visitor()
    open_desk(ann, 3)
    start(ann)
    unfold(ann, "More")
    expect(ann.button("End the tournament")).to_have_count(1)
    ann.button("End the tournament").click()
    expect(ann.dialog).to_contain_text("not been counted, so the 3 still in share the prizes")
