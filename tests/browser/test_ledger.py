"""The chip ledger, tapped in on phones, and the display for a TV."""

import json
import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.ledgers import asking, expect_stacks, open_ledger, stacks, tap
from tests.browser.pages import TV, to_act
from tests.support.client import eventually

CASES = json.loads((Path(__file__).parents[1] / "cases" / "betting.json").read_text("utf-8"))
PASTE = """(input, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""


def test_one_heart_is_no_flush_tapped_in(visitor):
    case = next(case for case in CASES if case["id"] == "one-heart-is-no-flush")
    names = {"p1": "Bob", "p2": "Cy", "p3": "Ann"}
    banker = visitor()
    page = banker.page
    small, big = map(str, case["blinds"])
    open_ledger(banker, ["Bob", "Cy"], case["stacks"][0], {"small": small, "big": big})
    page.evaluate("() => { window.taps = 0; addEventListener('pointerdown', () => taps++); }")
    pot = page.locator(".pots b")

    tap(banker, "Start hand")
    expect(asking(banker)).to_contain_text("10 to call · raise to 20 – 35")
    pots, streets, keys = [], iter(["flop", "turn", "river"]), 0
    for action in case["actions"]:
        who, verb, *amount = action.split()
        if verb == "db":
            expect(page.locator(".instruction")).to_contain_text(next(streets), ignore_case=True)
            pots.append(pot.inner_text())
        elif verb in ("cbr", "cc", "f"):
            expect(asking(banker).locator("b")).to_contain_text(names[who])
            if verb == "cbr":
                size = page.locator(f".upper [data-to='{amount[0]}']")
                if not size.count():
                    page.get_by_label("Amount", exact=True).click()
                    page.keyboard.type(amount[0])
                    keys += len(amount[0])
                elif size.first.get_attribute("aria-pressed") == "false":
                    size.first.click()
            buttons = {"cbr": banker.raise_button, "cc": banker.check_or_call}
            banker.press(buttons.get(verb) or banker.button("Fold"))
    assert [*pots, pot.inner_text()] == ["105", "405", "405", "2,005"]

    expect(page.locator(".names button")).to_have_count(2)
    expect(page.get_by_role("link", name="Who wins?")).to_have_attribute(
        "href", "/who-wins?game=omaha"
    )
    tap(banker, "Ann")
    expect(page.get_by_role("table", name="Payout")).to_contain_text("Ann 2,005")
    tap(banker, "Pay")
    expect_stacks([banker], **dict(zip(names.values(), case["expect"]["stacks"], strict=True)))
    assert (page.evaluate("taps"), keys) == (21, 6)
    page.locator("#toggle-panel").click()
    banker.button("Sheet").click()
    expect(page.get_by_role("row", name="Ann")).to_contain_text("+1,070")


@pytest.fixture
def home_network(visitor, server):
    """Browsers that reach the server by a name, which makes no secure context."""
    return [visitor(at=SimpleNamespace(url=f"http://den.test:{server.port}")) for _ in range(3)]


def test_a_wrong_payout_is_undone_on_three_phones(home_network):
    ann, bob, cy = phones = home_network
    url = open_ledger(ann, ["Bob", "Cy"], 400, {"games": ["omaha-hilo"], "limit": "no"})
    ann.menu("Add a player")
    ann.dialog.get_by_label("Name").fill("Dee")
    ann.dialog.get_by_label("Buy-in").fill("200")
    tap(ann, "Add player")
    ann.button("Cy’s seat").click()
    ann.button("Correct stack").click()
    ann.dialog.get_by_label("New stack").fill("100")
    tap(ann, "Correct stack")
    for phone, name in (bob, "Bob"), (cy, "Cy"):
        phone.page.goto(url)
        expect(phone.dialog).to_contain_text("Who are you?")
        tap(phone, name)
        expect(phone.page.locator(".seat.own")).to_contain_text(name)
    assert [phone.page.evaluate("isSecureContext") for phone in phones] == [False] * 3

    tap(bob, "Start hand")
    expect(asking(ann)).to_contain_text("Acting for Dee")
    expect(asking(cy)).to_contain_text("Dee to act")
    expect(cy.check_or_call).to_have_count(0)
    for name in "Dee", "Ann":
        expect(asking(ann)).to_contain_text(name)
        ann.page.locator(".upper button", has_text="All-in").click()
        ann.press(ann.raise_button)
    for phone, name in (bob, "Bob"), (cy, "Cy"):
        expect(asking(phone)).to_contain_text(f"Your turn, {name}")
        phone.press(phone.check_or_call)

    def name_winners(phone, **best):
        while (prompt := phone.view["you"]["prompt"])["type"] == "winners":
            offered = phone.page.locator(".names button").all_inner_texts()
            winners = [name for name in best[prompt["half"]] if name in offered]
            if len(winners) == 1:
                tap(phone, *winners)
                continue
            phone.button("Tie…").click()
            for name in winners:
                phone.button(name).click()
            tap(phone, f"Split {len(winners)} ways")

    name_winners(cy, high=["Ann"], low=["Bob"])
    tap(cy, "Pay")
    expect_stacks(phones, Ann=550, Bob=550, Cy=0, Dee=0)

    cy.press(cy.page.locator(".undo"))
    for phone in phones:
        expect(phone.page.locator(".toast")).to_contain_text("Cy")
        expect(phone.page.locator("[data-kind=correction]")).to_have_count(1)
    expect_stacks(phones, Ann=0, Bob=0, Cy=0, Dee=0)
    tap(bob, "Change winners")
    name_winners(bob, high=["Ann"], low=["Bob", "Cy"])
    for phone in phones:
        payout = phone.page.get_by_role("table", name="Payout")
        expect(payout.get_by_role("row", name="Main pot, low")).to_contain_text("Cy 100")
        expect(payout.get_by_role("row", name="Side pot 2, low")).to_contain_text("Bob 200")
    tap(ann, "Pay")
    expect_stacks(phones, Ann=550, Bob=450, Cy=100, Dee=0)


def test_from_home_to_the_first_hand_with_six_names(visitor):
    banker = visitor()
    page = banker.page
    page.goto("/")
    page.get_by_role("link", name="Track chips for a live game").click()
    expect(page.get_by_label("Your name")).to_be_focused()
    expect(page.get_by_text("Clock", exact=True)).to_be_hidden()
    expect(page.get_by_label("Everyone starts with")).to_have_attribute("placeholder", "1000")
    page.keyboard.type("Ann\nBob\nCy\n")
    page.locator(":focus").evaluate(PASTE, "1. Dee\r\n2. Eve, Flo\n")
    banker.button("Open the ledger").click()
    banker.button("Start hand").click()
    expect(asking(banker)).to_contain_text("to call")
    assert list(stacks(banker)) == ["Ann", "Bob", "Cy", "Dee", "Eve", "Flo"]

    banker.menu("Table settings")
    banker.dialog.get_by_role("textbox", name="Big blind").fill("20")
    tap(banker, "Save settings")
    expect(banker.dialog).to_have_count(0)
    assert banker.view["ledger"]

    page.goto("/ledger")
    expect(page.get_by_role("textbox", name="Player 5")).to_have_value("Flo")
    page.get_by_role("textbox", name="Player 6").fill("Bob")
    banker.button("Open the ledger").click()
    expect(page.get_by_role("alert")).to_contain_text("Bob")
    banker.button("Remove player 6").click()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_slips_of_the_finger(visitor):
    banker = visitor()
    page = banker.page
    open_ledger(banker, ["Bob", "Cy", "Dee"], 1000)
    tap(banker, "Start hand")
    page.get_by_label("Amount", exact=True).fill("500")
    banker.raise_button.click()
    expect(page.locator(".toast")).to_contain_text(re.compile("20.*35"))
    expect(asking(banker)).to_contain_text("Acting for Dee")

    # The second tap comes as soon as the next player's buttons are there.
    eventually(banker.check_or_call.is_enabled)
    banker.check_or_call.evaluate(
        """call => {
            const again = () => document.querySelector(".lower [data-key=c]").click();
            new MutationObserver((_, watch) => (watch.disconnect(), again()))
                .observe(call.parentNode, { childList: true });
            call.click();
        }"""
    )
    expect(asking(banker)).to_contain_text("Your turn, Ann")
    banker.press(page.locator(".undo"))
    expect(asking(banker)).to_contain_text("Acting for Dee")
    tap(banker, "Redo")
    expect(asking(banker)).to_contain_text("Your turn, Ann")

    banker.button("Misdeal").click()
    tap(banker, "Void this hand")
    expect_stacks([banker], Ann=1000, Bob=1000, Cy=1000, Dee=1000)
    banker.button("Seats").click()
    banker.button("Move Dee up").click()
    tap(banker, "Save seats")
    assert list(stacks(banker)) == ["Ann", "Bob", "Dee", "Cy"]
    banker.button("Cy’s seat").click()
    banker.button("Cash out").click()
    tap(banker, "Cash out")
    expect(banker.seat("Cy")).to_have_count(0)
    banker.menu("End the game")
    tap(banker, "End the game")
    expect(page.locator(".dock").get_by_role("link", name="Settle up")).to_have_attribute(
        "href", re.compile(r"^/t/.+/night$")
    )


def test_a_boise_bomb_pot_run_twice(visitor):
    banker = visitor()
    form = {"games": ["boise"], "limit": "no", "run_it_twice": True, "bomb_ante": "20"}
    open_ledger(banker, ["Bob"], 400, form)
    banker.button("Bob’s seat").click()
    banker.button("Add chips").click()
    banker.dialog.get_by_role("textbox").fill("100")
    tap(banker, "Add chips")
    banker.menu("Bomb pot next hand")
    banker.press(banker.page.get_by_role("button", name=re.compile("^Start")))
    expect(banker.page.locator(".instruction")).to_contain_text("flop")
    banker.page.locator(".upper button", has_text="All-in").click()
    banker.press(banker.raise_button)
    banker.press(banker.check_or_call)
    tap(banker, "Run it twice", "No qualifying high", "Bob", "Bob", "No low", "Pay")
    expect_stacks([banker], Ann=0, Bob=900)


def test_the_display_follows_a_ledger(visitor):
    banker, tv = visitor(), visitor(TV)
    tv.page.goto(open_ledger(banker, ["Bob", "Cy"], 1000) + "/display")
    tap(banker, "Start hand")
    expect(asking(tv)).to_have_text("Ann to act 10 to call · raise to 20 – 35")
    eventually(lambda: tv.page.get_by_alt_text("QR code").evaluate("image => image.naturalWidth"))
    expect(tv.page.get_by_role("button")).to_have_count(0)
    assert tv.seat("Bob").locator(".chips").bounding_box()["height"] > 36


def test_the_display_hides_the_cards_of_its_own_browser(pair):
    ann, _ = pair()
    ann.button("Menu").click()
    with ann.page.context.expect_page() as opened:
        ann.dialog.get_by_role("link", name="TV display").click()
    display = opened.value
    expect(display.locator(".hole .card[data-card='??']")).to_have_count(8)
    expect(display.locator(".card:not([data-card='??'])")).to_have_count(0)
    expect(display.locator(".own-holding")).to_be_empty()


def test_the_cards_in_the_displays_log_keep_their_ink(pair, visitor):
    ann, bob = pair()
    tv = visitor(TV)
    tv.page.goto(f"{ann.page.url}/display")
    for player in to_act(ann, bob):
        player.check_or_call.click()
    expect(tv.page.locator(".recent .inline-cards > *")).to_have_count(3)
    inks = "cards => cards.map((card) => getComputedStyle(card).color)"
    on_felt = tv.page.locator(".board .card").evaluate_all(inks)
    assert tv.page.locator(".recent .inline-cards > *").evaluate_all(inks) == on_felt
