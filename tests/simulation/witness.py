"""Who may see which card, and who has how many chips, worked out from the stored JSON alone.

Nothing here asks the table's own code, so a fault in that is not repeated in its judge.
"""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from tests.web.test_secrecy import cards_in


@dataclass
class Hand:
    began: int
    players: list
    stacks: list
    holes: list
    # The browser that each place's cards were dealt to.
    keys: list
    public: set = field(default_factory=set)
    folded: set = field(default_factory=set)
    is_shown: bool = False
    is_over: bool = False


class TableLog:
    def __init__(self, witness, log_id):
        self._witness, self._stream = witness, log_id.partition("-")[0]
        self.hands, self.hand = {}, None
        self._keys, self._chips = {}, Counter()
        self._is_cash = False

    def may_see(self, key, number):
        if (hand := self.hands.get(number)) is None:
            return set()
        own = self._witness.browsers_of(self._stream, key)
        held = (hole for hole, holder in zip(hand.holes, hand.keys, strict=False) if holder in own)
        return hand.public.union(*held)

    def public_at(self, time):
        """Of the hand that was on the table then. In the millisecond of a deal there are two."""
        public = set()
        for hand in reversed(self.hands.values()):
            if hand.began <= time:
                public |= hand.public
            if hand.began < time:
                break
        return public

    def take(self, event):
        self._follow_cards(event, self.hand)
        self._follow_chips(event, self._chips)

    def _follow_cards(self, event, hand):
        match event:
            case {"type": "Joined" | "SeatMoved", "player": player, "key": key}:
                self._keys = {n: k for n, k in self._keys.items() if k != key} | {player: key}
            case {"type": "HandStarted", "deal": deal}:
                holes, players = [*map(cards_in, deal["holes"])], deal["players"]
                dealt = "".join(deal["holes"]) + deal["stub"]
                assert 2 * len(cards_in(dealt)) == len(dealt), "cards: one is in the deck twice"
                keys = [*map(self._keys.get, players)]
                self.hand = Hand(event["at"], players, deal["stacks"], holes, keys)
                self.hands[deal["number"]] = self.hand
            case {"type": "Acted"} if hand.holes:
                assert not hand.is_shown, "cards: shown while there was betting to come"
                if event["move"] == "fold":
                    hand.folded.add(event["place"])
            case {"type": "BoardDealt" | "RabbitHunted"} if hand.holes:
                turned = cards_in(json.dumps(event["cards"]))
                assert turned.isdisjoint(set().union(*hand.holes)), "cards: a hole card was turned"
                hand.public |= turned
            case {"type": "Shown", "place": place} if hand.holes:
                live = set(range(len(hand.holes))) - hand.folded
                must = place in live and len(live) > 1 and not hand.is_over
                chose = self._witness.is_showing(self._stream, hand.keys[place])
                assert must or chose, "cards: shown with no showdown, and not by their owner"
                hand.public |= hand.holes[place]
                hand.is_shown = True
            case {"type": "HandEnded"}:
                hand.is_over = True

    def _follow_chips(self, event, chips):
        match event:
            case {"type": "Opened", "settings": settings}:
                self._is_cash = not settings["form"]["tournament"]
            case {"type": "SatDown", "player": player}:
                chips[player] = event["buy_in"]
            case {"type": "Arrived", "player": player}:
                chips[player] = event["stack"]
            case {"type": "ChipsAdded", "player": player}:
                chips[player] += event["amount"]
            case {"type": "Left", "player": player}:
                had = chips.pop(player, 0)
                assert had == event["stack"] or not self._is_cash, "chips: left with another stack"
            case {"type": "Corrected", "correction": correction}:
                chips[correction["player"]] += correction["change"]
                if correction["against"]:
                    chips[correction["against"]] -= correction["change"]
            case {"type": "Restored", "game": game}:
                self._chips = Counter({x["id"]: x["stack"] for x in game["players"].values()})
                if deal := game["play"] and game["play"]["deal"]:
                    self.hand = Hand(event["at"], deal["players"], deal["stacks"], [], [])
            case {"type": "HandStarted"}:
                had = [chips[player] for player in self.hand.players]
                assert had == self.hand.stacks, f"chips: {had} became {self.hand.stacks}"
            case {"type": "HandEnded", "stacks": stacks}:
                assert min(stacks) >= 0, "chips: a stack is below nothing"
                assert sum(stacks) == sum(self.hand.stacks), "chips: a hand made or lost some"
                dict.update(chips, zip(self.hand.players, stacks, strict=True))


class Witness:
    def __init__(self):
        self.events, self.tables = defaultdict(list), {}
        self.kinds = Counter()
        # The `show` commands that are on their way, by stream and key.
        self.showing = Counter()
        self._vouched = {}

    def stored(self, writes):
        for write in writes:
            log_id, log = write.table_id, self.events[write.table_id]
            assert len(log) + len(write.events) == write.length, "reload: a log has a gap"
            log += write.events
            for event in map(json.loads, write.events):
                if event["type"] == "Opened":
                    self.tables[log_id] = TableLog(self, log_id)
                if table := self.tables.get(log_id):
                    table.take(event)
                self.kinds[event["type"]] += 1

    def vouch(self, stream, old_key, new_key):
        """A player's own link makes another browser theirs. The host's link does not."""
        self._vouched[stream, new_key] = old_key

    def browsers_of(self, stream, key):
        old = self._vouched.get((stream, key))
        return {key, *(self.browsers_of(stream, old) if old else ())}

    def is_showing(self, stream, key):
        senders = (sender for at, sender in +self.showing if at == stream)
        return any(key in self.browsers_of(stream, sender) for sender in senders)

    def logs_of(self, stream):
        return [log_id for log_id in self.events if log_id.partition("-")[0] == stream]

    def check_cards(self, log_id, key, hand, text):
        if cards := cards_in(text):
            table = self.tables.get(log_id)
            hidden = cards - (table.may_see(key, hand) if table else set())
            assert not hidden, f"cards: {key} was sent {sorted(hidden)} in {text}"

    def check_line(self, log_id, line):
        if cards := cards_in(" ".join([line.text, *line.cards])):
            table = self.tables.get(log_id)
            assert table and cards <= table.public_at(line.at), f"cards: the log says {line}"
