"""Nothing on the felt covers anything else, as measured in the browser in the longest language."""

import os
from itertools import product
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.pages import LAPTOP, PHONE, SIDEWAYS_PHONE, SMALL_PHONE
from tests.browser.staging import (
    ENLARGE_TEXT,
    crowd_words,
    hi_lo_wins,
    payout,
    share_name,
    showdown,
    staged,
)

LANGUAGE = os.environ.get("LAYOUT_LANGUAGE", "de")
SCREENS = (PHONE, SMALL_PHONE, SIDEWAYS_PHONE, LAPTOP)
CROWD = Path(__file__).with_name("crowd.js").read_text("utf-8")
SPILLS = """() => [document.documentElement, ...document.querySelectorAll("button, .button, nav a")]
    .filter((each) => each.clientWidth && each.scrollWidth > each.clientWidth + 1)
    .filter((each) => getComputedStyle(each).textOverflow !== "ellipsis")
    .map((each) => each.innerText.slice(0, 40))
    .filter(Boolean)"""
PAGES = {
    "/": "h1",
    "/new": "#settings select",
    "/ledger": "#settings select",
    "/clubs": "#found",
    "/history": "#upload",
    "/learn": "h1",
    "/who-wins": ".deck",
    "/solver": "form select",
    "/rules/boise": ".rules",
}


def crowd(player, case):
    player.page.evaluate(CROWD, case | crowd_words(player.words))


def overlaps_on(player, screens=SCREENS):
    found = []
    for size in screens:
        player.page.set_viewport_size(size)
        found += [(size["width"], overlap) for overlap in player.overlaps()]
    return found


def test_ten_seats_fit_a_phone(visitor):
    ann = visitor(locale=LANGUAGE)
    ann.create_table({"boards": 2, "clock": 30}, bots=9)
    expect(ann.page.locator(".seat:not(.empty)")).to_have_count(10)
    expect(ann.check_or_call).to_be_enabled()
    assert ann.overlaps() == []
    for button in ann.page.locator(".lower button").all():
        box = button.bounding_box()
        assert box["height"] >= 44
        assert PHONE["height"] - 100 < box["y"] < PHONE["height"] - box["height"]


def test_the_most_crowded_tables_fit_every_screen(visitor):
    ann = visitor(locale=LANGUAGE)
    ann.create_table()
    found = {}
    for size in SCREENS:
        ann.page.set_viewport_size(size)
        for seats, boards in [*product(range(2, 11), [1, 2]), (2, 3), (10, 3), (10, 4), (10, 8)]:
            hole = 6 if seats <= 7 else 5 if seats <= 9 else 4
            case = {"seats": seats, "hole": hole, "boards": boards, "showdown": boards > 1}
            crowd(ann, case)
            if overlaps := ann.overlaps():
                found[size["width"], *case.values()] = overlaps
    assert found == {}

    # The measure can fail.
    ann.page.evaluate("document.querySelector('.middle').style.top = '0'")
    assert ann.overlaps()


def test_ten_seats_with_large_text(visitor):
    ann = visitor(locale=LANGUAGE)
    for kind, hole in (("online", 4), ("ledger", 0)):
        ann.create_table({"kind": kind})
        ann.page.evaluate(ENLARGE_TEXT, 1.6)
        for shown in (False, True):
            crowd(ann, {"seats": 10, "hole": hole, "boards": 1, "showdown": shown})
            assert overlaps_on(ann) == []


def test_every_winner_is_in_sight(visitor):
    ann = visitor(locale=LANGUAGE)
    show = staged(ann)
    ann.create_table()
    idle, words = ann.view, ann.words
    for wins, entries in [
        (hi_lo_wins(pots=2, winners=3, words=words)[:3], 3),
        (hi_lo_wins(pots=1, winners=3, boards=3, words=words), 6),
        (hi_lo_wins(pots=2, winners=10, boards=4, words=words), 10),
        (hi_lo_wins(pots=4, winners=4, words=words), 4),
    ]:
        show(showdown(idle, wins, words=words))
        expect(ann.results).to_have_count(entries)
        assert overlaps_on(ann) == []

    # Where shares are summed, each tap shows the next of them.
    number, shares = words.formats.number, ann.t("room.shares", count=2)
    expect(ann.results.last).to_have_text(f"Dev {number(25_010)} {shares}")
    for pot, amount in ((1, 12_503), (3, 12_507)):
        ann.results.last.click()
        wins_it = ann.t("felt.wins", name="Dev", amount=number(amount))
        expect(ann.page.locator(".pots")).to_have_text(wins_it)
        expect(ann.page.locator(".caption")).to_contain_text(words(share_name(pot, "low")))
        expect(ann.results.last).to_have_attribute("aria-pressed", "true")

    walk = wins[2] | {"pot": 0, "half": "all", "amount": 0, "label": "Pot"}
    show(showdown(idle, [walk | {"cards": [], "holding": ""}]))
    expect(ann.results).to_have_text(f"Cleo {ann.t('room.uncontested')}")
    expect(ann.page.locator(".pots")).to_have_text(ann.t("felt.walks", name="Cleo"))


def test_three_runs_are_three_rows(visitor):
    ann = visitor(locale=LANGUAGE)
    ann.create_table()
    crowd(ann, {"seats": 10, "hole": 4, "boards": 3, "showdown": True})
    first, second, third = (board.bounding_box() for board in ann.page.locator(".board").all())
    assert first["x"] == second["x"] == third["x"]
    assert first["y"] < second["y"] < third["y"]


def test_the_display_shows_all_of_a_long_payout(visitor):
    tv = visitor(locale=LANGUAGE)
    show = staged(tv)
    tv.page.goto(tv.create_table({"kind": "ledger"}) + "/display")
    expect(tv.seat("Ann")).to_be_visible()
    idle = tv.view
    for pots, winners in ((4, 5), (9, 10)):
        wins = hi_lo_wins(pots, winners, words=tv.words)
        # Every half is split, too.
        wins += [win | {"seat": (win["seat"] + 1) % winners} for win in wins]
        show(payout(idle, wins))
        expect(tv.page.locator(".payout tfoot b")).to_have_count(winners)
        assert overlaps_on(tv) == []
    tv.page.set_viewport_size(SMALL_PHONE)
    for small_print in (".join small", ".recent"):
        size = tv.page.locator(small_print).evaluate("text => getComputedStyle(text).fontSize")
        assert float(size.removesuffix("px")) >= 11
    for size in (SMALL_PHONE, SIDEWAYS_PHONE):
        tv.page.set_viewport_size(size)
        expect(tv.page.locator(".join small")).to_be_in_viewport(ratio=1)


def test_the_displays_clock_fits_a_small_phone_when_it_is_in_words(visitor):
    tv = visitor(SMALL_PHONE, locale=LANGUAGE)
    levels = [{"small": "25", "big": "50", "length": 10}]
    form = {"kind": "ledger", "tournament": {"schedule": "edited", "levels": levels}}
    tv.page.goto(tv.create_table(form) + "/display")
    expect(tv.page.get_by_role("timer")).to_have_text(tv.t("tourney.last_level"))
    for part in (".time-left", ".field", ".join small"):
        expect(tv.page.locator(part)).to_be_in_viewport(ratio=1)


def test_no_label_outgrows_a_small_phone(visitor):
    ann = visitor(SMALL_PHONE, locale=LANGUAGE)
    ann.create_table(bots=1)
    expect(ann.check_or_call).to_be_enabled()
    found = {"table": ann.page.evaluate(SPILLS)}
    ann.menu()
    found["menu"] = ann.page.evaluate(SPILLS)
    for path, ready in PAGES.items():
        ann.page.goto(path)
        expect(ann.page.locator(ready).first).to_be_visible()
        found[path] = ann.page.evaluate(SPILLS)
    assert {page: spills for page, spills in found.items() if spills} == {}

    # The measure can fail.
    ann.page.locator("a.button").first.evaluate("link => link.style.maxWidth = '8px'")
    assert ann.page.evaluate(SPILLS)
