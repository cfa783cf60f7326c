import random
from itertools import combinations

import pytest

from omahakit import Category, OmahaError, nuts, outs
from omahakit.cards.card import DECK, card_text, parse_cards
from omahakit.cards.naming import name_high, name_low
from omahakit.cards.ranking import category_of, high_ranks, legal_fives, rank_high, rank_low
from omahakit.cards.variants import VARIANTS
from omahakit.cards.winners import least_low

STRAIGHTS = {Category.STRAIGHT, Category.STRAIGHT_FLUSH}
FLUSHES = {Category.FLUSH, Category.STRAIGHT_FLUSH}


def deals(game, sizes):
    """Every other deal is from low and suited cards, where there is more to get wrong."""
    chance = random.Random(game.name)
    rich = [card for card in DECK if (card & 3 < 2 or card < 12) and not 32 <= card < 48]
    for number, size in enumerate(sizes):
        cards = chance.sample(rich if number % 2 else DECK, game.hole_cards + size)
        yield cards[size:], cards[:size], [card for card in DECK if card not in cards]


def best(game, hole, board, rank):
    return max(map(rank, legal_fives(hole, board, game.plays)))


def unbeaten(game, hole, board, unseen, rank):
    own = best(game, hole, board, rank)
    return all(rank(five) <= own for five in legal_fives(unseen, board, game.plays))


def made(game, hole, board):
    fives = list(legal_fives(hole, board, game.plays))
    categories = {category_of(rank_high(five)) for five in fives}
    has = {
        "straight": categories & STRAIGHTS,
        "flush": categories & FLUSHES,
        "low": game.low and max(map(rank_low, fives)) >= least_low(game),
    }
    return {name for name, there in has.items() if there}


def wanted(game, hole, board):
    now = category_of(best(game, hole, board, rank_high))
    names = {str(category) for category in (Category.STRAIGHT, Category.FLUSH) if category > now}
    return names | {"low"} - made(game, hole, board)


@pytest.mark.parametrize("game", VARIANTS.values(), ids=VARIANTS)
def test_nuts_agree_with_brute_force(game):
    for hole, board, unseen in deals(game, (3, 3, 4, 4, 5, 5)):
        result = nuts(board, game, hole)
        sides = [(result.high, result.hand_high, rank_high, name_high, 0)]
        if game.low:
            sides.append((result.low, result.hand_low, rank_low, name_low, least_low(game)))
        for rungs, standing, rank, name, least in sides:
            top = best(game, unseen + hole, board, rank)
            assert [rung.name for rung in rungs[:1]] == ([name(top)] if top >= least else [])
            own = best(game, hole, board, rank)
            if own < least:
                assert standing is None
                continue
            assert [rung.name for rung in rungs if rung.held] == [standing.name] == [name(own)]
            assert (standing.place == 1) == unbeaten(game, hole, board, unseen, rank)
            if game.plays == (2,):
                values = [best(game, two, board, rank) for two in combinations(unseen, 2)]
                assert standing.beaten_by == sum(value > own for value in values)
                assert sum(rung.combos_left for rung in rungs) == sum(v >= least for v in values)


@pytest.mark.parametrize("game", VARIANTS.values(), ids=VARIANTS)
def test_outs_agree_with_brute_force(game):
    for hole, board, unseen in deals(game, (4, 3) if 3 in game.plays else (4, 4, 3, 3)):
        result = outs(hole, board, game)
        lacking = wanted(game, hole, board)
        after = {card: made(game, hole, [*board, card]) & lacking for card in unseen}
        for name in ("straight", "flush", "low"):
            expected = {card_text(card) for card in unseen if name in after[card]}
            assert set(result.outs.get(name, ())) == expected
            if len(board) == 3:
                pairs = list(combinations(unseen, 2))
                hits = sum(name in made(game, hole, [*board, *two]) & lacking for two in pairs)
                direct = result.chances[name].by_river if expected else 0
                assert direct + result.backdoors.get(name, 0) == pytest.approx(hits / len(pairs))
        for low, rank in ((False, rank_high), (True, rank_low)):
            listed, to_nuts = (
                {card for name, cards in found.items() if ("low" in name) == low for card in cards}
                for found in (result.outs, result.nut_outs)
            )
            assert to_nuts == {
                card_text(card)
                for card in unseen
                if card_text(card) in listed
                and unbeaten(game, hole, [*board, card], set(unseen) - {card}, rank)
            }


def test_the_sixteen_out_wrap():
    result = outs("JhTc8d6s", "9h7c2d")
    assert {card[0] for card in result.outs["straight"]} == set("JT865")
    assert result.chances["straight"].next_card == result.total.next_card == 16 / 45
    assert result.total.by_river == pytest.approx(1 - 29 / 45 * 28 / 44)
    assert result.nut_total.outs == 16


def test_nine_flush_outs_of_which_those_that_pair_the_board_are_not_the_nuts():
    result = outs("AhQh5c5d", "Kh7h2c")
    assert len(result.outs["flush"]) == 9
    assert set(result.outs["flush"]) - set(result.nut_outs["flush"]) == {"2h"}


def test_a_pocket_pair_flops_a_set_about_one_time_in_eight():
    hole = parse_cards("9c9d2hKs")
    nine = hole[0] >> 2
    flops = list(combinations([card for card in DECK if card not in hole], 3))
    sets = 0
    for flop in flops:
        value = best(VARIANTS["omaha"], hole, flop, rank_high)
        sets += high_ranks(value).count(nine) >= 3
    assert 1 / 8.5 < sets / len(flops) < 1 / 8
    assert outs(hole, "Qc7d3s").outs["three of a kind"] == ["9s", "9h"]


@pytest.mark.parametrize(
    ("hand", "board", "game", "names"),
    [
        ("AhQh5c5d", "Kh7h2cTs", "omaha", ["nut flush draw", "gutshot"]),
        ("Kh3h9c9d", "Ah7h2cQs", "omaha", ["nut flush draw"]),
        ("Kh3h9c9d", "Qh7h2c8s", "omaha", ["second-nut flush draw"]),
        ("JhTc2d2s", "9h8c3d3s", "omaha", ["open-ended straight draw"]),
        ("5h4cKdKs", "3h2c9dTs", "omaha", ["open-ended straight draw"]),
        ("9h7c2d2s", "Jh8c5dKs", "omaha", ["double gutshot"]),
        ("QhJcTd2s", "9h8c3d4s", "omaha", ["13-out wrap"]),
        ("JhTc7d2s", "9h8c3d3s", "omaha", ["17-out wrap"]),
        ("JhTc7d6s", "9h8c2d2s", "omaha", ["20-out wrap"]),
        ("Ah2cKdKs", "7h8cQdQs", "o8", ["nut low draw"]),
        ("Ah3cKdKs", "7h8cQdQs", "o8", ["second-nut low draw"]),
        ("Ah2c3dKs", "7h8cQdQs", "o8", ["nut low draw", "counterfeit protection"]),
        ("Ah2c3dKs", "7h8c6dQs", "o8", ["counterfeit protection"]),
        ("Ah2cKdKs", "7h8c6dQs", "o8", []),
        ("AhQh5c5d", "Kh7h2c9s", "seattle", []),
        ("AhQh5h5d", "Kh7d2c9s", "seattle", ["nut flush draw"]),
    ],
)
def test_draws_have_the_names_that_players_use(hand, board, game, names):
    assert [name for name in outs(hand, board, game).draws if name != "full house draw"] == names


def test_what_the_board_gives_everyone_is_no_out():
    assert {card[0] for card in outs("AhKcQdJs", "7h4c2d").outs["one pair"]} == set("AKQJ")
    assert "two pair" not in outs("AhAcQdJs", "7h4c2d").outs
    assert "better full house" not in outs("7s7dKcQc", "7h9c9d").outs
    assert len(outs("7s7dKcQc", "7h9c2d").outs["full house"]) == 6
    assert "two pair" not in outs("AhKcQdJs9s", "Ks4c2d", "boise").outs


def test_a_straight_is_not_the_nuts_once_a_flush_is_possible():
    result = outs("JsTc8d6s", "9h7h2d")
    assert set(result.outs["straight"]) - set(result.nut_outs["straight"]) == {
        f"{rank}h" for rank in "JT865"
    }


def test_blocked_and_dead_cards_are_nobodys():
    standing = nuts("9h8h7h", hand="AhThKc2d").hand_high
    assert (standing.place, len(standing.blocks)) == (2, 2)
    assert nuts("9h8h7h", hand="AhTh6h2d").hand_high.label == "the nuts"
    result = outs("Kh3h9c9d", "Qh7h2c8s", dead="Ah")
    assert (result.draws, len(result.outs["flush"]), result.unseen) == (["nut flush draw"], 8, 43)


def test_the_cards_that_make_each_hand():
    assert [rung.needs for rung in nuts("KhKd7c2s9h").high[:3]] == [["K-K"], ["K-9"], ["K-7"]]
    assert nuts("Kh9h4h").high[0].needs == ["Ah + any heart"]
    assert nuts("Ah4c8d", "o8").low[0].needs == ["2-3"]
    assert nuts("Ah4cKd", "o8").low == []
    assert nuts("Ah4cKd", "boise").low[0].needs == ["2-3-5"]


def test_the_price():
    price = outs("JhTc8d6s", "9h7c2d", pot=0.3, bet=0.3).price
    assert (price.needed, price.odds, price.outs_needed) == (1 / 3, 2, 15)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: nuts("AhKd"), "3, 4 or 5 cards, not 2"),
        (lambda: nuts("AhKd2c", hand="Ah3c4c5c"), "Ah appears twice"),
        (lambda: outs("JhTc8d", "9h7c2d"), "deals 4 cards"),
        (lambda: outs("JhTc8d6s", "9h7c2d3d4d"), "3 or 4 cards, not 5"),
        (lambda: outs("JhTc8d6s", "9h7c2d", dead="Jh"), "Jh appears twice"),
        (lambda: outs(DECK[:4], DECK[4:7], dead=DECK[8:]), "cannot be finished"),
        (lambda: outs("JhTc8d6s", "9h7c2d", pot=10), "both the pot and the bet"),
        (lambda: outs("JhTc8d6s", "9h7c2d", pot=10, bet=0), "more than 0"),
        (lambda: outs("JhTc8d6s", "9h7c2d", pot="ten", bet=1), "are numbers"),
    ],
)
def test_bad_input_names_the_cause(call, cause):
    with pytest.raises(OmahaError, match=cause):
        call()


def test_nobody_holds_a_dead_card():
    spot = {"board": "Jh7h2c3h", "hand": "KhQh9c8d"}
    assert nuts(**spot).hand_high.label == "the second nuts"
    found = nuts(**spot, dead="Ah")
    assert (found.hand_high.label, found.hand_high.beaten_by) == ("the nuts", 0)
    assert found.high[0].held and not found.hand_high.blocks
    assert nuts("Jh7h2c3h", dead="Ah").high[0].needs == ["Kh + any heart"]
    assert nuts("4c7d8h", "o8", "2s3sKdKh", dead="AsAhAdAc").hand_low.label == "the nut low"
    with pytest.raises(OmahaError, match="Kh appears twice"):
        nuts(**spot, dead="Kh")
    with pytest.raises(OmahaError, match="no hand can be dealt"):
        nuts([0, 1, 2], dead=range(3, 49))


def test_other_players_cards_cannot_come_but_can_still_win():
    draw = ("KhQh9c9d", "Jh7h2c")
    against, dead = outs(*draw, others=["AhThAs4d", "6c"]), outs(*draw, dead="AhThAs4d6c")
    assert against.outs == dead.outs and against.unseen == 40
    assert (len(outs(*draw).outs["flush"]), len(against.outs["flush"])) == (9, 7)
    assert "second-nut flush draw" in against.draws and "flush" not in against.nut_outs
    assert "nut flush draw" in dead.draws and dead.nut_outs["flush"]
    low = outs("2s3sKdKh", "7d8hQc", "o8", others="AsAhAdAc")
    assert low.outs["low"] and "low" not in low.nut_outs
    with pytest.raises(OmahaError, match="Kh appears twice"):
        outs(*draw, others="Kh")
