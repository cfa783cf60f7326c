import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.pages import LAPTOP, SMALL_PHONE
from tests.browser.test_accessibility import audit as audit
from tests.history.samples import DEAL, phh
from tests.support.client import Browser
from tests.support.server import Server
from tests.support.solver import NUTS, POLAR, SOLVE_SECONDS, answer
from tests.support.uploads import post_files

SLOWLY = {"timeout": 1000 * SOLVE_SECONDS}


@pytest.fixture(scope="module", autouse=True)
def compiled(server):
    with Browser(server) as browser:
        answer(browser.http, "hands", POLAR)


def solved(player, spot):
    player.page.goto(f"/solver?{urlencode(spot)}")
    player.button("Solve").click()
    expect(player.page.locator("#actions button").first).to_be_visible(**SLOWLY)
    return player.page


def test_a_turn_is_set_solved_and_walked(visitor, audit):
    ann = visitor(SMALL_PHONE)
    page = ann.page
    page.goto("/study?hand=AAKK,QJT9&hand=9s9dTsTd&board=Kh9h4c2s&pot=10")
    page.get_by_role("link", name="Solve this spot").click()
    expect(page.get_by_label("First to act: range")).to_have_value("AAKK,QJT9")
    page.get_by_label("Second to act: range").fill("99TT,8765")
    page.get_by_label("Bets, % of pot").fill("half")
    expect(page.get_by_label("Bets, % of pot")).to_have_attribute("aria-invalid", "true")
    page.get_by_label("Bets, % of pot").fill("50")
    expect(page.locator("#needs")).to_contain_text("MB of memory", **SLOWLY)
    page.get_by_text("Accuracy, and sizes").click()
    audit.look(ann, "#needs")
    ann.button("Solve").click()
    expect(page.locator("#accuracy")).to_contain_text("Exploitable for 0.", **SLOWLY)
    expect(page.locator("#listed")).to_contain_text("no such hand")
    page.locator("#actions").get_by_role("button", name="Bet 5").click()
    expect(page.locator(".hand[open] tbody th")).to_have_text(["Fold", "Call 5", "Raise to 10"])
    page.get_by_role("button", name=re.compile("^Three of a kind")).click()
    page.get_by_role("button", name="List the hands of Middle set").click()
    expect(page.locator("#listed")).to_contain_text("18 hands")
    audit.look(ann, ".hand")
    page.locator("#actions").get_by_role("button", name="Call 5").click()
    expect(ann.button("king of hearts")).to_be_disabled()
    audit.look(ann, "#next-cards")
    ann.button("3 of hearts").click()
    for _ in ("as walked", "from the address"):
        expect(page.locator("#turn")).to_have_text("The first player actsPot 20, with 5 behind")
        expect(page.locator("#point-board .card")).to_have_count(5)
        page.reload()
    page.go_back()
    expect(page.locator("#turn")).to_contain_text("Choose the river")
    ann.button("Start").click()
    expect(page.locator("#turn")).to_contain_text("Pot 10, with 10 behind")
    assert audit.findings == []


def test_a_long_solve_is_cancelled_or_stopped(visitor, audit):
    ann = visitor(LAPTOP)
    ann.page.goto("/solver?board=Ks8d3c2h&stack=900&target=0.0001")
    ann.button("Solve").click()
    ann.button("Cancel").click()
    ann.button("Solve").click()
    expect(ann.button("Stop and use this")).to_be_enabled(**SLOWLY)
    audit.look(ann, "#progress")
    ann.page.reload()
    expect(ann.button("Stop and use this")).to_be_enabled(**SLOWLY)
    ann.button("Stop and use this").click()
    expect(ann.page.locator("#accuracy")).to_contain_text("short of the target", **SLOWLY)
    expect(ann.page.locator(".hand")).to_have_count(25, **SLOWLY)
    assert audit.findings == []


def test_a_line_that_the_tree_lacks_is_said(visitor):
    page = solved(visitor(), POLAR | {"at": "37"})
    expect(page.locator("#trouble")).to_contain_text("not in this tree")


def test_playing_keeps_a_score(visitor, audit):
    ann = visitor(SMALL_PHONE)
    # The first player checks the nuts, so a bet into it loses all that is bet.
    page = solved(ann, POLAR | {"first": NUTS, "river.first.bets": "none"})
    ann.button("Play against it").click()
    page.get_by_label("Your seat").select_option("Second to act")
    moves = page.locator("#moves")
    expect(page.locator("#own-hand")).to_contain_text("You, second")
    expect(page.locator("#their-hand [data-card='??']")).to_have_count(4)
    moves.get_by_role("button", name="Bet 100").dblclick()
    expect(page.locator("#review h2")).to_have_text("Bet 100 is a costly mistake. It loses 100.00.")
    expect(page.locator("#play-table")).to_contain_text("The solution wins the pot.")
    expect(page.locator("#their-hand [data-card='Ah']")).to_be_visible()
    expect(ann.button("Next hand")).to_be_enabled()
    audit.look(ann, "#review h2")
    ann.button("Next hand").click()
    expect(moves.get_by_role("button", name="Check")).to_be_enabled()
    page.keyboard.press("1")
    expect(page.locator("#review h2")).to_have_text("Check is best.")
    expect(page.locator("#score dd")).to_have_text(["2", "1 of 2", "100.00", "50.0%"])
    ann.button("See the strategy there").click()
    expect(page.locator("#turn")).to_contain_text("The second player acts")
    expect(page.locator(".hand[open]")).to_contain_text("Three kings")
    page.reload()
    ann.button("Play against it").click()
    expect(page.locator("#score dd").first).to_have_text("2")
    assert audit.findings == []


def test_play_from_a_showdown_leads_back_to_the_start(visitor):
    ann = visitor()
    page = solved(ann, POLAR)
    for heading in ("The second player acts", "Showdown"):
        page.locator("#actions").get_by_role("button", name="Check").click()
        expect(page.locator("#turn")).to_contain_text(heading)
    ann.button("Play against it").click()
    expect(page.locator("#review")).to_contain_text("no choice")
    ann.button("Play from the start").click()
    expect(page.locator("#play-table")).to_contain_text("It is your turn.")


def test_a_server_without_the_solver_does_not_offer_it(visitor, tmp_path):
    with Server(tmp_path, args=["--solver-memory", "0"]) as server, Browser(server) as browser:
        upload = post_files(browser.http, {"a.phh": phh().encode()}).json()["id"]
        page = visitor(at=server).page
        page.goto(f"/h/{upload}/1?step=11")
        expect(page.locator("#study")).to_be_visible()
        expect(page.locator("#solve")).to_have_attribute("href", re.compile("board="))
        expect(page.locator("#solve")).to_be_hidden()
        page.goto("/study?hand=AA&hand=KK&board=Kh9h4c2s7h")
        expect(page.locator("#hit")).to_be_visible()
        expect(page.get_by_role("link", name="Solve")).to_have_count(0)
        page.goto("/solver")
        expect(page.locator("#needs")).to_contain_text("turned off")
        page.goto("about:blank")


def test_a_replayed_bet_opens_in_the_solution(visitor, server):
    line = ["p3 cbr 1.75", "p1 f", "p2 cc", "d db Kh9s4c", "p2 cc", "p3 cc", "d db 2d", "p2 cc"]
    line += ["p3 cc", "d db 7s", "p2 cbr 2.10", "p3 f"]
    with Browser(server) as browser:
        text = phh([*DEAL, *line], finishing_stacks=None)
        upload = post_files(browser.http, {"a.phh": text.encode()}).json()["id"]
    page = visitor().page
    page.goto(f"/h/{upload}/1?step=11")
    expect(page.locator("#now")).to_contain_text("Ben bets 2.10")
    page.goto(page.get_by_role("link", name="Solve this spot").get_attribute("href"))
    page.get_by_role("button", name="Solve", exact=True).click()
    expect(page.locator("#turn")).to_contain_text("The second player actsPot 5.85", **SLOWLY)
    expect(page.locator("#actions")).to_contain_text("Call 2.10")
    expect(page.locator("#ranges-solved")).to_contain_text(re.compile(r"worth \d\.\d{3}\."))
