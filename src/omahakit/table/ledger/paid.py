"""The hands that a ledger has paid, as they stand after any change of their winners."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from omahakit.refusal import Refusal
from omahakit.table.core.scene import Draft
from omahakit.table.model.corrections import Amendment
from omahakit.table.model.deal import Deal, Win
from omahakit.table.model.play import Play
from omahakit.table.model.state import State
from omahakit.text import say

# Each takes a reading of the log.
FURTHEST_BACK = 100


def winnings(deal: Deal, wins: Iterable[Win]) -> Counter[int]:
    won: Counter[int] = Counter()
    for win in wins:
        won[deal.players[win.place]] += win.amount
    return won


class PaidHand(NamedTuple):
    # The table just after the payout, and all the changes of winners that count now.
    state: State
    amendments: tuple[Amendment, ...]

    @property
    def play(self) -> Play:
        assert self.state.game.play is not None
        return self.state.game.play

    @property
    def number(self) -> int:
        return self.play.deal.number

    @property
    def wins(self) -> tuple[Win, ...]:
        amended = [each.wins for each in self.amendments if each.hand == self.number]
        return amended[-1] if amended else self.play.wins or ()

    def began_with(self, player: int) -> int:
        """What the stack at the deal should have been."""
        deal, sat_at = self.play.deal, self.state.game.players[player].sat_at
        return deal.stacks[deal.players.index(player)] + sum(
            each.changes.get(player, 0)
            for each in self.amendments
            if each.hand < self.number <= each.through and sat_at < each.paid_at
        )

    def put_in(self, player: int) -> int:
        deal, won = self.play.deal, winnings(self.play.deal, self.play.wins or ())[player]
        return deal.stacks[deal.players.index(player)] + won - self.state.game.players[player].stack

    def net(self, player: int) -> int:
        if player not in self.play.deal.players:
            return 0
        return winnings(self.play.deal, self.wins)[player] - self.put_in(player)


def hands_from(draft: Draft, number: int) -> list[PaidHand]:
    """That hand and each one since."""
    game = draft.game
    if not 1 <= number <= game.hands:
        raise Refusal(say("paid.no_such_hand", hands=game.hands), field="hand")
    if number <= game.hands - FURTHEST_BACK:
        raise Refusal(say("paid.too_far_back", most=FURTHEST_BACK), field="hand")
    hands: list[PaidHand] = []
    length = game.last_payout
    while len(hands) <= game.hands - number:
        if not length:
            raise Refusal(say("paid.older_release"), field="hand")
        hands.append(PaidHand(draft.past(length), game.amendments))
        length = hands[-1].play.earlier
    return hands[::-1]
