"""One hand from the forced bets to the payout."""

from collections.abc import Sequence
from operator import index
from typing import Self

from omahakit.cards.card import UNSEEN, Cards, CardsLike, join_cards, parse_cards
from omahakit.cards.variants import Variant
from omahakit.engine.actions import CALLS, FOLDS, Action, make, parse_action
from omahakit.engine.betting import Betting, Options
from omahakit.engine.dealing import Dealing
from omahakit.engine.pots import Payout, Pot, form_pots, take_rake
from omahakit.engine.rules import HouseRules
from omahakit.engine.setup import Setup, make_setup
from omahakit.engine.showing import (
    Verdict,
    check_verdict,
    judge,
    pay,
    showing_order,
    without_mucks,
)
from omahakit.engine.site_rules import SiteRules
from omahakit.errors import IllegalAction, OmahaError
from omahakit.text import ENGLISH


class Hand:
    """One hand. Players count from 0: small blind first, button last; heads-up, big blind first.

    Cards arrive as actions and may be unseen ("??"), or `deal` takes a whole deck. An action that
    the rules do not allow raises `IllegalAction` and changes nothing.

    `antes`, `posts` and `dead` have an amount for each player. `posts` are the live blinds and
    straddles, in place of the usual two; `dead` chips go whole into the main pot. `bets` are the
    small and big bet, `limit` may name one limit for each round, and `opener` overrides who acts
    first. `rake` is a total, or an amount for each pot.
    """

    __slots__ = (
        "_actions",
        "_betting",
        "_betting_over",
        "_dealing",
        "_deck",
        "_mucks",
        "_payouts",
        "_setup",
        "_shown",
    )

    def __init__(
        self,
        game: str | Variant = "omaha",
        stacks: Sequence[int] = (),
        blinds: Sequence[int] = (0, 0),
        limit: str | Sequence[str] = "pot",
        *,
        antes: int | Sequence[int] | None = None,
        bets: Sequence[int] | None = None,
        rules: str | HouseRules = "standard",
        posts: Sequence[int] | None = None,
        dead: Sequence[int] | None = None,
        min_bet: int | None = None,
        opener: int | None = None,
        boards: int = 1,
        bomb_pot: bool = False,
        rake: int | Sequence[int] = 0,
        house_chips: int = 0,
    ) -> None:
        antes = 0 if antes is None else antes
        setup = make_setup(
            game, stacks, blinds, limit, antes, bets, rules, posts, dead,
            min_bet, opener, boards, bomb_pot, rake, house_chips,
        )  # fmt: skip
        self._begin(setup)

    def _begin(self, setup: Setup) -> None:
        self._setup = setup
        self._betting = Betting(setup)
        self._dealing = Dealing(setup.game, len(setup.stacks), setup.boards)
        self._betting_over = False
        self._actions: list[Action] = []
        self._shown: tuple[int, ...] = ()
        self._mucks: tuple[int, ...] = ()
        self._payouts: tuple[Payout, ...] | None = None
        self._deck: Cards | None = None

    def copy(self) -> Self:
        """A hand that can be played on without changing this one."""
        twin = object.__new__(type(self))
        twin._setup, twin._betting_over, twin._deck = self._setup, self._betting_over, self._deck
        twin._shown, twin._mucks, twin._payouts = self._shown, self._mucks, self._payouts
        twin._betting, twin._dealing = self._betting.copy(), self._dealing.copy()
        twin._actions = self._actions[:]
        return twin

    __copy__ = copy

    def __repr__(self) -> str:
        return f"<Hand {self.game.name} stacks={self.stacks} pot={self.pot}: {self._awaited()}>"

    # What can be read

    @property
    def game(self) -> Variant:
        """The variant being played."""
        return self._setup.game

    @property
    def options(self) -> Options | None:
        """What the player to act may do; None when it is nobody's turn to bet."""
        return self._betting.options

    @property
    def stacks(self) -> list[int]:
        """Each player's chips behind; once the hand is over, with their winnings."""
        return self._betting.stacks[:]

    @property
    def bets(self) -> list[int]:
        """The chips in front of each player in this round."""
        return self._betting.bets[:]

    @property
    def pot(self) -> int:
        """Every chip in play, this round's bets too; 0 once the hand is paid."""
        return self._betting.pot

    @property
    def pots(self) -> list[Pot]:
        """The main pot and the side pots, without this round's bets, and who may win each."""
        betting = self._betting
        pots = form_pots(betting.paid, betting.dead, betting.live, betting.folds)
        return without_mucks(pots, self._mucks) if self._mucks else pots

    @property
    def live(self) -> list[int]:
        """The players who have neither folded nor mucked."""
        return [player for player in self._betting.live if player not in self._mucks]

    @property
    def holes(self) -> list[str]:
        """Each player's hole cards, with ?? for one that is unseen."""
        return [join_cards(hole) for hole in self._dealing.holes]

    @property
    def boards(self) -> list[str]:
        """The cards dealt so far to each board."""
        return [join_cards(board) for board in self._dealing.boards]

    @property
    def actions(self) -> list[str]:
        """Everything that has happened, as PHH actions."""
        return [str(action) for action in self._actions]

    @property
    def cards_due(self) -> int:
        """How many board cards must be dealt next; 0 if none."""
        due = self._dealing.due
        return due[0][1] if due and self._dealing.is_dealt else 0

    @property
    def showing_order(self) -> list[int]:
        """Once betting is over, those yet to show or muck, in their proper order."""
        if not self._betting_over or self.is_over:
            return []
        order = showing_order(self.pots, self._betting.aggressor, len(self._setup.stacks))
        return [player for player in order if player not in self._shown]

    @property
    def is_over(self) -> bool:
        """Whether the pots have been paid."""
        return self._payouts is not None

    @property
    def payouts(self) -> list[Payout]:
        """Each share of each pot; empty until the hand is over."""
        return list(self._payouts or ())

    # Betting, for the player whose turn it is

    def fold(self) -> None:
        """Fold for the player to act."""
        betting = self._betting
        player = (betting.options or self._turn())[0]
        self._actions.append(FOLDS[player])
        betting.fold(player)
        if betting.options is None:
            self._end_round()

    def check(self) -> None:
        """Check for the player to act. Raises `IllegalAction` if there is a bet to call."""
        if self._turn().call:
            raise IllegalAction(f"there is a bet, so no check: {self._awaited()}")
        self.call()

    def call(self) -> None:
        """Call, or check if there is nothing to call."""
        betting = self._betting
        player, call, _, _ = betting.options or self._turn()
        self._actions.append(CALLS[player])
        betting.put_in(player, call)
        if betting.options is None:
            self._end_round()

    def raise_to(self, total: int) -> None:
        """Bet or raise, to `total` for this round."""
        betting = self._betting
        player, _, least, most = betting.options or self._turn()
        if type(total) is not int:
            if isinstance(total, bool) or not hasattr(total, "__index__"):
                raise IllegalAction(f"chips are whole numbers, not {total!r}: {self._awaited()}")
            total = index(total)
        if least is None or most is None:
            reason = ENGLISH(betting.why_no_raise(player))
            raise IllegalAction(f"{reason}: {self._awaited()}")
        if not least <= total <= most:
            fault = "too small" if total < least else "too large"
            raise IllegalAction(f"{self._written(total)} is {fault}: {self._awaited()}")
        self._actions.append(make(Action, ("cbr", player, total, ())))
        betting.put_in(player, total - betting.bets[player])
        if betting.options is None:
            self._end_round()

    def _turn(self) -> Options:
        options = self._betting.options
        if options is None:
            raise IllegalAction(f"it is nobody's turn to bet: {self._awaited()}")
        return options

    # Everything else

    def deal(self, deck: CardsLike) -> None:
        """Deal from the top of `deck` from here on, and show the hands at the end.

        Each player gets all their cards in turn, and then comes the board. Nothing is burned.
        """
        if self._deck is not None or self._payouts is not None:
            raise IllegalAction(f"the cards have been dealt: {self._awaited()}")
        try:
            cards = parse_cards(deck, unseen=True)
        except OmahaError as error:
            raise IllegalAction(str(error)) from None
        dealing = self._dealing
        if dealing.seen:
            cards = tuple(card for card in cards if card not in dealing.seen)
        if len(cards) < dealing.cards_to_come:
            raise IllegalAction(f"the hand needs {dealing.cards_to_come} cards, not {len(cards)}")
        given, self._deck = dealing.give_all(cards)
        self._actions += given
        if given and not dealing.due:
            self._open_round()
        else:
            self._carry_on()

    def apply(self, action: str) -> None:
        """Take a PHH action, such as "p3 cbr 35" or "d db Kh9h4h"."""
        if parsed := parse_action(action):
            self._apply(parsed)

    def run_it(self, times: int) -> None:
        """Deal the rest of the board more than once, when betting is over before the river."""
        self._apply(Action("run", amount=times))

    def award(self, winners: Verdict) -> None:
        """Pay on the caller's word: for each contested pot, its `Winners` on each board."""
        if self.is_over or not self._betting_over or self._dealing.due:
            raise IllegalAction(f"this is not the showdown: {self._awaited()}")
        pots = self.pots
        check_verdict(winners, pots, self.game, len(self._dealing.boards))
        self._pay(pots, winners)

    def _apply(self, action: Action) -> None:
        verb, player = action.verb, action.player
        if player >= len(self._setup.stacks):
            raise IllegalAction(
                f"there is no p{player + 1} among {len(self._setup.stacks)} players"
            )
        if verb == "dh":
            self._deal(action)
        elif verb in ("f", "cc", "cbr"):
            if player != self._turn().player:
                raise IllegalAction(f"it is not p{player + 1}'s turn: {self._awaited()}")
            if verb == "cbr":
                self.raise_to(action.amount)
            else:
                self.fold() if verb == "f" else self.call()
        elif verb == "muck" and self._may_forfeit(player):
            self._forfeit(action)
        elif self._betting.is_idle:
            # Records differ on whether a check with nobody left to bet against is written down.
            trial = self.copy()
            trial.call()
            trial._apply(action)
            for name in Hand.__slots__:
                setattr(self, name, getattr(trial, name))
        elif verb in ("show", "muck"):
            self._show_or_muck(action)
        elif verb == "run":
            self._run(action)
        else:
            self._deal(action)

    def _may_forfeit(self, player: int) -> bool:
        rules, dealing = self._setup.rules, self._dealing
        return (
            isinstance(rules, SiteRules)
            and rules.all_in_muck == "preflop"
            and not (self.is_over or dealing.undealt or self._betting.stacks[player])
            and len(dealing.boards[0]) == self.game.streets[0]
            and player in self.live
            and player not in self._shown
        )

    def _forfeit(self, action: Action) -> None:
        betting = self._betting
        was_open = betting.options is not None
        self._actions.append(action)
        betting.forfeit(action.player)
        if len(betting.live) == 1:
            self._dealing.due = []
        if betting.options is None and (was_open or len(betting.live) == 1):
            self._end_round()

    def _deal(self, action: Action) -> None:
        dealing = self._dealing
        if action.verb == "dh":
            dealing.give(action.player, action.cards)
        elif self.cards_due:
            dealing.turn(action.cards)
        else:
            raise IllegalAction(f"no board cards are due: {self._awaited()}")
        self._actions.append(action)
        if self._betting_over:
            self._carry_on()
        elif not dealing.due and (action.verb == "db" or (all(dealing.holes) and dealing.is_dealt)):
            self._open_round()

    def _run(self, action: Action) -> None:
        dealing = self._dealing
        if not self._betting_over or not dealing.due or dealing.runs > 1:
            raise IllegalAction(f"the board cannot be run again now: {self._awaited()}")
        if dealing.is_mid_street:
            raise IllegalAction("finish this street on every board first")
        most = dealing.most_runs
        if type(action.amount) is not int or not 1 <= action.amount <= most:
            raise IllegalAction(f"the deck allows from 1 to {most} runs, not {action.amount!r}")
        dealing.run_it(action.amount)
        self._actions.append(action)

    def _show_or_muck(self, action: Action) -> None:
        player, dealing = action.player, self._dealing
        if not self._betting_over:
            raise IllegalAction(f"cards stay down until betting is over: {self._awaited()}")
        cards = action.cards or dealing.holes[player]
        whole = action.verb == "show" and len(cards) == self.game.hole_cards and UNSEEN not in cards
        # Part of a hand is no claim, though before the river the rest may still follow.
        gives_up = action.verb == "muck" or not (whole or dealing.due)
        if not self.is_over:
            if player not in self.live:
                raise IllegalAction(f"p{player + 1}'s hand is dead: {self._awaited()}")
            if player in self._shown and not whole:
                raise IllegalAction(f"p{player + 1} has shown, and the cards speak")
            if gives_up and self._setup.rules.showdown == "show_all":
                raise IllegalAction("under these house rules every live hand is shown whole")
        if action.verb == "show":
            dealing.reveal(player, cards)
            action = Action("show", player, 0, cards)
        self._actions.append(action)
        if whole and player not in self._shown:
            self._shown += (player,)
        if not self.is_over:
            if gives_up:
                self._mucks += (player,)
            self._carry_on()

    # Moving the hand along

    def _open_round(self) -> None:
        street = self._dealing.street
        if street or not self._setup.bomb_pot:
            self._betting.open_round(street, big_bets=len(self._dealing.boards[0]) > 3)
        if self._betting.options is None:
            self._end_round()

    def _end_round(self) -> None:
        betting, dealing = self._betting, self._dealing
        if len(betting.live) == 1:
            self._betting_over = True
            self._pay(self.pots, {})
            return
        if dealing.on_last_street:
            self._betting_over = True
        elif betting.can_continue:
            dealing.call_street()
        else:
            self._betting_over, betting.aggressor = True, None
            dealing.call_every_street()
        self._carry_on()

    def _carry_on(self) -> None:
        """Do whatever needs no decision."""
        dealing = self._dealing
        if not self._betting_over:
            if dealing.due and self._deck is not None:
                self._turn_cards(self._deck)
                self._open_round()
        elif self._deck is not None:
            pots, shown = self.pots, self._shown
            for player in showing_order(pots, self._betting.aggressor, len(dealing.holes)):
                if player not in shown and UNSEEN not in (hole := dealing.holes[player]):
                    self._shown += (player,)
                    self._actions.append(make(Action, ("show", player, 0, hole)))
            self._turn_cards(self._deck)
            self._show_down(pots)
        elif not dealing.due:
            self._show_down(self.pots)

    def _turn_cards(self, deck: Cards) -> None:
        dealing = self._dealing
        while dealing.due:
            count = dealing.due[0][1]
            cards = deck[:count]
            self._deck = deck = deck[count:]
            dealing.turn(cards)
            self._actions.append(make(Action, ("db", -1, 0, cards)))

    def _show_down(self, pots: list[Pot]) -> None:
        if (verdict := judge(self._dealing, pots, self._shown)) is not None:
            self._pay(pots, verdict)

    def _pay(self, pots: list[Pot], verdict: Verdict) -> None:
        setup = self._setup
        if setup.rake and pots:
            pots = take_rake(pots, setup.rake)
        self._payouts = tuple(self._shares(pots, verdict))
        for payout in self._payouts:
            self._betting.stacks[payout.player] += payout.amount
        self._betting.pot = 0

    def _shares(self, pots: list[Pot], verdict: Verdict) -> list[Payout]:
        return pay(pots, verdict, self._setup.rules)

    def _written(self, chips: int) -> str:
        """An amount in a refusal. A replay writes it as its file does."""
        return str(chips)

    def _awaited(self) -> str:
        """What is allowed now, in words."""
        if self._betting.options:
            return self._betting.describe_turn(self._written)
        if self.is_over:
            return "the hand is over"
        if undealt := self._dealing.undealt:
            return f"p{undealt[0] + 1} is waiting for hole cards"
        if self._dealing.due:
            return "board cards are due"
        if order := self.showing_order:
            return f"p{order[0] + 1} is to show or muck"
        return "the winners must be named, as the board is unseen"
