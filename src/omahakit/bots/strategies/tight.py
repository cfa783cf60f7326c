"""A solid player who goes by rules of thumb."""

from omahakit.bots.bot import Bot, Move, Spot
from omahakit.bots.strategies.moves import behind, give_up, in_position, price, raise_by, rivals
from omahakit.bots.strategies.rules_of_thumb import judge, starting_rank
from omahakit.cards.card import Cards, parse_cards
from omahakit.cards.variants import BOARD_CARDS


class Tight(Bot):
    """Plays good starting hands, bets made hands and big draws, and calls at the right price."""

    def act(self, spot: Spot) -> Move:
        hole = parse_cards(spot.hole)
        boards = [parse_cards(board) for board in spot.boards]
        if len(boards[0]) < 3:
            return self._before_flop(spot, hole, boards[0])
        return self._after_flop(spot, hole, boards)

    def _before_flop(self, spot: Spot, hole: Cards, board: Cards) -> Move:
        # The share of hands that are better.
        top = 1 - starting_rank(spot.game, hole)
        if board:
            matches = sum(card >> 2 == shown >> 2 for card in hole for shown in board)
            top *= (1.15, 0.8, 0.1)[min(matches, 2)]
        raises = sum(bet.kind == "raise" for bet in spot.history)
        others = len(rivals(spot))
        playable = 0.85 / others**0.8
        shallow = behind(spot) < 3 * (spot.pot + spot.options.call)
        if not raises:
            if top < playable * (0.8 if spot.options.call else 0.4):
                return raise_by(spot, 1)
            completing = spot.options.call < spot.big_blind
            return "call" if top < playable * (1.15 if completing else 1) else give_up(spot)
        if top < (0.3 if shallow else 0.14) / raises**1.5 / others**0.5:
            return raise_by(spot, 1)
        invested = any(bet.player == spot.player for bet in spot.history)
        calls = playable * (0.85 if invested else 0.75) * (0.33 / max(price(spot), 0.05)) ** 1.5
        return "call" if top < calls or price(spot) < 0.2 else give_up(spot)

    def _after_flop(self, spot: Spot, hole: Cards, boards: list[Cards]) -> Move:
        judged = [judge(spot.game, hole, board) for board in boards]
        mades = [each.made for each in judged]
        made = (max(mades) + 2 * sum(mades) / len(mades)) / 3
        draw = sum(each.draw for each in judged) / len(judged)
        to_come, others = BOARD_CARDS - len(boards[0]), len(rivals(spot))
        hit = 1 - (1 - draw) ** to_come
        strength = (made + (1 - made) * hit * 0.8) ** (1 + 0.35 * (others - 1))
        pressure = [
            bet.board_cards == len(boards[0])
            for bet in spot.history
            if bet.kind == "raise" and bet.board_cards >= 3 and bet.player != spot.player
        ]
        shallow = behind(spot) < 1.5 * (spot.pot + spot.options.call)
        if not spot.options.call:
            if strength > (0.62 if in_position(spot) else 0.68) + 0.04 * len(pressure):
                return raise_by(spot, 1 if strength > 0.8 else 0.7)
            stealing = others == 1 and in_position(spot) and not pressure and spot.limit != "fixed"
            if (others < 3 and draw > 0.22) or (
                stealing and made < 0.3 and self.rng.random() < 0.4
            ):
                return raise_by(spot, 0.7)
            return "check"
        now = sum(pressure)
        if strength > (0.8 if shallow and to_come else 0.87) + 0.035 * min(now, 3):
            return raise_by(spot, 1)
        # A bettor's hand is better than most, and more so with each bet.
        ahead = made ** (1.2 + 0.5 * now + 0.25 * len(pressure) + 0.4 * (others - 1))
        improves = hit * 0.9 if shallow else draw * 1.25
        return "call" if ahead + (1 - ahead) * improves > price(spot) else "fold"
