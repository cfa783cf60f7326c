"""When a table seals its decks, and what seeds can and cannot change."""

from msgspec.structs import replace

from omahakit.proof.scheme import pledge_of
from omahakit.table import commands as c
from omahakit.table import events as e
from omahakit.table.model.seal import Offers
from omahakit.table.online.duties import AFTER_SEAL
from tests.support.room import Room

SEEDS = {name: name.encode().ljust(16) for name in ("Ann", "Bob", "Cat", "spectator")}
PLEDGES = {name: bytes.fromhex(pledge_of(seed.hex())) for name, seed in SEEDS.items()}


class Offering(Room):
    offers = Offers("table")

    @property
    def context(self):
        return replace(super().context, offers=self.offers)

    def offer(self, pledges="", seeds=""):
        pledged = [(name, PLEDGES[name]) for name in pledges.split()]
        self.offers = Offers("table", pledged, {PLEDGES[n]: SEEDS[n] for n in seeds.split()})


def first_deal(seeds):
    room = Offering()
    room.offer("Ann Bob spectator")
    began = room.now
    assert room.tick() and room.table.state.seal.players == (1, 2)
    room.offer(seeds=seeds)
    deal = room.deal()
    assert room.now == began + AFTER_SEAL
    return deal.holes


def test_each_pledged_seed_changes_the_cards_but_none_the_time():
    deals = [first_deal(seeds) for seeds in ("", "Ann", "Bob", "Ann Bob")]
    assert len(set(deals)) == 4
    assert first_deal("Ann Bob Cat spectator") == deals[-1]


def test_the_next_deck_is_sealed_once_during_the_hand_and_outlasts_a_restart():
    room = Offering()
    room.deal()
    room.offer("Ann")
    assert not room.send("Ann", c.Prefer).table.state.seal
    room.act(c.Call)
    room.offer("Bob", seeds="Ann")
    room.act(c.Call)
    room.check_encoded_views()
    seal = room.table.state.seal
    assert (seal.hand, seal.players, seal.seeds) == (2, (1,), {0: SEEDS["Ann"]})
    room.offer()
    room.restart()
    room.finish()
    room.deal()
    assert room.game.play.seal == seal
    assert [event.seal.hand for event in room.events if type(event) is e.DeckSealed] == [1, 2]


def test_a_ledger_seals_nothing():
    room = Offering(kind="ledger")
    room.offer("Ann")
    room.send("Ann", c.StartHand)
    assert room.table.state.seal is room.game.play.seal is None
