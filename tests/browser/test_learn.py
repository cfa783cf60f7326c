import re

from playwright.sync_api import expect

from omahakit.cards.card import parse_cards
from omahakit.learn.lessons import OMAHA
from omahakit.learn.questions.showdowns import who_wins
from omahakit.learn.shapes import NightQuestion
from omahakit.web.learning import in_words
from tests.browser.pages import LAPTOP, SMALL_PHONE
from tests.support.client import Browser

DRILL = re.compile(r"/api/drills/")
HOLES = ("AsAhKcQd", "9d9c6s2s")


def tap(player, *cards):
    for card in cards:
        player.page.locator(f'.tappable [data-card="{card}"]').click()


def verdict(player):
    return player.page.locator(".exercise-verdict")


class Drilling:
    """Answers a page's drills, knowing what the server sent."""

    def __init__(self, player, path):
        self.player = player
        with player.page.expect_response(DRILL) as dealt:
            player.page.goto(path)
        self.drill = dealt.value.json()

    def answer(self, right):
        """Then go on. Gives the kind that was asked, and what was said."""
        player, drill = self.player, self.drill
        answer = next(each for each in drill["answers"] if each["right"] == right)
        with player.page.expect_response(DRILL) as dealt:
            tap(player, *answer["cards"])
            if answer["label"]:
                player.button(answer["label"]).click()
        self.drill, said = dealt.value.json(), verdict(player).inner_text()
        player.page.keyboard.press("Enter")
        expect(verdict(player)).to_be_empty()
        return drill["kind"], said


def test_a_lesson_explains_a_wrong_answer_and_is_remembered(visitor):
    ann = visitor(SMALL_PHONE)
    ann.page.goto("/")
    ann.page.get_by_role("link", name="Learn", exact=True).click()
    ann.page.get_by_role("link", name="First lesson").click()
    ann.page.get_by_role("link", name="nut flush").click()
    expect(ann.dialog).to_contain_text("nobody can beat")
    ann.button("Close").click()
    tap(ann, "Ah", "Qd")
    expect(verdict(ann)).to_contain_text("Try again")
    expect(ann.page.locator(".points")).to_contain_text("Ace high")
    expect(ann.page.locator(".card.lifted")).to_have_count(5)
    tap(ann, "Kc", "9s")
    for answer in ("Pair of aces", "Three queens", "Pair of aces", "Hand B"):
        expect(verdict(ann)).to_have_text("Right!")
        ann.button("Continue").click()
        ann.button(answer).click()
    ann.button("Continue").click()
    ann.page.get_by_role("link", name="All lessons and drills").click()
    expect(ann.page.locator("[data-lesson].done")).to_contain_text("Exactly two")
    expect(ann.page.get_by_role("link", name="Next lesson")).to_have_attribute(
        "href", "/learn/lessons/pot-raise"
    )
    ann.page.goto("/learn/lessons/low#9")
    ann.button("Play with the coach").click()
    expect(ann.page.get_by_role("region", name="Coach")).to_be_visible()
    assert ann.view["table"]["game"] == "omaha-hilo"


def test_the_level_follows_the_player_and_a_shared_link_asks_the_same(visitor):
    ann, bob = visitor(), visitor(LAPTOP)
    drilling = Drilling(ann, "/learn/drills/name-hand")
    said = [drilling.answer(right)[1] for right in (True,) * 4 + (False,) * 2 + (True,)]
    assert "Up to level 2" in said[3] and "Back to level 1" in said[5]
    ann.button("Share").click()
    link = ann.dialog.get_by_label("Link").input_value()
    assert Drilling(bob, link[link.index("/learn") :]).drill == drilling.drill
    with ann.page.expect_response(DRILL) as again:
        ann.page.reload()
    assert again.value.json() == drilling.drill
    ann.page.goto("/learn")
    expect(ann.page.locator("[data-drill=name-hand]")).to_contain_text("5 of 7 right")


def test_a_missed_kind_comes_back(visitor):
    drilling = Drilling(visitor(), "/learn/drills/mixed")
    kinds = [drilling.answer(right)[0] for right in (False, True, True, True, True)]
    assert kinds == ["who-wins", "name-hand", "find-nuts", "count-outs", "who-wins"]


def test_a_drill_waits_for_a_busy_server_and_goes_on_from_a_broken_link(visitor):
    ann = visitor()
    ann.page.clock.install()
    busy = {"status": 503, "json": {"message": "Compiling"}}
    ann.page.route(DRILL, lambda route: route.fulfill(**busy), times=1)
    ann.page.goto("/learn/drills/name-hand?seed=12…")
    expect(ann.page.locator(".waiting")).to_have_text("Compiling")
    ann.page.clock.fast_forward(2000)
    expect(ann.page.get_by_role("alert")).to_contain_text("seed is a whole number")
    ann.button("Next").click()
    expect(ann.page.locator(".prompt")).to_be_visible()
    assert "503" in ann.errors.pop()


def test_a_nights_questions_survive_a_reload_and_link_no_name(visitor, server):
    ann = visitor()
    names = ["Wrap Bot", "River"]
    exercise = who_wins(OMAHA, [*map(parse_cards, HOLES)], parse_cards("Js8s5s3sKd"), names)
    exercise.facts.append("Wrap Bot had a wrap, and River won on the river.")
    asked = in_words([NightQuestion(hand, "showdown", f"Hand {hand}", exercise) for hand in (1, 2)])
    ann.page.route("**/api/**/questions", lambda route: route.fulfill(json={"questions": asked}))
    with Browser(server) as host:
        ann.page.goto(f"/t/{host.create_table()}/questions")
    ann.button("River").click()
    expect(ann.page.locator(".term")).to_have_text(["wrap", "river"])
    ann.page.reload()
    expect(ann.page.locator("#about")).to_have_text("Hand 2")
    ann.button("Wrap Bot").click()
    ann.button("Next").click()
    expect(ann.page.locator("#done")).to_contain_text("1 of 2 right")


def test_the_glossary_is_linked_from_the_rules_and_can_be_searched(visitor):
    ann = visitor()
    ann.page.goto("/rules/omaha-hilo")
    ann.page.goto(ann.page.locator("[data-term=blinds]").first.get_attribute("href"))
    expect(ann.page.locator(":target")).to_be_in_viewport()
    ann.page.get_by_label("Find a word").fill("QUARTERING")
    expect(ann.page.locator("dt:visible")).to_have_text(["Quartered"])


def test_a_small_phone_shows_every_card_of_the_largest_question(visitor):
    page = visitor(SMALL_PHONE).page
    page.goto("/learn/drills/side-pots?game=omaha6-hilo&seed=2&level=3")
    expect(page.locator(".exercise-table")).to_be_in_viewport(ratio=1)
    table, dock, last = (
        page.locator(selector).last.bounding_box()
        for selector in (".exercise-table", ".exercise-dock", ".card")
    )
    assert last["x"] + last["width"] < table["x"] + table["width"]
    assert last["y"] + last["height"] < dock["y"] < SMALL_PHONE["height"] - 100
