"""One finished hand in PokerStars' lines. Every amount in them is the engine's."""

from collections.abc import Iterator

from omahakit.cards.card import UNSEEN, Cards, spell_cards
from omahakit.cards.winners import strengths
from omahakit.engine.actions import BETTING_VERBS, Action
from omahakit.engine.open_hand import OpenHand
from omahakit.engine.stored_hand import StoredHand
from omahakit.history.pokerstars_text import wording
from omahakit.history.record import Record
from omahakit.history.writing import blinds_of, seating_of

RUNS = ("FIRST", "SECOND", "THIRD")
# By the number of cards on the board.
_STREETS = {1: "PRE-FLOP", 3: "FLOP", 4: "TURN", 5: "RIVER"}


class HandText:
    def __init__(self, record: Record, ended: OpenHand) -> None:
        self._record, self._ended, self._setup = record, ended, ended.setup
        self._names = wording.player_names(record)
        self._seats, self._button = seating_of(record)
        self._by_seat = sorted(range(len(self._seats)), key=self._seats.__getitem__)
        self._blinds = blinds_of(self._setup)
        self._boards = ended.dealing.boards
        self._runs = [f"{run} " for run in RUNS[: len(self._boards)]] if self._boards[1:] else [""]
        self._pot_count = max([len(ended.pots), *[payout.pot + 1 for payout in ended.payouts]])
        self._folds: dict[int, str] = {}
        # Each player's show or muck, which PokerStars puts after the river, and those that came
        # once the pot was paid.
        self._claims: dict[int, Action] = {}
        self._late: dict[int, Action] = {}

    def lines(self) -> list[str]:
        hand = StoredHand(self._setup)
        return [
            *self._table(),
            *self._posts(hand),
            *self._play(hand),
            *self._end(),
            *self._summary(),
        ]

    def _money(self, chips: int) -> str:
        return wording.money(self._record, chips)

    def _table(self) -> Iterator[str]:
        record = self._record
        size = max(record.seat_count or 0, self._button, *self._seats)
        play_money = " (Play Money)" * (record.currency is None and record.tournament is None)
        yield wording.heading(record)
        yield (
            f"Table '{wording.table_name(record)}' {size}-max{play_money} "
            f"Seat #{self._button} is the button"
        )
        for p in self._by_seat:
            stack = self._money(self._setup.stacks[p])
            yield f"Seat {self._seats[p]}: {self._names[p]} ({stack} in chips)"

    def _posts(self, hand: OpenHand) -> Iterator[str]:
        setup, live, left = self._setup, hand.bets, list(self._setup.stacks)
        order = (1, 0) if len(left) == 2 else range(len(left))
        unplayed = [left[p] - hand.stacks[p] - live[p] for p in range(len(left))]
        antes = list(map(min, setup.antes, unplayed))

        def post(player: int, what: str, chips: int, added: int | None = None) -> str:
            left[player] -= chips if added is None else added
            all_in = "" if left[player] else " and is all-in"
            return f"{self._names[player]}: posts {what} {self._money(chips)}{all_in}"

        for p in self._by_seat:
            if antes[p]:
                yield post(p, "the ante", antes[p])
        posted = [0] * len(left)
        for blind, size, what in zip(self._blinds, setup.blinds, ("small", "big"), strict=True):
            # A big blind left with nothing by the ante still marks where the betting starts.
            if blind is not None and (live[blind] or (what == "big" and setup.posts[blind])):
                posted[blind] = live[blind] if setup.posts[blind] <= setup.blinds[1] else size
                posted[blind] = min(posted[blind], live[blind])
                yield post(blind, f"{what} blind", posted[blind])
        small = self._blinds[0]
        # As the hand's first small blind, a dead one would be read as live.
        alone = "small blind" if small is not None and posted[small] else "dead blind"
        for p in order:
            dead, newcomer = unplayed[p] - antes[p], setup.posts[p] <= setup.blinds[1]
            owed = live[p] - posted[p] if newcomer else 0
            if dead or owed:
                what = "small & big blinds" if owed else alone
                yield post(p, what if dead else "big blind", dead + owed)
        for p in sorted(order, key=setup.posts.__getitem__):
            if setup.posts[p] > setup.blinds[1] and live[p] > posted[p]:
                yield post(p, "straddle", live[p], live[p] - posted[p])
        if setup.house_chips:
            yield f"Cash Drop to Pot : total {self._money(setup.house_chips)}"

    def _play(self, hand: OpenHand) -> Iterator[str]:
        yield "*** HOLE CARDS ***"
        yield from self._dealt()
        returned = None
        for action in self._ended.log:
            if action.verb in BETTING_VERBS:
                yield self._bet(hand, action)
            elif action.verb == "db":
                board = hand.dealing.due[0][0]
                run = self._runs[board] if hand.dealing.boards[1:] else ""
                out = hand.dealing.boards[board]
                cards = " ".join(_cards(part) for part in (out, action.cards) if part)
                yield f"*** {run}{_STREETS[len(out + action.cards)]} *** {cards}"
            elif action.verb == "muck" and self._is_forfeit(action.player):
                self._folds[action.player] = "before Flop"
                yield f"{self._names[action.player]}: folds"
            elif action.verb in ("show", "muck"):
                (self._late if hand.is_over else self._claims)[action.player] = action
            hand.take(action)
            if hand.betting.returned is not returned and (returned := hand.betting.returned):
                player, chips = returned
                yield f"Uncalled bet ({self._money(chips)}) returned to {self._names[player]}"

    def _is_forfeit(self, player: int) -> bool:
        return player in self._ended.betting.folds and player not in self._folds

    def _dealt(self) -> Iterator[str]:
        holes: dict[int, Cards] = {}
        for action in self._ended.log:
            if action.verb == "dh" and self._record.hero in (None, action.player):
                holes[action.player] = holes.get(action.player, ()) + action.cards
        for player, hole in holes.items():
            if UNSEEN not in hole:
                yield f"Dealt to {self._names[player]} {_cards(hole)}"

    def _bet(self, hand: OpenHand, action: Action) -> str:
        player, (kind, added, total, all_in) = action.player, hand.resolve(action)
        if kind == "fold":
            out = len(hand.dealing.boards[0])
            self._folds[player] = f"on the {_STREETS[out].title()}" if out > 1 else "before Flop"
            if out < 3 and not hand.bets[player]:
                self._folds[player] += " (didn't bet)"
        text = f"{self._names[player]}: {kind}s"
        if kind == "raise":
            text += f" {self._money(total - hand.betting.price)} to {self._money(total)}"
        elif added:
            text += f" {self._money(added)}"
        return text + " and is all-in" * all_in

    def _end(self) -> Iterator[str]:
        ended, cashed = self._ended, dict(self._record.cash_outs)
        showdown = len(ended.betting.live) > 1
        # Those who gave up go last and in their order, as the last claim on a pot keeps it.
        claims = [*[p for p in self._claims if p not in ended.mucked], *ended.mucked]
        for board, run in enumerate(self._runs):
            if showdown:
                yield f"*** {run}SHOW DOWN ***"
            for player in claims:
                if not board or player not in ended.mucked:
                    yield self._show(self._claims[player], board)
            for payout in sorted(ended.payouts, key=lambda payout: -payout.pot):
                if (payout.board or 0) == board and payout.amount and payout.player not in cashed:
                    chips, pot = self._money(payout.amount), self._pot_name(payout.pot)
                    yield f"{self._names[payout.player]} collected {chips} from {pot}"
        for player, chips_paid in cashed.items():
            yield f"{self._names[player]} cashed out the hand for {self._money(chips_paid)}"
        for player, action in self._late.items():
            # The summary has the cards of a mucked hand.
            if action.verb == "show" and player not in self._claims:
                yield self._show(action, 0)
        for player in ended.live:
            if player not in claims and self._late.get(player, Action("muck")).verb == "muck":
                yield f"{self._names[player]}: doesn't show hand"

    def _show(self, action: Action, board: int) -> str:
        name = self._names[action.player]
        if action.verb == "muck" or set(action.cards) == {UNSEEN}:
            return f"{name}: mucks hand"
        holding = self._holding(action.cards, board)
        return f"{name}: shows {_cards(action.cards)}" + (f" ({holding})" if holding else "")

    def _holding(self, hole: Cards, board: int) -> str:
        game, cards = self._setup.game, self._boards[board]
        if len(hole) < game.hole_cards or len(cards) < 3 or UNSEEN in hole + cards:
            return ""
        return wording.holding(strengths(game, {0: hole}, cards)[0], game.low)

    def _pot_name(self, number: int) -> str:
        count = self._pot_count
        if not number:
            return "main pot" if count > 1 else "pot"
        return f"side pot-{number}" if count > 2 else "side pot"

    def _summary(self) -> Iterator[str]:
        ended = self._ended
        paid = [0] * self._pot_count
        for payout in ended.payouts:
            paid[payout.pot] += payout.amount
        total = sum(pot.amount for pot in ended.pots)
        parts = [f" {self._pot_name(n).capitalize()} {self._money(c)}." for n, c in enumerate(paid)]
        yield "*** SUMMARY ***"
        yield (
            f"Total pot {self._money(total)}{''.join(parts) if paid[1:] else ''} "
            f"| Rake {self._money(total - sum(paid))}"
        )
        if len(self._runs) > 1:
            yield f"Hand was run {'twice' if len(self._runs) == 2 else 'three times'}"
        for run, board in zip(self._runs, self._boards, strict=True):
            if board:
                yield f"{run}Board {_cards(board)}"
        for p in self._by_seat:
            places = {
                " (button)": self._seats[p] == self._button,
                " (small blind)": p == self._blinds[0] and self._setup.posts[p],
                " (big blind)": p == self._blinds[1] and self._setup.posts[p],
            }
            place = "".join(text for text, held in places.items() if held)
            yield f"Seat {self._seats[p]}: {self._names[p]}{place} {self._fate(p)}"

    def _fate(self, player: int) -> str:
        ended, hole = self._ended, self._ended.hole(player)
        won = [0] * len(self._boards)
        for payout in ended.payouts:
            won[payout.board or 0] += payout.amount * (payout.player == player)
        if player in ended.shown and player in self._claims and player not in ended.mucked:
            results = [
                (f"won ({self._money(chips)})" if chips else "lost")
                + (f" with {holding}" if (holding := self._holding(hole, board)) else "")
                for board, chips in enumerate(won)
            ]
            unpaid = any(won) and player in dict(self._record.cash_outs)
            note = " (pot not awarded as player cashed out)" * unpaid
            return f"showed {_cards(hole)} and {', and '.join(results)}{note}"
        if any(won) or player in ended.live:
            return f"collected ({self._money(sum(won))})"
        if player in self._folds:
            return f"folded {self._folds[player]}"
        return "mucked" if UNSEEN in hole else f"mucked {_cards(hole)}"


def _cards(cards: Cards) -> str:
    return f"[{' '.join(spell_cards([card for card in cards if card != UNSEEN]))}]"
