import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import LAPTOP, PHONE, SMALL_PHONE
from tests.support.server import Server
from tests.support.study import wait_for_odds

QUARTERED = "/study?game=plo8&hand=Ah2hKdKc&hand=As2sQdJc&board=3c4d8hKsTd"


@pytest.fixture(autouse=True)
def compiled(server):
    wait_for_odds(server)


def key(page, code, within=".deck"):
    return page.locator(f"{within} button:has([data-card='{code}'])")


def equities(page):
    return page.locator(".bar-equity")


def test_it_opens_with_a_spot_and_back_takes_a_dealt_card_away(visitor):
    page = visitor().page
    page.goto("/")
    page.get_by_role("link", name="Study a hand").click()
    expect(page.locator("#status")).to_have_text("Exact")
    expect(page.locator(".deck")).to_be_hidden()
    expect(page.locator("#outs")).to_contain_text("wrap")
    on_the_flop = equities(page).all_inner_texts()
    expect(key(page, "9c", "#next")).to_have_class("worse")
    page.locator(".bar").last.click()
    expect(key(page, "9c", "#next")).to_have_class("better")
    key(page, "9c", "#next").click()
    for _ in ("as tapped", "from the address"):
        expect(equities(page)).to_have_text(["0%", "100%"])
        expect(equities(page).first).to_be_in_viewport()
        expect(page.locator("#streets .chart-heading")).to_have_text("Turn")
        page.reload()
    page.go_back()
    expect(equities(page)).to_have_text(on_the_flop)


@pytest.mark.parametrize("size", [PHONE, SMALL_PHONE])
def test_equities_stay_in_sight_while_cards_are_picked(visitor, size):
    page = visitor(size).page
    page.goto("/study?game=omaha&hand=AA")
    page.get_by_role("button", name="Start again").click()
    for code in ["Ah", "Kc", "Qd", "Js", "8h", "6h", "Tc", "Td", "Kh", "9h", "4h", "2s"]:
        key(page, code).click()
        expect(equities(page).last).to_be_in_viewport(ratio=1)
        page.locator(".slot[aria-pressed=true]").click(trial=True)
    page.get_by_role("button", name="Dead, card 1").click()
    for code in ["Ks", "Kd"]:
        key(page, code).click()
    page.get_by_role("button", name="Board, card 5").click()
    key(page, "7h").click()
    expect(equities(page)).to_have_text(["0%", "100%"])
    assert page.url.endswith("hand=AhKcQdJs&hand=8h6hTcTd&board=Kh9h4h2s7h&dead=KsKd")


def test_typing_ranges(visitor):
    page = visitor(LAPTOP).page
    page.goto("/study?hand=AsAhKsKh&hand=")
    note = page.get_by_role("region", name="Hand 2").locator(".range-note")
    page.get_by_label("Type Hand 2").fill("QQ,J#")
    expect(note.locator("mark")).to_have_text("#")
    page.get_by_label("Type Hand 2").fill("QQds")
    expect(note.locator(".hint")).to_contain_text("$ds")
    page.get_by_label("Type Hand 2").fill("QQ$ds")
    expect(note).to_contain_text("864 hands")
    page.get_by_label("Type Hand 2").fill("QsQhJsJh,9s8s7h6h")
    expect(note).to_contain_text("2 hands")
    page.get_by_role("button", name="Add a hand").click()
    expect(page.locator("#status")).to_contain_text("standard error")
    expect(equities(page)).to_have_text([re.compile(r"\d%")] * 3)
    page.get_by_role("button", name="Remove Hand 2").click()
    expect(page).to_have_url(re.compile("hand=AsAhKsKh&hand=$"))


def test_the_price_of_a_draw(visitor):
    page = visitor(LAPTOP).page
    page.goto("/study")
    page.get_by_label("Pot before the bet").fill("100")
    page.get_by_label("Bet to call").fill("$50")
    expect(page.locator("#price")).to_contain_text("25.0%")
    page.get_by_role("button", name="Add a hand").click()
    expect(page.locator("#call")).to_contain_text("20.0%")
    expect(page.locator("#price")).to_be_hidden()
    page.go_back()
    page.get_by_label("Bet to call").fill("half")
    expect(page.locator("#call")).to_contain_text("not an amount")


def test_a_late_answer_is_dropped(visitor):
    page = visitor(LAPTOP).page
    held = []
    page.route("**/api/equity", lambda route: held.append(route))
    with page.expect_request("**/api/equity"):
        page.goto(QUARTERED)
    page.get_by_label("Game", exact=True).select_option("omaha")
    with page.expect_request("**/api/equity"):
        held[0].continue_()
    expect(equities(page)).to_have_text(["–", "–"])
    page.unroute("**/api/equity")
    expect(equities(page)).to_have_text(["100%", "0%"])


def test_it_waits_for_a_server_that_is_compiling(visitor):
    player = visitor()
    page = player.page
    busy = {"message": "The odds are being compiled."}
    page.route("**/api/equity", lambda route: route.fulfill(status=503, json=busy))
    page.goto(QUARTERED)
    expect(page.locator("#status")).to_contain_text("being compiled")
    page.unroute("**/api/equity")
    expect(equities(page)).to_have_text(["75.0%", "25.0%"])
    expect(page.locator(".bar").last).to_contain_text("quartered 100%")
    player.errors[:] = [error for error in player.errors if "503" not in error]
    page.get_by_role("link", name="Who wins?").click()
    expect(page.get_by_label("Game", exact=True)).to_have_value("omaha-hilo")


def test_a_full_table_fits_a_small_phone(visitor):
    page = visitor(SMALL_PHONE).page
    page.goto("/study?game=omaha-hilo&hand=As2s3hKh" + "&hand=" * 9 + "&board=4s5dTc")
    expect(equities(page)).to_have_text([re.compile(r"\d%")] * 10)
    expect(page.get_by_role("button", name="Add a hand")).to_be_disabled()
    assert page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]


def test_outs_and_the_nuts_heed_the_other_cards(visitor):
    page = visitor(LAPTOP).page
    page.goto("/study?hand=KhQh9c8d&hand=TsTdTc&board=Jh7h2c3h&dead=Ah")
    expect(page.locator("#nuts .lead")).to_contain_text(": the nuts")
    page.goto("/study?hand=KhQh9c9d&hand=AhTh&board=Jh7h2c")
    expect(page.locator("#outs")).to_contain_text("second-nut flush draw")
    expect(page.locator("#outs [data-card='8h']")).to_have_count(1)
    expect(page.locator("#outs [data-card='Th']")).to_have_count(0)


@pytest.mark.parametrize("hands", [2, 6])
def test_the_deck_covers_nothing_on_a_small_laptop(visitor, hands):
    page = visitor({"width": 1366, "height": 768}).page
    page.goto("/study?board=9h6h2c" + "&hand=" * hands)
    expect(page.locator(".card-row")).to_have_count(hands + 2)
    dead, deck = page.get_by_role("region", name="Dead"), page.locator(".deck")
    for part in (page.get_by_role("region", name="Board"), dead, deck):
        expect(part).to_be_in_viewport(ratio=0.99)
    box = dead.bounding_box()
    assert box["y"] + box["height"] <= deck.bounding_box()["y"]


def test_copy_link_on_plain_http_gives_the_servers_public_address(visitor, tmp_path):
    with Server(tmp_path, args=["--url", "http://den.test"]) as server:
        page = visitor(at=server).page
        page.route("**/api/{equity,streets,hand,rating,curves}", lambda route: None)
        page.goto(f"http://den.test:{server.port}/study?hand=AsAh&hand=&dead=2c")
        expect(page).to_have_url(re.compile("game=omaha"))
        assert not page.evaluate("isSecureContext")
        page.get_by_role("button", name="Copy link").click()
        expect(page.get_by_role("button", name="Copied")).to_be_visible()
        page.keyboard.press("Escape")
        page.get_by_label("Type Hand 2").press("ControlOrMeta+v")
        link = "http://den.test/study?game=omaha&hand=AsAh&hand=&dead=2c"
        expect(page.get_by_label("Type Hand 2")).to_have_value(link)
        page.close()
