"""An opponent for a first game."""

from omahakit.bots.bot import Bot, Move, Spot
from omahakit.bots.strategies.moves import give_up, price, raise_by
from omahakit.bots.strategies.rules_of_thumb import judge, starting_rank
from omahakit.cards.card import parse_cards


class Easy(Bot):
    """Likes to see flops, chases draws, bets small and nearly always means it."""

    def act(self, spot: Spot) -> Move:
        hole, mood = parse_cards(spot.hole), self.rng.uniform(-0.1, 0.1)
        call = spot.options.call
        if len(parse_cards(spot.board)) < 3:
            liking = starting_rank(spot.game, hole) + mood
            if liking > 0.88 and all(bet.kind != "raise" for bet in spot.history):
                return raise_by(spot, 0.6)
            needed = min(0.15 + 0.05 * call / max(spot.big_blind, 1), 2 * price(spot), 0.75)
            return "call" if liking > needed else give_up(spot)
        made, draw = max(judge(spot.game, hole, parse_cards(board)) for board in spot.boards)
        if call:
            if made > 0.93 and mood > 0:
                return raise_by(spot, 0.6)
            return "call" if made + 1.5 * draw + mood > 0.15 + price(spot) else "fold"
        if made + mood > 0.72 or self.rng.random() < 0.06:
            return raise_by(spot, 0.75 if made > 0.9 else 0.5)
        return "check"
