"""A hand whose actions were judged when they were made, and are not judged again."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Self

from omahakit.engine.actions import BETTING_VERBS, Action
from omahakit.engine.betting import Options
from omahakit.engine.open_hand import OpenHand
from omahakit.engine.pots import Payout, Pot
from omahakit.engine.setup import Setup
from omahakit.engine.showing import Verdict


class StoredHand(OpenHand):
    """`take` accepts a bet of any size from any player. The hand pays `paid`, if that is given."""

    __slots__ = ("_paid",)

    def __init__(self, setup: Setup, paid: Sequence[Payout] | None = None) -> None:
        self._begin(setup)
        self._paid = paid

    @classmethod
    def after(
        cls, setup: Setup, actions: Iterable[Action], paid: Sequence[Payout] | None = None
    ) -> Self:
        hand = cls(setup, paid)
        for action in actions:
            hand.take(action)
        return hand

    def turns(self, actions: Iterable[Action]) -> Iterator[Action]:
        """Take them all, giving each fold, call or raise just before it is taken."""
        for action in actions:
            if self._betting.options and action.verb in BETTING_VERBS:
                yield action
            self.take(action)

    def copy(self) -> Self:
        twin = super().copy()
        twin._paid = self._paid
        return twin

    __copy__ = copy

    def resumed(self) -> OpenHand:
        """The same hand, with the rules judging whatever comes next."""
        return OpenHand.of(self)

    def take(self, action: Action) -> None:
        betting, verb, player = self._betting, action.verb, action.player
        if betting.options is None:
            # Today's rules may not offer a turn that was offered then, with nothing to call.
            if verb == "f":
                self._forfeit(action)
            elif verb != "cc":
                self._apply(action)
        elif verb in BETTING_VERBS:
            added = self.resolve(action).added
            self._actions.append(action)
            betting.fold(player) if verb == "f" else betting.put_in(player, added)
            if betting.options is None:
                self._end_round()
        else:
            # Or they may offer one that was not.
            if not (verb == "muck" and self._may_forfeit(player)):
                betting.close_round()
                self._end_round()
            self._apply(action)

    def _options_at(self, action: Action) -> Options:
        options = self._betting.options
        if options is None:
            return Options(action.player, 0, None, None)
        if options.player == action.player:
            return options
        return self._betting.options_for(action.player)

    def _shares(self, pots: list[Pot], verdict: Verdict) -> list[Payout]:
        return super()._shares(pots, verdict) if self._paid is None else [*self._paid]
