"""A closer look at a hand, for the package's own tables and records. None of this is public."""

from omahakit.cards.card import UNSEEN, Cards
from omahakit.engine.actions import Action, Resolved, make
from omahakit.engine.betting import Betting, Options
from omahakit.engine.dealing import Dealing
from omahakit.engine.hand import Hand
from omahakit.engine.pots import Pot
from omahakit.engine.setup import Setup
from omahakit.engine.showing import judge


class OpenHand(Hand):
    __slots__ = ()

    @staticmethod
    def of(hand: Hand) -> "OpenHand":
        """A copy of any hand, with the rules judging whatever comes next."""
        twin, opened = hand.copy(), object.__new__(OpenHand)
        for name in Hand.__slots__:
            setattr(opened, name, getattr(twin, name))
        return opened

    @property
    def setup(self) -> Setup:
        return self._setup

    @property
    def betting(self) -> Betting:
        return self._betting

    @property
    def dealing(self) -> Dealing:
        return self._dealing

    @property
    def log(self) -> list[Action]:
        return self._actions

    def log_seen_by(self, player: int | None) -> list[Action]:
        """The actions with everyone else's hole cards face down. None is a spectator."""
        return [
            action._replace(cards=(UNSEEN,) * len(action.cards))
            if action.verb == "dh" and action.player != player
            else action
            for action in self._actions
        ]

    @property
    def betting_over(self) -> bool:
        return self._betting_over

    @property
    def awaited(self) -> str:
        return self._awaited()

    @property
    def shown(self) -> tuple[int, ...]:
        return self._shown

    @property
    def mucked(self) -> tuple[int, ...]:
        return self._mucks

    @property
    def winnings(self) -> list[int]:
        """What each player was paid from the pots."""
        won = [0] * len(self._setup.stacks)
        for payout in self._payouts or ():
            won[payout.player] += payout.amount
        return won

    def resolve(self, action: Action) -> Resolved:
        """A fold, call or raise by the player to act, before it is taken. It is not checked."""
        betting = self._betting
        options = self._options_at(action)
        player, call = options.player, options.call
        bet, stack = betting.bets[player], betting.stacks[player]
        if action.verb == "f":
            return make(Resolved, ("fold", 0, bet, False))
        if action.verb == "cc":
            return make(Resolved, ("call" if call else "check", call, bet + call, call == stack))
        added = action.amount - bet
        return Resolved("raise" if betting.price else "bet", added, action.amount, added == stack)

    def _options_at(self, action: Action) -> Options:
        return self._turn()

    def take(self, action: Action) -> None:
        self._apply(action)

    def hole(self, player: int) -> Cards:
        return self._dealing.holes[player]

    @property
    def all_must_show(self) -> bool:
        """Whether nobody may muck at this showdown: by house rule, or as a hand is all-in."""
        stacks = self._betting.stacks
        return self._setup.rules.showdown == "show_all" or not all(stacks[p] for p in self.live)

    def can_win(self, player: int) -> bool:
        """Whether this hand would take any share against the hands shown so far."""
        rivals = (player, *self._shown)
        pots = [
            Pot(amount, tuple(other for other in players if other in rivals))
            for amount, players in self.pots
            if player in players
        ]
        verdict = judge(self._dealing, pots, rivals)
        return (
            verdict is None
            or len(verdict) < len(pots)
            or any(player in high + low for boards in verdict.values() for high, low in boards)
        )
