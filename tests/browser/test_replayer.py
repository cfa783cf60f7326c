"""Uploading hands and going through them."""

import re

from playwright.sync_api import expect

from tests.browser.pages import LAPTOP
from tests.history.samples import DEAL, phh


def test_a_file_is_replayed_studied_shared_and_deleted(visitor):
    ann, bob = visitor(), visitor(LAPTOP)
    page = ann.page
    # Ann never gets her equities, as while the odds are compiled.
    page.route("**/equities", lambda route: None)
    page.goto("/")
    page.get_by_role("link", name="Review histories").click()
    files = {"<b>a.phh": phh(), "b.phh": phh(), "notes.txt": "Buy milk"}
    page.wait_for_load_state()
    page.get_by_label("Choose files").set_input_files(
        [{"name": n, "mimeType": "text/plain", "buffer": t.encode()} for n, t in files.items()]
    )
    expect(page.get_by_role("heading")).to_have_text("<b>a.phh and 2 more")
    expect(page.locator(".fault")).to_contain_text("notes.txt, line 1")
    page.get_by_role("link", name="2. Pot-limit Omaha").click()
    page.wait_for_url(re.compile(r"/2\?step=0"))
    page.get_by_role("link", name="Previous hand").click()
    page.wait_for_url(re.compile(r"/1\?step=0"))
    ann.button("Forward").click()
    expect(page.locator("#now")).to_have_text("Cy raises to 1.75")
    ann.button("Flop").click()
    expect(page.locator(".board .card")).to_have_count(3)
    expect(page.get_by_role("link", name="Study this spot")).to_have_attribute(
        "href", "/study?game=omaha&hand=KsKdJcTc&hand=AsAdJsTs&board=Kh9s4c"
    )
    ann.button("Share").click()
    bob.page.goto(ann.dialog.get_by_label("Link").input_value())
    expect(bob.page.locator(".board .card")).to_have_count(3)
    expect(bob.page.get_by_role("link", name="Hands")).to_have_count(0)
    for key in ("ArrowDown", "ArrowDown"):
        bob.page.keyboard.press(key)
    # The odds may have to be compiled first.
    expect(bob.seat("Ben").locator(".tag")).to_have_text("100%", timeout=120_000)
    bob.page.get_by_label("Show known cards").uncheck()
    expect(bob.seat("Cy").locator('[data-card="??"]')).to_have_count(4)
    bob.page.keyboard.press("End")
    expect(bob.page.locator(".pots")).to_have_text("Ben wins 7.95")
    bob.button("Back").click()
    bob.button("Play").click()
    expect(bob.page.locator(".pots")).to_have_text("Ben wins 7.95")

    page.goto("/history")
    ann.button("Delete").click()
    ann.button("Delete").click()
    expect(page.get_by_role("heading", name="Your uploads")).to_be_hidden()


def test_pasted_hands_are_drawn_with_all_their_decimals(visitor):
    ann = visitor()
    ann.page.goto("/history")
    fields = {"blinds_or_straddles": "[0.0001, 0.0002, 0]", "min_bet": "0.0002"}
    text = phh([*DEAL, "p3 f", "p1 f"], finishing_stacks=None, **fields)
    ann.page.get_by_label("Or paste hands").fill(text)
    ann.button("Read hands").click()
    ann.page.get_by_role("link", name="1. Pot-limit Omaha").click()
    expect(ann.page.locator(".pots")).to_have_text("Pot 0.0003")
    expect(ann.seat("Ben").locator(".chips")).to_have_text("40.0998")


def test_other_games_are_folded_and_the_replayer_keeps_ones_place(visitor):
    ann = visitor()
    page = ann.page
    page.goto("/history")
    page.get_by_label("Or paste hands").fill("hello")
    ann.button("Read hands").click()
    expect(page.locator("#problem")).to_contain_text("not a hand history")
    names = "['Zoë', 'Benjamin the Longest', 'Cy']"
    hands = [phh(variant="'NT'")] * 2 + [phh(players=names)] * 70
    page.get_by_label("Or paste hands").clear()
    expect(page.locator("#problem")).to_be_empty()
    content = "".join(f"[{n}]\n{hand}" for n, hand in enumerate(hands)).encode()
    page.get_by_label("Choose files").set_input_files(
        {"name": "night.phhs", "mimeType": "text/plain", "buffer": content}
    )
    expect(page.locator("#tally")).to_have_text("72 hands")
    expect(page.locator("#skipped")).to_contain_text("2 hands of other games")
    expect(page.locator(".fault")).to_have_count(0)
    page.get_by_role("link", name="Next").click()
    page.get_by_role("link", name="69. Pot-limit Omaha").click()
    page.get_by_label("Show known cards").uncheck()
    page.get_by_role("link", name="Next hand").click()
    page.wait_for_url(re.compile(r"/70\?step=0"))
    expect(page.get_by_label("Show known cards")).not_to_be_checked()
    ann.button("Result").click()
    expect(page.locator("#now")).to_contain_text("Benjamin the Longest wins 7.95")
    fits = "line => line.scrollWidth <= line.clientWidth && line.scrollHeight <= line.clientHeight"
    assert page.locator("#now").evaluate(fits)
    page.get_by_role("link", name="Hands").click()
    expect(page.get_by_role("link", name="70. Pot-limit Omaha")).to_be_in_viewport()


def test_a_tables_menu_and_log_lead_to_its_hands(pair):
    ann, bob = pair()
    expect(ann.page.locator(".seat.turn")).to_be_visible()
    first = ann if ann.page.locator(".seat.own.turn").count() else bob
    first.page.locator(".lower [data-key=f]").click()
    expect(bob.log).to_contain_text("wins")
    href = bob.log.get_by_role("link", name="Hands").first.get_attribute("href")
    ann.button("Menu").click()
    expect(ann.dialog.get_by_role("link", name="Hands")).to_have_attribute("href", href)
    ann.page.goto(href)
    ann.page.get_by_role("link", name="1. Pot-limit Omaha").click()
    expect(ann.seat("Ann").get_by_role("img", name=" of ")).to_have_count(4)
    expect(ann.seat("Bob").locator('[data-card="??"]')).to_have_count(4)
    ann.button("Share").click()
    expect(ann.dialog).to_contain_text("this hand only, with your own cards")
    bob.page.goto(ann.dialog.get_by_label("Link").input_value())
    expect(bob.seat("Ann").get_by_role("img", name=" of ")).to_have_count(4)
    expect(bob.seat("Bob").locator('[data-card="??"]')).to_have_count(4)
    assert href.split("/")[2] not in bob.page.url + bob.page.content()
