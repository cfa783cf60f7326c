from playwright.sync_api import expect

from omahakit.cards.variants import VARIANTS


def test_each_game_has_a_page_whose_example_teaches_its_rule(visitor):
    page = visitor().page
    page.goto("/rules")
    for name in VARIANTS:
        expect(page.locator(f".games a[href='/rules/{name}']")).to_be_visible()
    for game in VARIANTS.values():
        page.goto(f"/rules/{game.name}")
        expect(page.get_by_role("heading", level=1)).to_have_text(game.title)
        expect(page.locator(".example .lifted")).to_have_count(5)
        expect(page.locator(".example-hand .lifted")).to_have_count(max(game.plays))
        expect(page.locator(".example-hand.wins")).to_have_count(1 + game.low)
        expect(page.locator(".rules")).to_contain_text(f"2 to {game.max_seats} players")
        expect(page.locator(f"main a[href='/study?game={game.name}']")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.get_by_role("link", name="All games").click()
    expect(page.locator(".games")).to_be_visible()


def test_aliases_and_unknown_games(visitor):
    page = visitor().page
    page.goto("/rules/PLO")
    expect(page.locator(".why-not").first).to_contain_text("one heart in hand")
    missing = page.request.get("/rules/holdem")
    assert missing.status == 404 and "no game called “holdem”" in missing.text()
