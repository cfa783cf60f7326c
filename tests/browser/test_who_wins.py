from playwright.sync_api import expect

from tests.browser.pages import LAPTOP


def key(page, code):
    return page.locator(f".deck button:has([data-card='{code}'])")


def lifted(page):
    return set(page.locator(".plays .card").evaluate_all("all => all.map(c => c.dataset.card)"))


def test_tapping_in_a_showdown(visitor):
    page = visitor().page
    page.goto("/who-wins?game=plo")
    expect(page.locator("#verdict")).to_contain_text("exactly two play")
    for code in ["Kh", "9h", "4h", "2s", "7h", "Ah", "Kc", "Qd", "Js", "8h", "6h", "Tc", "Td"]:
        key(page, code).click()
        expect(key(page, code)).to_be_disabled()
    for _ in ("as tapped", "from the address"):
        expect(page.locator("#verdict")).to_have_text("Hand 2 wins the pot")
        expect(page.locator("#verdict")).to_be_in_viewport()
        expect(page.locator(".why-not").first).to_contain_text("flush")
        assert lifted(page) == {"Kh", "9h", "7h", "8h", "6h"}
        page.reload()
    page.get_by_role("button", name="Hand 1, card 4").click()
    key(page, "3h").click()
    expect(page.locator("#verdict")).to_have_text("Hand 1 wins the pot")
    page.get_by_role("button", name="Start again").click()
    expect(page.locator(".slot .card")).to_have_count(0)


def test_typing_in_a_quartered_low(visitor):
    page = visitor(LAPTOP).page
    page.goto("/who-wins?game=stud")
    expect(page.locator("#unknown-game")).to_contain_text("no game called “stud”")
    page.get_by_label("Game", exact=True).select_option("omaha-hilo")
    page.get_by_label("Type Board").fill("[3♣ 4♦ 8♥️ K♠ 10♦]")
    expect(page.locator(".slot .card")).to_have_count(5)
    for text, cause in [("ah zz", "not a card"), ("ks", "Ks is already used"), ("2c5c6c7c9c", "4")]:
        page.get_by_label("Type Hand 1").fill(text)
        page.keyboard.press("Enter")
        expect(page.get_by_role("region", name="Hand 1").get_by_role("alert")).to_contain_text(
            cause
        )
    page.get_by_label("Type Hand 1").fill("AH,2H,KD,KC")
    page.get_by_label("Type Hand 2").fill("as 2s qd jc")
    expect(page.locator(".share")).to_have_text(["Wins 3/4", "Wins 1/4"])
    page.get_by_role("region", name="Hand 2").get_by_role("button", name="Low").click()
    assert lifted(page) == {"As", "2s", "3c", "4d", "8h"}
    page.get_by_role("button", name="Add a hand").click()
    page.get_by_label("Type Hand 3").fill("AdTcTh2d")
    expect(page.locator(".share")).to_have_text(["Wins 2/3", "Wins 1/6", "Wins 1/6"])
    page.get_by_role("button", name="Remove Hand 1").click()
    expect(page.locator(".share")).to_have_text(["Wins 1/4", "Wins 3/4"])


def test_a_picker_may_take_a_range_in_place_of_a_hand(visitor):
    page = visitor().page
    page.goto("/who-wins")
    outcome = page.evaluate("""async () => {
        const picker = new (await import("/static/js/lib/picker.js")).CardPicker(() => {});
        const range = picker.add({ label: "Range", size: 4, freeText: true });
        picker.add({ label: "Hand", size: 4 });
        await picker.type(range, "AA$ds");
        return [range.value, range.error.textContent, picker.deck.querySelector("p").textContent];
    }""")
    assert outcome == ["AA$ds", "", "Hand, card 1 of 4"]


def test_a_tables_boise_rules(visitor):
    page = visitor().page
    cards = "&board=2c5d7hKsQd&hand=Ah3h9c9dJc&hand=KdQc8h8d9s"
    page.goto(f"/who-wins?game=boise&boise_high_qualifier=false&boise_unqualified=low{cards}")
    expect(page.locator(".share")).to_have_text(["Wins 1/2", "Wins 1/2"])
    expect(page.locator("#unknown-game")).to_contain_text("must be high or split")
    page.get_by_label("High needs three of a kind").check()
    expect(page.locator(".share")).to_have_text(["Wins all", "Loses"])
    expect(page.locator("#unknown-game")).to_be_empty()
    page.get_by_label("Low needs eight").uncheck()
    page.get_by_label("If nobody qualifies").select_option("split")
    rules = "?game=boise&boise_low_qualifier=false&boise_unqualified=split"
    assert page.url.endswith(rules + cards)
    page.get_by_role("link", name="Odds").click()
    expect(page.get_by_label("If nobody qualifies")).to_have_value("split")
    page.get_by_label("Game", exact=True).select_option("omaha5")
    expect(page.get_by_label("If nobody qualifies")).to_be_hidden()
    assert "boise" not in page.url


def test_an_error_goes_with_its_cause(visitor):
    page = visitor(LAPTOP).page
    page.goto("/who-wins?game=stud&board=Kh9h4h2s7h&hand=KhKcQdJs&hand=8h6hTcTd2c")
    errors = page.locator(".error:not(:empty)")
    expect(errors).to_contain_text(["no game called", "Kh is already used", "takes 4 cards"])
    page.get_by_role("button", name="Board, card 1").click()
    key(page, "Ah").click()
    expect(errors).to_contain_text(["takes 4 cards"])
    expect(errors).to_have_count(1)
    page.get_by_label("Game", exact=True).select_option("omaha5")
    expect(errors).to_have_count(0)
    expect(page.locator(".slot .card")).to_have_count(14)
