from playwright.sync_api import expect

from tests.history.samples import phh
from tests.support.client import Browser, whose_turn


def figure(page, name):
    return page.locator(f"#figures dt:text-is('{name}') + dd")


def test_a_tables_statistics_open_on_ones_own(visitor, server):
    page = visitor().page
    with Browser(server) as host, Browser(server) as guest:
        table_id = host.create_table("Ann")
        page.context.add_cookies(
            [{"name": "omaha_secret", "value": guest.secret, "url": server.url}]
        )
        page.goto(f"/t/{table_id}/stats")
        expect(page.locator("#counted")).to_have_text("No finished hands to count.")
        tabs = [host.visit(table_id), guest.visit(table_id)]
        tabs[1].do("sit", name="<b>Zed</b>")
        folder = whose_turn(tabs)
        folder.do("fold")
    own, other = ("\u22125", "+5") if folder is tabs[1] else ("+5", "\u22125")

    page.reload()
    expect(page.locator("#counted")).to_have_text("1 hand counted.")
    expect(page.locator("#player option:checked")).to_have_text("<b>Zed</b>")
    expect(figure(page, "Net")).to_have_text(own)
    expect(page.locator(".chart-legend li")).to_have_text(
        [f"Winnings {own}", f"All-in expected {own}"]
    )
    page.get_by_role("button", name="Ann").click()
    expect(figure(page, "Net")).to_have_text(other)
    page.get_by_role("link", name="Replay this hand").click()
    page.wait_for_url(f"**/t/{table_id}/hands/1*")
    page.go_back()
    expect(figure(page, "Net")).to_have_text(other)
    page.get_by_label("Player").select_option(label="<b>Zed</b>")
    expect(figure(page, "Net")).to_have_text(own)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_chart_names_a_hand_by_its_number_in_the_list(visitor):
    ann = visitor()
    hands = [phh(variant="'NT'"), phh(players="['Di', 'Ed', 'Flo']"), phh()]
    ann.page.goto("/history")
    ann.page.get_by_label("Or paste hands").fill(
        "".join(f"[{n}]\n{hand}" for n, hand in enumerate(hands))
    )
    ann.button("Read hands").click()
    expect(ann.page.get_by_role("link", name="3. Pot-limit Omaha")).to_contain_text("Ben won")
    ann.page.get_by_role("link", name="Statistics").click()
    # The odds may have to be compiled first.
    expect(ann.page.locator("#player option:checked")).to_have_text("Ben", timeout=120_000)
    expect(ann.page.locator("#chart")).to_contain_text("After hand 3")
    assert ann.page.locator("#replay").get_attribute("href").endswith("/3")
    expect(ann.page.locator("#counted")).to_contain_text("Left out: 1 of another game.")
