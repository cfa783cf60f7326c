"""People at one table each read their own language."""

from playwright.sync_api import expect

from omahakit.text import say
from tests.browser.pages import LAPTOP, to_act


def posted(player):
    chips = player.words.formats.amount(2000)
    return player.words(say("log.posts.big_blind", name="", chips=chips)).strip()


def test_two_languages_at_one_table(visitor):
    ann, bob = visitor(LAPTOP, locale="en-GB"), visitor(LAPTOP, locale="de-AT")
    bob.join(ann.create_table({"small": "1000", "big": "2000"}), "Bob", "150.000")
    assert posted(ann) == "posts the big blind of 2,000"
    assert "2.000" in posted(bob)
    for player, other, code in ((ann, bob, "en"), (bob, ann, "de")):
        expect(player.page.locator("html")).to_have_attribute("lang", code)
        expect(player.log).to_contain_text(posted(player))
        expect(player.log).not_to_contain_text(posted(other))
    assert [row["bought_in"] for row in ann.view["sheet"] if row["name"] == "Bob"] == [150_000]

    ann.menu("Pause")
    actor, _ = to_act(ann, bob)
    name = actor.view["you"]["name"]
    actor.press(actor.button(actor.t("room.fold")))
    for player in (ann, bob):
        expect(player.log).to_contain_text(player.words(say("log.moves.fold", name=name)))

    # Ann changes hers, and keeps her seat. The log so far changes with it.
    ann.menu()
    ann.dialog.get_by_label("Language").select_option("de")
    expect(ann.log).to_contain_text(posted(bob))
    expect(ann.page.locator(".seat.own")).to_contain_text("Ann")
    ann.page.goto("/rules/omaha")
    expect(ann.page.locator(".rules")).to_contain_text(bob.words(say("how.pot.high")))


def test_a_refusal_is_in_the_typists_language(visitor):
    ann, bob = visitor(), visitor(locale="de")
    bob.ask_for_seat(ann.create_table(), "Bob", "1,500")
    refusal = say("amount.ambiguous", shown="1,500", whole="1", fraction="500", as_decimal="1,5")
    assert bob.words(refusal) != ann.words(refusal)
    expect(bob.dialog).to_contain_text(bob.words(refusal), ignore_case=True)
    expect(ann.seat("Bob")).to_have_count(0)
