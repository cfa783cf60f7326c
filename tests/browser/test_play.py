"""Hands played through the pages."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import LAPTOP, call_down, to_act
from tests.support.client import eventually
from tests.support.server import UNTHROTTLED, Server


def chips(view):
    return sum(seat["stack"] + seat["bet"] for seat in view["seats"] if seat)


@pytest.mark.parametrize(
    ("game", "limit", "hole_cards", "first_board"),
    [
        ("omaha-hilo", "fixed", 4, 0),
        ("courchevel", "pot", 5, 1),
        ("boise", "pot", 5, 0),
    ],
)
def test_two_people_play_to_a_showdown(visitor, game, limit, hole_cards, first_board):
    ann, bob = visitor(), visitor(LAPTOP)
    ann.page.goto("/")
    ann.page.get_by_role("link", name="Play online").click()
    ann.page.get_by_label("Your name").fill("Ann")
    ann.page.locator("[name=games]").select_option(game)
    ann.page.locator("[name=limit]").select_option(limit)
    ann.page.get_by_text("House rules", exact=True).click()
    ann.page.get_by_label("At the showdown").select_option(label="Every live hand is shown")
    ann.button("Create table").click()
    ann.button("Invite friends").click()
    link = ann.page.get_by_label("Link", exact=True).input_value()
    ann.button("Close").click()
    bob.join(link, "Bob")

    for player, other in ((ann, "Bob"), (bob, "Ann")):
        expect(player.own_cards).to_have_count(hole_cards)
        expect(player.seat(other).locator("[data-card='??']")).to_have_count(hole_cards)
        expect(player.page.locator(".board .card")).to_have_count(first_board)
    assert (ann.view["table"]["game"], ann.view["table"]["limit"]) == (game, limit)
    ann.menu("Pause")
    call_down(ann, bob)

    for player in (ann, bob):
        player.results.first.click()
        view = player.view
        win = view["hand"]["wins"][0]
        lifted = player.page.locator(".lifted").evaluate_all("all => all.map(c => c.dataset.card)")
        assert len(lifted) == 5
        assert sorted(lifted) == sorted(win["cards"])
        from_hand = player.page.locator(f"[data-seat='{win['seat']}'] .lifted").count()
        assert from_hand in ((2, 3) if game == "boise" else (2,))
        expect(player.results).to_have_count(len(view["hand"]["wins"]))
        expect(player.page.locator(".caption")).to_contain_text(win["holding"])
        winner = view["seats"][win["seat"]]["name"]
        who = "You win" if winner == view["you"]["name"] else f"{winner} wins"
        expect(player.page.locator(".pots")).to_have_text(f"{who} {win['amount']}")
        assert chips(view) == sum(row["bought_in"] for row in view["sheet"])
        assert player.overlaps() == []


def test_one_tap_deals_a_hand_against_bots(visitor):
    ann = visitor()
    ann.page.goto("/")
    ann.button("Play against bots").click()
    expect(ann.own_cards).to_have_count(4)
    expect(ann.page.locator(".seat:not(.empty)")).to_have_count(6)
    address = ann.page.url
    ann.page.goto("/")
    ann.page.locator("#tables a").click()
    expect(ann.page).to_have_url(address)


def test_the_raise_control_and_the_keys(pair):
    actor, other = to_act(*pair(currency="$", small="0.25", big="0.50"))
    expect(actor.page).to_have_title(re.compile("Your turn"))
    expect(other.page).not_to_have_title(re.compile("Your turn"))
    expect(actor.page.locator(".most")).to_have_text("Max $1.50")
    expect(actor.raise_button).to_have_text("Raise to $1")
    actor.page.get_by_role("button", name=re.compile("^Pot \\$")).click()
    expect(actor.raise_button).to_have_text("Raise to $1.50")
    actor.page.get_by_role("slider").press("Home")
    expect(actor.raise_button).to_have_text("Raise to $1")

    typed = actor.page.get_by_label("Amount", exact=True)
    typed.fill("99")
    typed.press("Enter")
    expect(typed).to_have_value("1.50")
    typed.fill("1,25")
    expect(actor.raise_button).to_be_enabled()
    typed.press("Enter")
    expect(other.check_or_call).to_have_text("Call $0.75")
    expect(other.check_or_call).to_be_enabled()
    other.page.keyboard.press("c")
    expect(actor.page.locator(".pots")).to_have_text("Pot $2.50")


def test_a_bet_ahead_is_played_and_is_withdrawn_by_a_raise(pair):
    actor, other = to_act(*pair())
    other.button("Check").click()
    expect(other.button("Check")).to_have_attribute("aria-pressed", "true")
    actor.check_or_call.click()
    expect(other.page.locator(".board .card")).to_have_count(3)

    actor, other = other, actor
    other.button("Check").click()
    expect(other.button("Check")).to_have_attribute("aria-pressed", "true")
    actor.raise_button.click()
    expect(other.check_or_call).to_have_text("Call 10")


def test_a_tap_meant_for_a_bet_ahead_cannot_act(pair):
    actor, other = to_act(*pair())
    spots = [button.bounding_box() for button in other.page.locator(".ahead").all()]
    assert spots
    actor.raise_button.click()
    expect(other.check_or_call).to_be_enabled()
    before = other.view["seq"]
    for spot in spots:
        for y in (spot["y"] + 1, spot["y"] + spot["height"] - 1):
            other.page.mouse.click(spot["x"] + spot["width"] / 2, y)
    other.page.reload()
    expect(other.check_or_call).to_have_text("Call 10")
    assert other.view["seq"] == before


def test_a_side_pot_is_shown_and_paid(visitor):
    ann, bob, cy = visitor(), visitor(), visitor()
    url = ann.create_table({"limit": "no"}, buy_in="600")
    ann.menu("Pause")
    bob.join(url, "Bob", "200")
    cy.join(url, "Cy", "600")
    ann.button("Resume").click()
    expect(cy.own_cards).to_have_count(4)
    ann.menu("Pause")
    for _ in range(3):
        actor, *_ = to_act(ann, bob, cy)
        if actor.page.get_by_role("slider").is_visible():
            actor.page.get_by_role("slider").press("End")
        actor.press(actor.raise_button if actor.raise_button.count() else actor.check_or_call)

    expect(bob.results.filter(has_text="Main pot").first).to_be_visible()
    bob.results.filter(has_text="Side pot").first.click()
    expect(bob.page.locator(".caption")).to_contain_text("Side pot")
    expect(bob.page.locator(".seat.own .lifted")).to_have_count(0)
    wins = bob.view["hand"]["wins"]
    assert [sum(win["amount"] for win in wins if win["pot"] == pot) for pot in (0, 1)] == [600, 800]


def test_running_it_twice(pair):
    ann, bob = pair(limit="no", run_it_twice=True)
    ann.menu("Pause")
    actor, other = to_act(ann, bob)
    actor.page.get_by_role("slider").press("End")
    expect(actor.raise_button).to_contain_text("All-in")
    actor.raise_button.click()
    other.check_or_call.click()
    expect(ann.page.locator(".tag")).to_contain_text(["%", "%"])
    for player in (ann, bob):
        player.button("Run it twice").click()
    expect(ann.page.locator(".board .card")).to_have_count(10)
    ann.results.last.click()
    expect(ann.page.get_by_role("group", name="Board 2").locator(".lifted")).to_have_count(3)
    assert ann.overlaps() == []


def test_dealers_choice_showing_and_sitting_out(visitor):
    ann, bob = visitor(), visitor()
    form = {"games": ["omaha", "omaha6"], "game_order": "dealers_choice", "clock": 60}
    bob.join(ann.create_table(form), "Bob")
    choice = "Six-card Omaha"
    dealer = eventually(lambda: next((p for p in (ann, bob) if p.button(choice).count()), None))
    dealer.button(choice).click()
    expect(ann.own_cards).to_have_count(6)
    expect(ann.page.locator(".seat.turn .tag")).to_have_text(re.compile(r"^\d+s$"))
    ann.menu("Pause")

    actor, other = to_act(ann, bob)
    actor.button("Fold").click()
    other.button("Show cards").click()
    shown = actor.page.locator(".seat:not(.own) .card:not([data-card='??'])")
    expect(shown).to_have_count(6)

    bob.menu("Sit out")
    expect(bob.page.locator(".seat.own")).to_have_attribute("data-status", "sitting_out")
    bob.button("I’m back").click()
    expect(bob.button("I’m back")).to_be_hidden()
    bob.menu("Add chips")
    bob.dialog.get_by_label("Chips to add").fill("1 000")
    bob.button("Add chips").click()
    expect(bob.page.locator(".seat.own .chips")).to_have_text(re.compile("1,995|2,005"))


def test_a_reload_and_a_crash_keep_the_seat_and_the_cards(visitor, tmp_path):
    with Server(tmp_path, env=UNTHROTTLED) as server:
        ann, bob = visitor(at=server), visitor(at=server)
        bob.join(ann.create_table(), "Bob")
        expect(bob.own_cards).to_have_count(4)
        held = bob.holds()
        bob.page.reload()
        expect(bob.own_cards).to_have_count(4)
        assert bob.holds() == held
        lines = bob.log.locator("li").all_text_contents()

        # The pauses between tries shrink, so that this is soon a long outage.
        bob.page.evaluate("Math.random = () => -1.4")
        with bob.page.expect_request(lambda request: request.method == "HEAD"):
            server.kill()
        expect(bob.page.locator("#connection")).to_contain_text("Reconnecting")
        server.start()
        for player in (ann, bob):
            expect(player.page.locator("#connection")).to_be_hidden()
        assert bob.holds() == held
        assert bob.log.locator("li").all_text_contents() == lines
        actor, other = to_act(ann, bob)
        actor.check_or_call.click()
        expect(other.check_or_call).to_have_text("Check")
