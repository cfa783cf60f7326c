"""The page's own check of each deal, on plain HTTP, against honest and altered servers."""

import hashlib
import json
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from omahakit.proof.checking import faults_in, read_proof
from tests.browser.pages import LAPTOP, PHONE, VIEW
from tests.support.client import Browser, eventually
from tests.support.crooked import CROOKED
from tests.support.server import UNTHROTTLED, Server

VECTOR = Path(__file__).parents[2] / "docs" / "deal-proof.json"
KEEP_SOCKET = (
    "WebSocket = class extends WebSocket { constructor(url) { super(url); window.socket = this; } }"
)
# Replies are in order, so by this one the server has heard all that the page had offered.
ORDER = f"""command => new Promise((done) => {{
    socket.addEventListener("message", ({{ data }}) => {{
        const reply = JSON.parse(data);
        if (reply.id === -1) done(reply);
    }});
    socket.send(JSON.stringify({{ ...command, seq: {VIEW}.seq, id: -1 }}));
}})"""
FORGET_FAULTS = """() => {
    const held = JSON.parse(localStorage["omahakit.deals"]);
    const faults = Object.values(held).flatMap((each) => each.faults.splice(0));
    localStorage["omahakit.deals"] = JSON.stringify(held);
    return faults;
}"""


@pytest.fixture(scope="module")
def crooked(chromium, tmp_path_factory):
    """It is honest at a table whose title names no cheat."""
    with Server(tmp_path_factory.mktemp("data"), UNTHROTTLED, program=CROOKED) as running:
        yield running
    assert "Traceback" not in running.output, running.output


@pytest.fixture
def at_home(visitor, crooked):
    def visit(size=PHONE):
        player = visitor(size, SimpleNamespace(url=crooked.url.replace("127.0.0.1", "den.test")))
        player.page.add_init_script(KEEP_SOCKET)
        return player

    return visit


def mark(player):
    return player.page.locator(".deal-mark")


def order(player, kind, **fields):
    reply = player.page.evaluate(ORDER, {"type": kind, **fields})
    assert reply["type"] == "ok", reply


def reach(player, condition):
    eventually(lambda: player.page.evaluate(f"(view => {condition})({VIEW})"))


def asked(players, kind):
    def prompted():
        return (p for p in players if (p.view["you"]["prompt"] or {}).get("type") == kind)

    return eventually(lambda: next(prompted(), None))


def take_part(*players):
    """With a hand in play: pause after it, by when the next deck is sealed and has its seeds."""
    for player in players:
        expect(player.own_cards.first).to_be_visible()
        expect(mark(player)).not_to_have_attribute("data-kind", "waiting")
        order(player, "prefer")
    order(players[0], "pause", paused=True)
    for player in players:
        reach(player, "view.table.paused")
        order(player, "prefer")


def download(player):
    with player.page.expect_download() as saved:
        player.button("Download the proof").click()
    return saved.value.path().read_bytes()


def test_an_honest_deal_is_checked_through_a_restart_two_boards_and_two_runs(at_home, crooked):
    both = ann, bob = at_home(), at_home(LAPTOP)
    url = ann.create_table({"boards": 2, "run_it_twice": True, "limit": "no"})
    bob.join(url, "Bob")
    assert ann.page.evaluate("crypto.subtle") is None
    take_part(ann, bob)
    # The seeds are not stored yet, so the pages must send them again.
    crooked.kill()
    expect(ann.page.locator("#connection")).not_to_be_empty()
    crooked.start()
    bob.page.reload()
    expect(ann.page.locator("#connection")).to_be_empty()
    for player in both:
        expect(mark(player)).not_to_have_attribute("data-kind", "waiting")
        order(player, "prefer")
    order(asked(both, "act"), "fold")
    order(ann, "pause", paused=False)
    for player in both:
        expect(mark(player)).to_have_attribute("data-kind", "seeded")
        reach(player, "view.hand.number === 2")
    order(ann, "pause", paused=True)
    for kind in ("call", "check"):
        order(asked(both, "act"), kind)
    for player in both:
        reach(player, "view.hand.street === 'Flop'")
    actor = asked(both, "act")
    order(actor, "raise", to=actor.view["you"]["prompt"]["all_in_to"])
    order(asked(both, "act"), "call")
    for player in both:
        player.button("Run it twice").click()
    reach(ann, "view.hand.over")

    mark(ann).click()
    expect(ann.dialog).to_contain_text("The deal is checked")
    expect(ann.dialog.locator("dd").nth(1)).to_have_text("22")
    route = f"/api/tables/{url.rpartition('/')[2]}/hands/2/proof"
    served = ann.page.evaluate("route => fetch(route).then((reply) => reply.json())", route)
    assert json.loads(download(ann)) == served
    assert sorted(each["name"] for each in served["seeds"] if each["seed"]) == ["Ann", "Bob"]

    ann.page.goto(f"{url}/hands/2")
    expect(mark(ann)).to_have_attribute("data-kind", "seeded")
    stranger = at_home()
    for page in (url, f"{url}/hands/2"):
        stranger.page.goto(page)
        expect(mark(stranger)).to_have_attribute("data-kind", "unseeded")


def fold(ann, ben, hand):
    reach(ann, f"view.hand.number === {hand}")
    ben.catch_up()
    if ben.prompt == "act":
        ben.do("fold")
    else:
        order(ann, "fold")
    reach(ann, "view.hand.over")


@pytest.fixture
def cheated(at_home, crooked):
    """Ann's page, and Ben on a client that knows nothing of seeds, before the second hand."""
    with Browser(crooked) as browser:

        def seat(cheat):
            ann = at_home()
            ben = browser.visit(ann.create_table({"title": cheat}).rpartition("/")[2])
            ben.do("sit", name="Ben")
            take_part(ann)
            fold(ann, ben, 1)
            order(ann, "pause", paused=False)
            reach(ann, "view.hand.number === 2")
            expect(ann.page.locator(".deal-alarm")).to_contain_text("hand 2 failed its check")
            return ann, ben

        yield seat


@pytest.mark.parametrize(
    ("cheat", "words"),
    [
        ("swap a card", "is not the card that the sealed deck has"),
        ("reuse a commitment", "is not the card that the sealed deck has"),
        ("change the deck", "is not the card that the sealed deck has"),
        ("add a seed late", "added a seed after the deck was sealed"),
    ],
)
def test_another_deal_than_the_sealed_one_is_loud_and_fails_afterwards_too(cheated, cheat, words):
    ann, ben = cheated(cheat)
    expect(ann.dialog).to_contain_text(words)
    assert [*faults_in(read_proof(download(ann)))]
    order(ann, "pause", paused=True)
    fold(ann, ben, 2)
    # The replayer too goes by the seal that was held, whatever the server says now.
    assert ann.page.evaluate(FORGET_FAULTS)
    ann.page.goto(f"{ann.page.url}/hands/2")
    expect(ann.dialog).to_contain_text("The deal failed its check")


@pytest.mark.parametrize(
    ("cheat", "words"),
    [
        ("ignore a seed", "and then dealt without it"),
        ("ignore a pledge", "sealed the deck without this browser"),
        ("skip a deck", "never dealt that deck"),
        ("deal out of turn", "in turn from the button"),
    ],
)
def test_a_cheat_that_only_the_page_can_see_is_loud_and_outlasts_a_reload(cheated, cheat, words):
    ann, _ = cheated(cheat)
    expect(ann.dialog).to_contain_text(words)
    ann.page.reload()
    expect(ann.dialog).to_contain_text(words)


def test_the_pages_hash_and_checker_agree_with_the_manual(at_home):
    ann = at_home()
    # A table's page, since it has the checker's words.
    ann.create_table()
    page = ann.page
    texts = ["é♠", *("x" * length for length in (*range(130), 5000))]
    hashes = page.evaluate(
        "async texts => texts.map((await import('/static/js/proof/sha256.js')).sha256)", texts
    )
    assert hashes == [hashlib.sha256(text.encode()).hexdigest() for text in texts]
    check = "async proof => (await import('/static/js/proof/scheme.js')).faultsIn(proof)"
    proof = json.loads(VECTOR.read_text())
    assert page.evaluate(check, proof) == []
    proof["boards"].reverse()
    assert len(page.evaluate(check, proof)) == 4
