from omahakit import Bot, Move, Spot, equity


class Value(Bot):
    def act(self, spot: Spot) -> Move:
        hands = [spot.hole] + ["*"] * (len(spot.live) - 1)
        seed = self.rng.getrandbits(32)
        share = equity(hands, spot.board, game=spot.game, trials=200, seed=seed).equities[0]
        call, most = spot.options.call, spot.options.max_raise_to
        if most and share > 0.65:
            return most
        return "call" if share >= call / (spot.pot + call) else "fold"
