"""Turns what a site's lines say into the engine's actions."""

from functools import cache
from itertools import accumulate

from omahakit.cards.card import UNSEEN, Cards, join_cards
from omahakit.cards.variants import Variant
from omahakit.engine.actions import BETTING_VERBS, CALLS, FOLDS, Action
from omahakit.engine.site_rules import SiteRules
from omahakit.history.building.account import Account, Event
from omahakit.history.record import BadLine, Step


def count_boards(account: Account) -> tuple[int, int]:
    """The boards dealt side by side, and the runs. Betting after a second board tells which."""
    if not [event for event in account.events if event.amount and not event.name]:
        return 1, 1
    most, side_by_side = 0, False
    for event in account.events:
        if event.verb == "street":
            side_by_side |= event.amount < most
            most = max(most, event.amount)
        elif most and (event.verb in BETTING_VERBS or event.verb == "add"):
            side_by_side = True
    return (most + 1, 1) if side_by_side else (1, most + 1)


def folded_all_in(account: Account) -> set[str]:
    """In a tournament, PokerStars folds an absent player whom a blind or ante put all-in."""
    left = {name: stack for name, (_, stack, _) in account.seats.items()}
    for name, _, chips in account.posts:
        left[name] -= chips
    if all(left.values()):
        return set()
    return {event.name for event in account.events if event.verb == "f" and not left[event.name]}


def make_steps(
    account: Account, players: dict[str, int], chip: int, side_by_side: int, runs: int
) -> tuple[Step, ...]:
    """Chips that may call or raise become a raise with only `call`, for `settling` to tell."""
    game, rules = account.stakes.game, account.rules
    may_forfeit = isinstance(rules, SiteRules) and rules.all_in_muck == "preflop"
    absent = folded_all_in(account) if may_forfeit and account.stakes.tournament else set()
    steps, unseen = [], _unseen_deals(len(players), game.hole_cards)
    for name, player in players.items():
        if hole := account.holes.get(name):
            steps.append(Step(Action("dh", player, 0, hole.cards), hole.text, hole.line))
        else:
            steps.append(Step(unseen[player], name, account.seats[name][2]))
    boards = _Boards(account, game, side_by_side * runs, runs)
    folded: set[str] = set()
    # What each player has put down at the showdown, which a site repeats for every run.
    tabled: dict[str, set[int]] = {}
    afterwards = []
    for event in account.events:
        verb, name, text, line = event.verb, event.name, event.text, event.line
        if verb == "street":
            steps += boards.deal(event)
            continue
        player = players[name]
        if verb == "cc":
            steps.append(Step(CALLS[player], text, line, event.amount // chip))
        elif verb == "f":
            folded.add(name)
            fold = Action("muck", player) if name in absent else FOLDS[player]
            steps.append(Step(fold, text, line))
        elif verb == "cbr":
            steps.append(Step(Action("cbr", player, event.amount // chip), text, line))
        elif verb == "add":
            steps.append(Step(Action("cbr", player), text, line, event.amount // chip))
        elif verb == "hide" and (name in account.collected or not account.collected):
            continue
        elif name in folded:
            afterwards.append(event)
        elif name not in tabled or not tabled[name].issuperset(event.cards):
            cards = event.cards
            tabled.setdefault(name, set()).update(cards)
            action = Action("show", player, 0, cards) if cards else Action("muck", player)
            steps.append(Step(action, text, line))
    boards.check()
    for event in (*afterwards, *account.revealed.values()):
        name, cards = event.name, event.cards
        if name in players and not tabled.setdefault(name, set()).issuperset(cards):
            tabled[name].update(cards)
            steps.append(Step(Action("show", players[name], 0, cards), event.text, event.line))
    return tuple(steps)


@cache
def _unseen_deals(players: int, size: int) -> list[Action]:
    return [Action("dh", player, 0, (UNSEEN,) * size) for player in range(players)]


@cache
def _board_sizes(streets: tuple[int, ...]) -> list[int]:
    return [size for size in accumulate(streets) if size]


class _Boards:
    """Each street's line repeats the board so far, which makes up for a line that is missing."""

    def __init__(self, account: Account, game: Variant, boards: int, runs: int) -> None:
        self.summary = account.boards
        self.sizes = _board_sizes(game.streets)
        self.runs = runs
        self.dealt: dict[int, Cards] = {}
        # Shared streets may be labelled FIRST too, so the boards part at the first SECOND one.
        self.parting = None
        if boards > 1:
            later = (event for event in account.events if event.verb == "street" and event.amount)
            self.parting = next(map(self._size, later), None)
        self.shared: Cards = ()

    def deal(self, street: Event) -> list[Step]:
        run, text, line = street.amount, street.text, street.line
        steps = []
        before = self.dealt.get(run, self.shared)
        cards = self._filled(street)
        due = self._size(street)
        if cards[: len(before)] != before or len(cards) != due:
            start = f", starting {join_cards(before, ' ')}" if before else ""
            raise BadLine(line, f"{text[:80]!r}: the board has {due} cards now{start}")
        have = len(before)
        for size in self.sizes:
            if have < size <= len(cards):
                if size == self.parting and not run:
                    self.shared = cards[:have]
                    if self.runs > 1:
                        steps.append(Step(Action("run", amount=self.runs), text, line))
                steps.append(Step(Action("db", -1, 0, cards[have:size]), text, line))
                have = size
        self.dealt[run] = cards
        return steps

    def _size(self, street: Event) -> int:
        return street.size or self.sizes[0]

    def _filled(self, street: Event) -> Cards:
        """PokerStars has been known to leave a card out of the streets, but not the summary."""
        size = self._size(street)
        if len(street.cards) < size and (summary := self.summary.get(street.amount)):
            whole = summary.cards[:size]
            if set(whole).issuperset(street.cards):
                return whole
        return street.cards

    def check(self) -> None:
        for run, summary in self.summary.items():
            dealt = self.dealt.get(run, ())
            # GGPoker gives only the new cards of a later run.
            if summary.cards != (dealt[-len(summary.cards) :] if run else dealt):
                streets = join_cards(dealt, " ") or "no cards"
                raise BadLine(summary.line, f"{summary.text[:80]!r}: the streets dealt {streets}")
