"""A short run of the simulation, and a planted fault for each of its checks."""

import pytest
from msgspec.structs import replace

from omahakit.club.core import games as club_games
from omahakit.club.core import ledger
from omahakit.review.records import Played
from omahakit.server.journal import Journal
from omahakit.store import StoreError
from omahakit.table import Table
from omahakit.table import table as facade
from omahakit.table.core import scene
from omahakit.table.model import events as e
from omahakit.table.online import duties
from omahakit.table.view import proof
from tests.simulation.games import Field, Game, Ledger
from tests.simulation.long_nights import LONG_NIGHTS
from tests.simulation.running import Simulation


def test_games_and_clubs_come_through_restarts_and_failed_writes(tmp_path):
    done = Simulation(tmp_path, seed=3).run(hands=0, steps=100)
    least = {"hands": 40, "accepted": 200, "refused": 100, "kills": 1, "failed writes": 50}
    assert all(done.counts[name] >= count for name, count in least.items()), done.counts
    kinds = {"Shown", "Restored", "PrizesAwarded", "TableBroken", "Finished", "Posted"}
    assert not kinds - done.witness.kinds.keys()


def test_a_seed_gives_the_same_run(tmp_path):
    kinds = [Game, Ledger, *LONG_NIGHTS]
    one, other = (Simulation(tmp_path / name, 1).run(0, 12, kinds) for name in "ab")
    assert one.witness.events == other.witness.events and one.counts["their hands"] > 10


def changing(patch, kind, change):
    """Each event of this kind is changed before it is applied and stored."""
    emit = scene.Draft.emit
    patch(scene.Draft, "emit", lambda x, it: emit(x, change(x, it) if type(it) is kind else it))


def a_hand_loses_a_chip(patch):
    def short(_, ended):
        richest = ended.stacks.index(max(ended.stacks))
        return replace(ended, stacks=tuple(x - (n == richest) for n, x in enumerate(ended.stacks)))

    changing(patch, e.HandEnded, short)


def a_move_adds_a_chip(patch):
    changing(patch, e.Arrived, lambda _, arrived: replace(arrived, stack=arrived.stack + 1))


def everyone_gets_the_first_view(patch):
    views = Table.views_json

    def shared(table, keys, *rest):
        return dict.fromkeys(keys, views(table, [table.state.members[1].key], *rest).popitem()[1])

    patch(Table, "views_json", shared)


def the_log_names_a_card(patch):
    log_line = facade.log_line
    patch(
        "omahakit.server.messages.log_line",
        lambda line, words: replace(log_line(line, words), cards=("2c",)),
    )


def a_record_is_another_players(patch):
    patch(Played, "seen_by", lambda played, _: played.record(0))


def a_proof_opens_every_card(patch):
    patch(proof, "holes_seen", lambda spread, _: list(spread.holes))


def a_night_goes_to_the_wrong_members(patch):
    result = club_games.NightResult
    patch(club_games, "NightResult", lambda member, net, place: result(member, -net, place))


def a_night_is_never_posted(patch):
    patch(ledger, "follow", lambda *_: None)


def no_hand_follows_a_hand(patch):
    next_hand = duties._next_hand
    patch(duties, "_next_hand", lambda at: None if at.game.hands else next_hand(at))


def a_failed_write_is_taken_for_stored(patch):
    write = Journal._write

    async def hopeful(journal, writes):
        try:
            await write(journal, writes)
        except StoreError:
            if not all(b'"Acted"' in event for event in writes[0].events):
                raise

    patch(Journal, "_write", hopeful)


def a_change_has_no_event(patch):
    def unrecorded(draft, ended):
        draft.state.members[1].straddle = True
        return ended

    changing(patch, e.HandEnded, unrecorded)


def a_command_crashes(patch):
    changing(patch, e.Acted, lambda *_: 1 / 0)


@pytest.mark.parametrize(
    ("plant", "kind", "found"),
    [
        (a_hand_loses_a_chip, Game, "chips: a hand"),
        (a_move_adds_a_chip, Field, "chips: the field"),
        (everyone_gets_the_first_view, Game, "cards: .* was sent"),
        (the_log_names_a_card, Game, "cards: the log"),
        (a_record_is_another_players, Game, "cards: .* d dh"),
        (a_proof_opens_every_card, Game, "cards: .*salt"),
        (a_night_goes_to_the_wrong_members, Ledger, "balances: .* were counted"),
        (a_night_is_never_posted, Ledger, "balances: not results"),
        (no_hand_follows_a_hand, Game, "stuck"),
        (a_failed_write_is_taken_for_stored, Game, "reload"),
        (a_change_has_no_event, Game, "reload"),
        (a_command_crashes, Game, "crash"),
    ],
    ids=lambda each: getattr(each, "__name__", ""),
)
def test_a_planted_fault_is_found(tmp_path, monkeypatch, plant, kind, found):
    plant(monkeypatch.setattr)
    with pytest.raises(AssertionError, match=f"^{found}"):
        Simulation(tmp_path, seed=1).run(hands=100, steps=30, kinds=[kind], at_once=1)
