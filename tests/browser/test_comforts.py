"""A player's own choices, and the table's small comforts."""

import re

from playwright.sync_api import expect

from tests.browser.pages import LAPTOP, SIDEWAYS_PHONE, SMALL_PHONE, to_act
from tests.browser.staging import hi_lo_wins, showdown, staged
from tests.support.client import eventually

COLOUR = "each => getComputedStyle(each).color"
# Before anything of the body exists, and so before it can have been drawn.
FIRST_THEME = """new MutationObserver((_, watcher) => {
    if (!document.body) return;
    window.firstTheme = document.documentElement.dataset.theme;
    watcher.disconnect();
}).observe(document, { childList: true, subtree: true })"""
# The headless shell has no notifications of its own. The worker is the real one.
NOTIFICATIONS = """window.shown = [];
    Object.defineProperty(document, "hidden", { get: () => window.away ?? false });
    Object.defineProperty(Notification, "permission", { get: () => "granted" });
    Notification.requestPermission = async () => "granted";
    Object.assign(ServiceWorkerRegistration.prototype, {
        showNotification: async (title, { tag }) =>
            shown.push({ title, tag, close: () => shown.pop() }),
        getNotifications: async () => [...shown],
    })"""


def prefer(player, **choices):
    player.menu("Preferences")
    for name, value in choices.items():
        player.dialog.locator(f"select[name={name}]").select_option(value)
    player.button("Close").click()


def test_cards_stacks_and_colours_are_as_chosen_and_remembered(visitor):
    ann = visitor()
    show = staged(ann)
    ann.page.add_init_script(FIRST_THEME)
    ann.create_table()
    view = showdown(ann.view, hi_lo_wins(1, 2), seats=3)
    view["seats"][0] |= {"cards": ["Jd", "7s", "Jc", "7d", "8s"], "stack": 985}
    view["seats"][1] |= {"bet": 5}
    view["seats"][2] |= {"bet": 400}
    show(view)
    assert ann.holds() == ["Jc", "Jd", "8s", "7s", "7d"]
    piles = ann.page.locator(".pile").evaluate_all(
        "piles => piles.map(pile => [...pile.children].map(each => each.offsetHeight))"
    )
    assert piles == [[7], [19, 19, 13]]
    assert len({card.evaluate(COLOUR) for card in ann.own_cards.all()}) == 3

    prefer(ann, order="suit", stacks="blinds", deck="two", theme="light", felt="blue")
    assert ann.holds() == ["8s", "7s", "Jc", "Jd", "7d"]
    assert len({card.evaluate(COLOUR) for card in ann.own_cards.all()}) == 2
    expect(ann.page.locator(".own .chips")).to_have_text("98.5 BB")
    prefer(ann, order="dealt")
    assert ann.holds() == view["seats"][0]["cards"]

    ann.page.reload()
    expect(ann.page.locator(".own .chips")).to_have_text("100 BB")
    expect(ann.page.locator(".cloth")).to_have_css("background-image", re.compile("26, 85, 140"))
    ann.page.goto("/")
    assert ann.page.evaluate("firstTheme") == "light"
    ann.page.get_by_label("Theme").select_option("device")
    ann.page.emulate_media(color_scheme="dark")
    expect(ann.page.locator("body")).to_have_css("background-color", "rgb(12, 18, 23)")


def test_an_avatar_and_bet_sizes_go_with_a_player_and_reactions_can_be_muted(visitor):
    ann, bob = visitor(), visitor(LAPTOP)
    bob.create_table(name="Bob")
    bob.menu("Preferences")
    bob.dialog.get_by_role("radio", name="Owl").check()
    bob.dialog.get_by_label("Bet size 1").fill("900")
    bob.page.keyboard.press("Tab")
    expect(bob.dialog).to_contain_text("a whole number from 1 to 500")
    bob.dialog.get_by_label("Bet size 1").fill("66")
    bob.page.keyboard.press("Tab")
    eventually(lambda: bob.page.evaluate("localStorage['omahakit.choose_sizes']"))

    bob.join(ann.create_table(), "Bob")
    expect(ann.seat("Bob").locator("img")).to_have_attribute("src", re.compile("owl.svg$"))
    if to_act(ann, bob)[0] is ann:
        ann.press(ann.check_or_call)
    expect(bob.page.locator("[data-to]")).to_have_text(["Min 20", "66% 23", "Pot 30"])
    bob.button("How the pot raise is worked out").click()
    expect(bob.dialog.get_by_role("row").last).to_have_text("Raise to= 30")
    bob.button("Close").click()

    for _ in range(2):
        bob.button("Quick reactions").click()
        bob.button("Nice hand").click()
        expect(ann.seat("Bob")).to_contain_text("Nice hand")
    expect(bob.toast).to_contain_text("Wait a moment")
    expect(ann.page.locator("#spoken")).to_contain_text("Bob: Nice hand")
    prefer(ann, reactions="off")
    expect(bob.seat("Bob")).not_to_contain_text("Nice hand")
    bob.button("Quick reactions").click()
    bob.button("Ouch").click()
    eventually(lambda: ann.view["table"]["faces"][0]["reaction"] == "ouch")
    assert "Ouch" not in ann.seat("Bob").inner_text()


def test_what_would_have_come_the_last_hand_and_a_spectators_chat(pair, visitor):
    ann, bob = pair(rabbit_hunt=True, spectator_chat=True)
    ann.menu("Pause")
    folder, _ = to_act(ann, bob)
    own, others = ann.holds(), bob.holds()
    folder.press(folder.button("Fold"))
    bob.press(bob.button("What would have come?"))
    expect(ann.page.locator(".board .rabbit")).to_have_count(5)
    ann.page.locator(".deal-mark").click()
    expect(ann.dialog.locator("dd").nth(1)).to_have_text("9")
    expect(ann.dialog.locator(".error")).to_have_count(0)
    ann.button("Close").click()

    ann.menu("Resume")
    eventually(lambda: ann.view["hand"]["number"] == 2)
    ann.page.locator("#last-hand").click()
    last = ann.page.locator("[data-page=last]")
    expect(last).to_contain_text("folds")
    cards = last.locator(".card").evaluate_all("cards => cards.map(card => card.dataset.card)")
    assert set(cards) == set(own) and not set(cards) & set(others)

    zoe = visitor(LAPTOP)
    zoe.page.goto(ann.page.url)
    zoe.page.get_by_label("Message").fill("hello")
    zoe.button("Send").click()
    expect(zoe.page.get_by_label("Your name")).to_be_focused()
    zoe.page.get_by_label("Your name").fill("Zoe")
    zoe.button("Send").click()
    expect(bob.log).to_contain_text("Zoe (watching) hello")


def test_corner_buttons_avatars_and_a_toast_cover_no_seat(visitor):
    ann = visitor()
    show = staged(ann)
    ann.create_table()
    idle = ann.view
    idle["table"]["faces"] = [{"player": 1, "avatar": "fox", "reaction": None, "reacted_at": 0}]
    ann.toast.evaluate("toast => toast.textContent = 'Bartholomew: ' + 'a long line '.repeat(6)")
    for size in (SMALL_PHONE, SIDEWAYS_PHONE, LAPTOP):
        ann.page.set_viewport_size(size)
        for seats in (2, 3, 9, 10):
            view = showdown(idle, hi_lo_wins(1, 2), seats)
            for seat in view["seats"]:
                seat |= {"cards": ["Ah", "Kd", "Qs", "Tc", "Td", "2c"]}
            show(view)
            assert ann.overlaps() == [], (size, seats)


def test_a_page_in_the_background_notifies_once_through_a_worker_that_sees_no_page(visitor):
    ann, bob = visitor(), visitor(LAPTOP)
    ann.page.add_init_script(NOTIFICATIONS)
    url = ann.create_table()
    ann.menu("Preferences")
    ann.dialog.get_by_label("Notify me").check()
    active = "async () => (await navigator.serviceWorker.getRegistrations())[0]?.active?.state"
    eventually(lambda: ann.page.evaluate(active) == "activated")
    ann.page.reload()
    assert ann.page.evaluate("navigator.serviceWorker.controller") is None
    ann.page.evaluate("window.away = true")
    bob.join(url, "Bob")
    if to_act(ann, bob)[0] is bob:
        bob.press(bob.check_or_call)
    shown = "shown.map(({ title, tag }) => [title, location.origin + tag])"
    assert eventually(lambda: ann.page.evaluate(shown)) == [["Your turn", url]]
    ann.page.evaluate("window.away = false; document.dispatchEvent(new Event('visibilitychange'))")
    eventually(lambda: not ann.page.evaluate(shown))


def test_nothing_is_played_on_a_page_whose_checker_did_not_load(visitor):
    ann = visitor()
    ann.page.route("**/proof/checker.js", lambda route: route.abort("connectionrefused"), times=1)
    ann.create_table(bots=1)
    expect(ann.check_or_call).to_be_enabled()
    expect(ann.page.locator(".deal-mark")).to_have_count(0)
    before = ann.view["seq"]
    with ann.page.expect_navigation():
        ann.check_or_call.click()
    expect(ann.page.locator(".deal-mark")).to_be_visible()
    assert ann.view["seq"] == before


def test_a_page_buzzes_only_once_it_has_been_touched(visitor):
    ann = visitor()
    ann.page.goto("/")
    # Playwright's every call counts as a touch, so the page is told otherwise.
    buzzes = """async (hasBeenActive) => {
        const { chime, wakeSound } = await import("/static/js/room/alerts.js");
        const felt = [];
        Object.defineProperties(navigator, {
            userActivation: { value: { hasBeenActive }, configurable: true },
            vibrate: { value: (pattern) => felt.push(pattern), configurable: true },
        });
        wakeSound();
        chime();
        return felt;
    }"""
    assert [ann.page.evaluate(buzzes, touched) for touched in (False, True)] == [[], [60]]
