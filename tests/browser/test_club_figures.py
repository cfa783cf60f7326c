"""A club's standings, seasons and balances, through the pages."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.clubs import as_member, link, look_again, with_a_past
from tests.browser.pages import LAPTOP


def expect_rows(player, *rows):
    shown = player.page.locator(".night-sheet tbody tr")
    expect(shown).to_have_text(list(rows), use_inner_text=True)


def test_standings_by_season_currency_and_formula(visitor, circle):
    # West of Greenwich, where a date read as midnight UTC would be the day before.
    ann = visitor(LAPTOP, timezone_id="America/Los_Angeles", locale="en-GB")
    page = as_member(ann, with_a_past(circle), "Ann", "/standings").page
    expect_rows(ann, "1. Ben 2 +$20 1 +$10", "2. Cy 2 +$20 3 +$5", "3. Ann 2 −$5 2 −$15")
    page.get_by_label("Played for").select_option("chips")
    expect_rows(ann, "1. Ben 1 +300 1 +300", "2. Ann 1 −300 2 −300", "3. Cy 0 – 3 –")
    page.get_by_label("Season").select_option(label="All time")
    expect(page.locator(".chart-legend button")).to_have_text(
        ["Ann +$10.50", "Ben −$5.50", "Cy −$5"]
    )
    ann.button("Points").click()
    page.reload()
    expect_rows(ann, "1. Cy 3 +$20 3 −$5", "2. Ann 3 +$25.50 2 +$10.50", "3. Ben 3 +$20 1 −$5.50")
    with page.expect_download() as download:
        link(ann, "Standings as CSV").click()
    assert "10.50" in Path(download.value.path()).read_text("utf-8")
    page.get_by_role("slider").press("Home")
    expect(page.locator(".chart-heading")).to_have_text("After 7 Nov 2025")
    link(ann, "See that night").click()
    expect_rows(ann, "Ann +$25.50", "Cy −$10", "Ben −$15.50")

    link(ann, "Settings").click()
    page.locator("li", has_text="Winter").get_by_role("button").click()
    ann.dialog.get_by_label("Tournament points").select_option("places")
    ann.dialog.get_by_label("Points, from first").fill("1,000 500")
    ann.button("Save").click()
    expect(ann.dialog.locator(".error")).to_contain_text("whole numbers with spaces")
    ann.dialog.get_by_label("Points, from first").fill("10, 6")
    ann.button("Save").click()
    expect(ann.dialog).to_have_count(0)
    link(ann, "Standings").click()
    expect(page.get_by_text("From first place down: 10")).to_be_visible()
    link(ann, "Cy").click()
    expect(page.locator("a.entry").first).to_contain_text("1st of 3 · 10 points+$20")


def test_a_payment_that_both_mark_counts_once_and_can_be_taken_back(visitor, circle):
    with_a_past(circle)
    ann, ben = (as_member(visitor(), circle, name, "/balances") for name in ("Ann", "Ben"))
    for player in (ann, ben):
        player.page.locator("li", has_text="Ben pays Ann $5.50").get_by_role("button").dblclick()
    ben.dialog.get_by_label("Amount").fill("2,50")
    ben.button("Mark as paid").click()
    expect(ben.page.locator(".transfers li")).to_have_text(
        ["Ben pays Ann $3 Mark paid", "Cy pays Ann $5", "Ann pays Ben 300 Mark paid"]
    )
    look_again(ann)
    expect(ann.page.get_by_text("Ben paid Ann $2.50")).to_be_visible()
    ann.button("Mark as paid").click()
    expect(ann.dialog.locator(".error")).to_contain_text("has changed since you saw it")
    assert "409" in ann.errors.pop()
    assert circle.balances()["$"] == {"Ann": 800, "Ben": -300, "Cy": -500}

    ben.button("Take back").click()
    ben.button("Take it back").click()
    expect(ben.page.get_by_text("Taken back: Ben paid Ann $2.50")).to_be_visible()
    assert circle.balances()["$"] == {"Ann": 1050, "Ben": -550, "Cy": -500}


def test_a_past_night_is_settled_struck_and_played_again(visitor, circle):
    game, _ = circle.ledger(300)
    ann = as_member(visitor(), circle, "Ann")
    ann.page.locator("a.entry", has_text="You +300").click()
    expect(link(ann, "Sheet")).to_have_attribute("href", f"/t/{game}/night")
    ann.button("Everyone paid up").click()
    ann.button("Mark as paid up").click()
    expect(ann.dialog).to_have_count(0)
    assert circle.balances() == {"chips": {}}
    ann.button("Not paid up after all").click()
    expect(ann.button("Everyone paid up")).to_be_visible()
    assert circle.balances() == {"chips": {"Ann": 300, "Ben": -300}}
    ann.button("Strike this night").click()
    ann.button("Strike it").click()
    expect(ann.button("Put it back")).to_be_visible()
    assert circle.nets() == {}
    ann.button("Same again").click()
    expect(ann.page.locator(".seat.own")).to_contain_text("Ann")
    assert ann.page.url.endswith(circle.get()["running"][0]["url"])


def test_long_standings_show_their_top_and_the_readers_own_row(visitor, circle):
    results = [{"name": f"Guest {net}", "net": net} for net in range(1, 25)]
    night = {"date": "2026-01-09", "results": [*results, {"name": "Ben", "net": -300}]}
    circle.do("Ann", "record_nights", nights=[night])
    ben = as_member(visitor(), circle, "Ben", "/standings")
    rows = ben.page.locator("tbody th:visible")
    expect(rows).to_have_count(21)
    expect(rows.last).to_have_text("25. Ben")
    ben.button("Show all 25").click()
    ben.button("Nights").click()
    expect(rows).to_have_count(25)
