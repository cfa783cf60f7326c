"""Saved hands, expected values, lasting bots and the names that a bot's writer imports."""

import pytest

from omahakit import (
    Bot,
    Hand,
    LastingBot,
    OmahaError,
    Spot,
    arena,
    bots,
    equity,
    icm,
    parse_hands,
    stats,
)
from omahakit.bots.arena.duplicate import new_hand
from omahakit.bots.arena.luck import luck_of
from omahakit.bots.registry import NAMES, find_bot
from omahakit.cards.variants import VARIANTS


def test_saved_hands_add_up_to_the_score(tmp_path):
    path = tmp_path / "match.phhs"
    results = arena(["tight", "random", "random"], hands=30, seed=1, workers=1, save=path)
    assert len(list(parse_hands(path.read_bytes()))) == 30
    saved = {player.name: player.bb_per_100 for player in stats(path.read_bytes()).players}
    scores = [bot.bb_per_100 for bot in results.bots]
    assert [saved[name] for name in ("tight", "random 2", "random 3")] == pytest.approx(scores)


@pytest.mark.parametrize(
    "name, words", [("kept.phhs", "exists"), ("x.txt", ".phhs"), ("no/x.phhs", "no such folder")]
)
def test_no_file_is_written_over(tmp_path, name, words):
    (tmp_path / "kept.phhs").write_text("mine")
    with pytest.raises(OmahaError, match=words):
        arena(["caller", "caller"], save=tmp_path / name)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_an_all_in_is_scored_at_its_equity():
    holes = ["AsAhKsKh", "JdTd9c8c"]
    hand = new_hand(VARIANTS["omaha"], "no", 2, 100)
    actions = (
        f"d dh p1 {holes[0]}, d dh p2 {holes[1]}, p2 cbr 10000, p1 cc, p1 sm {holes[0]}, "
        f"p2 sm {holes[1]}, d db Qd9h2c, d db 3s, d db Kd"
    )
    for action in actions.split(", "):
        hand.apply(action)
    assert hand.stacks == [0, 20_000]
    due = round(20_000 * equity(holes).equities[0])
    assert luck_of(hand, "all-in") == luck_of(hand, "streets") == [-due, due]


def test_expected_values_cut_the_noise_and_lose_no_chip():
    plain, all_in, streets = (
        arena(["tight", "potter"], hands=200, seed=1, workers=1, ev=ev).bots
        for ev in (None, "all-in", "streets")
    )
    assert plain[0].ci95 > all_in[0].ci95 > streets[0].ci95
    assert streets[0].bb_per_100 == -streets[1].bb_per_100
    with pytest.raises(OmahaError, match="all-in"):
        arena(["caller", "caller"], ev=True)


def test_a_lasting_bot_meets_each_deal_once_and_sees_only_shown_cards():
    made = []

    class Diarist(LastingBot):
        def __init__(self):
            made.append(self)
            self.endings = []

        def act(self, spot):
            assert spot.names[spot.player] == "player 1"
            return "call"

        def observe(self, ending):
            self.endings.append(ending)

    results = arena([Diarist, "random", "tight"], hands=60, seed=2)
    assert [len({e.holes[e.player] for e in bot.endings}) for bot in made] == [20, 20, 20]
    endings = [ending for bot in made for ending in bot.endings]
    assert sum(e.won[e.player] for e in endings) / 60 == pytest.approx(results.bots[0].bb_per_100)
    folded = [e.holes[bet.player] for e in endings for bet in e.history if bet.kind == "fold"]
    assert set(folded) == {"????????"}
    assert any(sum("?" not in hole for hole in e.holes) > 1 for e in endings)


def test_a_lasting_bot_must_observe():
    class Deaf(LastingBot):
        def act(self, spot):
            return "call"

    with pytest.raises(OmahaError, match=r"no observe\(\)"):
        arena([Deaf, "caller"])


def test_a_spot_from_a_hand_has_only_the_cards_of_the_player_to_act():
    hand = Hand("omaha", [200, 200], (1, 2))
    with pytest.raises(OmahaError, match="nobody's turn"):
        Spot.from_hand(hand)
    for action in ("d dh p1 AsAhKsKh", "d dh p2 JdTd9c8c", "p2 cbr 6"):
        hand.apply(action)
    spot = Spot.from_hand(hand)
    assert (spot.hole, spot.pot, spot.options.call) == ("AsAhKsKh", 8, 4)
    assert "Jd" not in repr(spot) and bots.Tight().act(spot) == 18


def test_every_built_in_bot_is_exported():
    exported = {getattr(bots, name) for name in bots.__all__}
    assert exported == set(map(find_bot, NAMES)) and all(issubclass(b, Bot) for b in exported)


def test_icm_worked_out_by_hand():
    # The leader wins half the time, and is second in two thirds of the rest.
    assert icm([2, 1, 1], [60, 30]) == [40, 25, 25]


@pytest.mark.parametrize(
    "stacks, prizes",
    [([], [1]), ([0, 1], [1]), ([1] * 17, [1]), ([1.5], [1]), ("12", [1]), ([1], 5)],
)
def test_icm_refuses(stacks, prizes):
    with pytest.raises(OmahaError):
        icm(stacks, prizes)
