"""Deals that can be checked, through a real server's sockets and routes."""

import json
import re
import secrets
import shutil
from collections import defaultdict
from pathlib import Path
from random import Random

import msgspec
import pytest

from omahakit.cards.card import card_text
from omahakit.proof.checking import faults_in, read_proof
from omahakit.proof.deck import SecretDeck
from omahakit.proof.scheme import fingerprint, pledge_of, seal_of
from omahakit.store import Store
from omahakit.table import decode_event, events
from tests.stored.reading import SECRETS, returning
from tests.support.client import Tab, check_or_call, eventually, whose_turn
from tests.support.server import UNTHROTTLED, Server
from tests.web.test_secrecy import Witness, cards_in

NEWS = ("sealed", "seeds_kept", "dealt", "salts")


class Seeding(Tab):
    """A tab that pledges seeds, and reveals each before it next sends anything else."""

    def __init__(self, socket, reveals=True):
        self.news, self.owed, self.seeds = defaultdict(dict), [], {}
        self.reveals, self.seed = reveals, secrets.token_hex(16)
        super().__init__(socket)
        self.offer()

    def receive(self):
        message = super().receive()
        if message["type"] in NEWS:
            self.news[message["type"]][message["hand"]] = message
        if message["type"] == "sealed" and pledge_of(self.seed) in message["pledges"]:
            self.seeds[message["hand"]] = self.seed
            self.owed.append(self.seed if self.reveals else None)
            self.seed = secrets.token_hex(16)
        return message

    def offer(self, seed=None):
        offer = {"type": "seed", "pledge": pledge_of(self.seed), "seed": seed}
        assert self.exchange(json.dumps(offer))["type"] == "ok"

    def exchange(self, frame):
        self.socket.send(frame)
        while (message := self.receive())["type"] in ("view", *NEWS):
            pass
        return message

    def catch_up(self):
        super().catch_up()
        while self.owed:
            self.offer(self.owed.pop())
        return self.view


def proof_of(browser, table_id, hand):
    reply = browser.http.get(f"/api/tables/{table_id}/hands/{hand}/proof")
    assert reply.status_code == 200, reply.text
    assert [*faults_in(read_proof(reply.content))] == []
    assert table_id not in reply.text and reply.json()["table"] == fingerprint(table_id)
    return reply.json()


def stored_events(server, table_id):
    server.stop()
    with Store(server.data_dir) as store:
        return [decode_event(each) for each in store.events(table_id)]


@pytest.mark.parametrize(
    "form",
    [
        {"games": ["omaha"], "run_it_twice": True},
        {"games": ["courchevel-hilo"], "boards": 2, "run_it_twice": True},
    ],
    ids=["omaha run twice", "courchevel on two boards"],
)
def test_nothing_sent_opens_a_card_that_its_viewer_was_not_shown(own_server, seated, browser, form):
    server, hands = own_server(), 6
    table_id, browsers, plain = seated(server, ("Ann", "Ben", "Cy", "Dee"), **form)
    browsers.append(browser(server))
    tabs = [Seeding(each.socket(table_id)) for each in browsers]
    witness = Witness(tabs[:4], Random(1))
    witness.play(hands)
    for tab in (*tabs, plain[0]):
        tab.catch_up()
    proofs = [[proof_of(each, table_id, n + 1) for n in range(hands)] for each in browsers]
    assert not re.search("[0-9a-f]{32}", "".join(plain[0].frames)), "it did not ask for any"
    assert any(witness.folded.values())
    assert any(all(each["seed"] for each in p["seeds"]) and p["seeds"] for p in proofs[0])

    sealed = [each for each in stored_events(server, table_id) if type(each) is events.DeckSealed]
    assert [each.seal.hand for each in sealed] == [*range(1, len(sealed) + 1)]
    for tab, its_proofs in zip(tabs, proofs, strict=True):
        everything = "".join(tab.frames) + json.dumps(its_proofs)
        shown, told = defaultdict(set), defaultdict(set)
        for frame in tab.frames:
            message = json.loads(frame)
            if message["type"] in NEWS:
                told[message["hand"]] |= cards_in(frame)
            elif hand := message.get("view", {}).get("hand"):
                shown[hand["number"]] |= cards_in(json.dumps(message["view"]))
        for seal, proof in zip((each.seal for each in sealed), its_proofs, strict=False):
            assert seal.key.hex() not in everything
            assert msgspec.json.encode(seal.key).decode().strip('"') not in everything
            deck = SecretDeck(seal.key)
            salted = {card_text(card) for card in range(52) if deck.salt(card) in everything}
            assert salted == told[seal.hand] == cards_in(json.dumps(proof)) == shown[seal.hand]


def test_a_missing_seed_delays_nothing_and_is_recorded_and_a_kept_one_outlasts_a_crash(
    own_server, seated, browser
):
    server = own_server()
    table_id, (ann, ben), _ = seated(server)
    tabs = [Seeding(ann.socket(table_id)), Seeding(ben.socket(table_id), reveals=False)]
    spectator = Seeding(browser(server).socket(table_id))
    for _ in range(2):
        check_or_call(whose_turn(tabs))
    spectator.catch_up()
    tabs[0].catch_up()
    sealed = tabs[0].news["sealed"][2]
    assert sealed == spectator.news["sealed"][2] and sealed["names"] == ["Ann", "Ben"]
    assert tabs[0].news["seeds_kept"][2]["kept"] == [0]
    # Neither a seed that nobody pledged, nor a pledge that comes late, changes anything.
    tabs[1].offer("0" * 32)
    server.kill()
    server.start()
    plain = [each.visit(table_id) for each in (ann, ben)]
    for _ in range(2):
        whose_turn(plain).do("fold")
    proof = proof_of(ben, table_id, 2)
    assert proof["seal"] == seal_of(proof["table"], 2, sealed["commitments"], sealed["pledges"])
    seeds = [(each["name"], each["seed"]) for each in proof["seeds"]]
    assert seeds == [("Ann", tabs[0].seeds[2]), ("Ben", None)]
    assert proof_of(ben, table_id, 1)["seeds"] == []
    for unfinished in (0, 3, 4):
        assert ann.http.get(f"/api/tables/{table_id}/hands/{unfinished}/proof").status_code == 404


def test_a_bet_ahead_brings_the_others_no_news(server, seated):
    table_id, browsers, _ = seated(server, ("Ann", "Ben", "Cy"))
    tabs = [Seeding(each.socket(table_id)) for each in browsers]
    actor = whose_turn(tabs)
    frames = len(actor.frames)
    next(tab for tab in tabs if tab.prompt == "ahead").do("bet_ahead", choice="call_any")
    actor.catch_up()
    assert actor.frames[frames:] == ['{"type":"pong"}']


def test_a_seat_that_the_host_moved_opens_no_cards(server, seated, browser):
    table_id, _, (host, ben) = seated(server)
    token = host.do("seat_link", player=ben.you["player"])["token"]
    other = browser(server)
    tab = Seeding(other.socket(table_id))
    tab.do("claim_seat", token=token)
    assert tab.news["dealt"] and not tab.news["salts"]
    whose_turn([host, tab]).do("fold")
    assert not cards_in(json.dumps(proof_of(other, table_id, 1)))


@pytest.mark.parametrize("field", ["pledge", "seed"])
@pytest.mark.parametrize("value", ["", "AB" * 16, "a" * 31 + "\n", "a" * 64 + "\n", 5])
def test_an_offer_that_is_not_hex_of_the_right_length_is_refused(server, browser, field, value):
    ann = browser(server)
    reply = ann.visit(ann.create_table()).exchange(json.dumps({"type": "seed", field: value}))
    assert reply["code"] == "unreadable" and field in reply["message"]


def test_a_table_of_a_large_tournament_takes_seeds(server, browser):
    ann = browser(server)
    tournament = ann.create_tournament(bots=1, bot_level="easy")
    assert ann.http.post(f"/api/tournaments/{tournament}/start").is_success
    table_id = f"{tournament}-1"
    tab = Seeding(ann.socket(table_id))

    def seeded():
        tab.catch_up()
        if tab.prompt == "act":
            tab.send("fold" if tab.you["prompt"]["call"] else "check")
        dealt = tab.news["dealt"]
        return next((n for n in dealt if any(dealt[n]["seeds"]) and n + 1 in dealt), None)

    hand = eventually(seeded)
    assert [each["seed"] for each in proof_of(ann, table_id, hand)["seeds"]] == [tab.seeds[hand]]


def test_a_hand_from_before_says_that_it_has_no_proof(tmp_path):
    folder = Path(__file__).parents[1] / "stored" / "format-1"
    table_id = json.loads((folder / "expected.json").read_text("utf-8"))["ids"]["cash_table"]
    shutil.copy(folder / "omahakit.db", tmp_path)
    with Server(tmp_path, UNTHROTTLED) as server, returning(server, SECRETS) as browsers:
        reply = browsers["Ann"].http.get(f"/api/tables/{table_id}/hands/1/proof")
        assert reply.status_code == 404 and "dealt before" in reply.json()["message"]
        assert not Seeding(browsers["Ann"].socket(table_id)).news
