"""The facts of one hand at a table: how it was dealt, and who won what."""

from typing import Literal

from msgspec import Struct

from omahakit.cards.card import UNSEEN, parse_cards
from omahakit.cards.variants import Variant
from omahakit.engine.actions import Action
from omahakit.engine.open_hand import OpenHand
from omahakit.engine.rules import HouseRules
from omahakit.table.model.settings import Stakes


class Deal(Struct, frozen=True, kw_only=True):
    """Tuples run in the engine's order, from the button's left. An index into them is a "place"."""

    number: int
    game: Variant
    limit: str
    rules: HouseRules
    stakes: Stakes
    button: int
    players: tuple[int, ...]
    seats: tuple[int, ...]
    stacks: tuple[int, ...]
    antes: tuple[int, ...]
    posts: tuple[int, ...]
    # What each post is: "Small blind", "Big blind", "Straddle", "Post" or nothing.
    post_names: tuple[str, ...]
    dead: tuple[int, ...]
    opener: int
    boards: int
    bomb_pot: bool
    # The hole cards and the rest of the deck. Both are empty where people do the dealing.
    holes: tuple[str, ...] = ()
    stub: str = ""
    # The places of a tournament's players who were dealt in while away.
    absent: tuple[int, ...] = ()

    def start(self) -> OpenHand:
        hand = OpenHand(
            self.game,
            self.stacks,
            self.stakes.blinds,
            self.limit,
            antes=self.antes,
            bets=self.stakes.bets,
            rules=self.rules,
            posts=self.posts,
            dead=self.dead,
            min_bet=self.stakes.ante if self.bomb_pot else self.stakes.bets[0],
            opener=self.opener,
            boards=self.boards,
            bomb_pot=self.bomb_pot,
        )
        unseen = (UNSEEN,) * self.game.hole_cards
        for place in range(len(self.players)):
            cards = parse_cards(self.holes[place]) if self.holes else unseen
            hand.take(Action("dh", place, cards=cards))
        return hand


class Win(Struct, frozen=True):
    pot: int
    board: int
    half: Literal["high", "low", "all"]
    place: int
    amount: int
    # "Main pot, low"
    label: str
    # The five cards that play, and their name; empty where the hand was not shown.
    cards: tuple[str, ...] = ()
    holding: str = ""
