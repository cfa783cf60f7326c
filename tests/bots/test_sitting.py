"""`strong` with its memory at real tables, whose hands are odder than the arena's."""

from collections import defaultdict
from random import Random

import pytest

from omahakit.bots import RandomBot, Strong
from omahakit.bots.seat import Contest, Finished, Sitting, respond
from omahakit.cards.card import parse_cards
from omahakit.cards.variants import VARIANTS
from omahakit.table import commands as c
from omahakit.table.formats.tournament.entrants import field_of
from omahakit.table.view.shapes import ActPrompt
from omahakit.tournament.form import TournamentForm
from tests.support.room import Room

FORMS = {
    "straddles": {"straddles": "button", "run_it_twice": True, "limit": "no"},
    "bomb pots": {"bomb_ante": "20", "bomb_every": 2, "bomb_boards": 2},
    "antes": {"forced_bets": "antes", "ante": "5", "limit": "fixed", "boise_board": "1-1-1-1-1"},
    "tournament": {"tournament": TournamentForm(stack="600", prizes="60 40", antes="big_blind")},
}


def play(form, seed, hands):
    games = tuple(Random(seed).sample(sorted(VARIANTS), 3))
    room = Room("Ann", seed=seed, bots=3, games=(*games, "boise")[-3:], hands_per_game=2, **form)
    if "tournament" in form:
        room.send("Ann", c.StartTournament)
    kinds = iter((Strong, RandomBot, Strong))
    sittings = defaultdict(lambda: Sitting("bot", next(kinds), room.rng))
    waiting, endings = defaultdict(dict), {}
    while room.game.hands <= hands and not room.game.ended:
        table, state = room.table, room.table.state
        key = next(iter(table.waiting_bots(room.context)), "Ann")
        view = room.view(key)
        if key != "Ann" and isinstance(view.you.prompt, ActPrompt):
            contest = Contest.of(field_of(room.game)) if table.has_prizes else Contest()
            room.handle(key, sittings[key].act(table, contest, waiting.pop(key, {}).values()))
        elif isinstance(view.you.prompt, ActPrompt):
            room.send(key, c.Fold if view.you.prompt.call else c.Check)
        elif view.you.prompt and (key != "Ann" or view.turn):
            room.handle(key, respond(table, key, view, room.rng))
        else:
            room.now = max(room.now, table.due(room.context))
            room.tick()
        if (last := room.game.play) and last.wins:
            for place, player in enumerate(last.deal.players):
                finished = Finished(last, place, state.names_in(last.deal))
                waiting[state.members[player].key][last.deal.number] = finished
                seen = room.table.cards_seen([state.members[player].key])
                endings[last.deal.number, place] = finished.ending(), *seen.values()
    return endings.values()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("form", FORMS)
def test_its_moves_are_legal_and_an_ending_holds_only_what_the_seat_saw(form):
    endings = play(FORMS[form], seed=1, hands=8)
    assert len(endings) > 10
    for ending, seen in endings:
        assert sum(ending.won) == 0
        assert set(parse_cards("".join(ending.holes).replace("?", ""))) <= seen
