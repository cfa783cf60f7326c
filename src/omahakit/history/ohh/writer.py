"""Writes Open Hand History, for the hands that it can express."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from decimal import Decimal

import msgspec

from omahakit.cards.card import UNSEEN, Cards, spell_cards
from omahakit.cards.variants import VARIANTS
from omahakit.engine.actions import BETTING_VERBS, Action
from omahakit.engine.open_hand import OpenHand
from omahakit.engine.stored_hand import StoredHand
from omahakit.history.building.account import BOARD_SIZES
from omahakit.history.checking import replay_hand, run
from omahakit.history.currencies import CODES, SOME_CURRENCY
from omahakit.history.ohh import reader, shapes
from omahakit.history.record import Record
from omahakit.history.writing import Inexpressible, Refused, blinds_of, each_hand, seating_of

_VERSION = "1.4.7"
_GAMES = {
    VARIANTS[f"omaha{size}{half}"]: title
    for size in ("", "5", "6")
    for half, title in (("", "Omaha"), ("-hilo", "OmahaHiLo"))
}
_LIMITS = {limit: code for code, limit in shapes.LIMITS.items()}
_STREETS = {size: street.title() for street, size in BOARD_SIZES.items()}
_JSON = msgspec.json.Encoder(decimal_format="number")


def write(records: Iterable[Record], refused: Refused | None = None) -> Iterator[str]:
    return each_hand(records, refused, _text)


def _text(record: Record) -> str:
    result, ended = run(record)
    if ended is None or result.status != "ok":
        raise Inexpressible(result.reason or "")
    if lacking := _lacking(record, ended):
        raise Inexpressible(f"Open Hand History has no {lacking}; PHH can hold this hand")
    text = _JSON.encode({"ohh": _Writing(record, ended).hand()}).decode()
    # The standard has no house rules, so the hand is read back to see that it is still this one.
    (told,) = reader.read([text])
    read = replay_hand(told)
    if read.reason or read.stacks != result.stacks:
        fault = read.reason or "the stacks differ"
        raise Inexpressible(
            f"in Open Hand History this would be another hand ({fault}); PHH can hold it"
        )
    if isinstance(told, Record) and told.setup.game != record.setup.game:
        raise Inexpressible(
            "Open Hand History tells the number of hole cards only by cards that are seen; "
            "PHH can hold this hand"
        )
    return text + "\n\n"


def _lacking(record: Record, ended: OpenHand) -> str | None:
    setup = record.setup
    if setup.game not in _GAMES:
        return f"game like {setup.game.title}"
    if len(set(setup.limit)) > 1:
        return "limits that change by street"
    if record.unknown_stacks:
        return "unknown stacks"
    if setup.boards > 1:
        return "double board"
    return "unseen board cards" if any(UNSEEN in board for board in ended.dealing.boards) else None


class _Writing:
    def __init__(self, record: Record, ended: OpenHand) -> None:
        self._record, self._ended = record, ended
        self._hand = StoredHand(ended.setup)
        self._rounds = [shapes.Round(0, "Preflop", [])]
        self._count = 0

    def hand(self) -> shapes.Hand:
        record, setup, money = self._record, self._ended.setup, self._record.unit.amount
        seats, button = seating_of(record)
        names = record.players or [f"Player{player + 1}" for player in range(len(seats))]
        time = record.time or datetime(1970, 1, 1)
        time = time.replace(tzinfo=time.tzinfo or UTC).astimezone(UTC)
        flags = {"Run_It_Twice": self._ended.dealing.runs > 1, "Anonymous": record.anonymous}
        self._post()
        self._play()
        return shapes.Hand(
            spec_version=_VERSION,
            internal_version="1",
            network_name=record.site or "omahakit",
            site_name=record.site or "omahakit",
            game_number=record.hand,
            start_date_utc=time.isoformat(timespec="seconds").replace("+00:00", "Z"),
            table_name=record.table,
            table_size=max(record.seat_count or 0, button, *seats),
            tournament=record.tournament is not None,
            tournament_info=shapes.Tournament(record.tournament) if record.tournament else None,
            game_type=_GAMES[setup.game],
            bet_limit=shapes.Limit(_LIMITS[setup.limit[0]], shapes.NOTHING),
            currency=_currency(record),
            small_blind_amount=money(setup.blinds[0]),
            big_blind_amount=money(setup.blinds[1]),
            ante_amount=money(max(setup.antes)),
            dealer_seat=button,
            hero_player_id=record.hero,
            flags=[flag for flag, holds in flags.items() if holds],
            players=[
                shapes.Player(player, seats[player], names[player], money(setup.stacks[player]))
                for player in sorted(range(len(seats)), key=seats.__getitem__)
            ],
            rounds=self._rounds,
            pots=self._pots(),
        )

    def _say(
        self, what: str, player: int | None, chips: int = 0, cards: Cards = (), all_in: bool = False
    ) -> None:
        self._count += 1
        seen = spell_cards([card for card in cards if card != UNSEEN])
        amount = self._record.unit.amount(chips)
        deed = shapes.Deed(self._count, what, player, amount, all_in, seen or None)
        self._rounds[-1].actions.append(deed)

    def _post(self) -> None:
        setup, live, behind = self._ended.setup, self._hand.bets, self._hand.stacks
        small, big = blinds_of(setup)
        players = range(len(live))
        unplayed = [setup.stacks[p] - behind[p] - live[p] for p in players]
        antes = list(map(min, setup.antes, unplayed))
        posts = [("Post Ante", p, antes[p]) for p in players if antes[p]]
        for what, blind in (("Post SB", small), ("Post BB", big)):
            if blind is not None and setup.posts[blind] <= setup.blinds[1]:
                posts.append((what, blind, live[blind]))
        for p in sorted(players, key=setup.posts.__getitem__):
            if setup.posts[p] > setup.blinds[1]:
                posts.append(("Straddle", p, live[p]))
            elif live[p] and p not in (small, big):
                posts.append(("Post Extra Blind", p, live[p]))
        posts += [("Post Dead", p, dead) for p in players if (dead := unplayed[p] - antes[p])]
        left = list(setup.stacks)
        for what, player, chips in posts:
            left[player] -= chips
            self._say(what, player, chips, all_in=not left[player])
        if setup.house_chips:
            self._say("Add to Pot", None, setup.house_chips)

    def _play(self) -> None:
        hand, claims = self._hand, []
        for action in self._ended.log:
            if action.verb in BETTING_VERBS:
                kind, added, _, all_in = hand.resolve(action)
                self._say(kind.title(), action.player, added, all_in=all_in)
            elif action.verb == "db":
                board = hand.dealing.boards[hand.dealing.due[0][0]] + action.cards
                cards = spell_cards(action.cards)
                self._rounds.append(
                    shapes.Round(len(self._rounds), _STREETS[len(board)], [], cards)
                )
            elif action.verb == "dh" and set(action.cards) != {UNSEEN}:
                self._say("Dealt Cards", action.player, cards=action.cards)
            elif action.verb in ("show", "muck"):
                claims.append(action)
            hand.take(action)
        if claims:
            self._show_down(claims)

    def _show_down(self, claims: list[Action]) -> None:
        self._rounds.append(shapes.Round(len(self._rounds), "Showdown", []))
        seen = {action.player: action.cards for action in claims if action.verb == "show"}
        for player in dict.fromkeys(action.player for action in claims):
            mucks = player in self._ended.mucked or player not in seen
            self._say("Mucks Cards" if mucks else "Shows Cards", player, cards=seen.get(player, ()))

    def _pots(self) -> list[shapes.Pot]:
        ended, money, pots = self._ended, self._record.unit.amount, []
        prices = dict(self._record.cash_outs)
        for number, pot in enumerate(ended.pots):
            won = dict.fromkeys(prices, 0)
            for payout in ended.payouts:
                if payout.pot == number:
                    won[payout.player] = won.get(payout.player, 0) + payout.amount
            wins = [
                shapes.Win(player, money(chips), _price(prices.pop(player, None), self._record))
                for player, chips in won.items()
            ]
            rake = money(pot.amount - sum(won.values()))
            pots.append(shapes.Pot(number, money(pot.amount), wins, rake, shapes.NOTHING))
        return pots


def _price(chips: int | None, record: Record) -> Decimal | None:
    return None if chips is None else record.unit.amount(chips)


def _currency(record: Record) -> str:
    if record.currency is None:
        return shapes.SOME_MONEY if record.tournament is not None else shapes.PLAY_MONEY
    code = CODES.get(record.currency, record.currency)
    return shapes.SOME_MONEY if code == SOME_CURRENCY else code
