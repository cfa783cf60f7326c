"""Hands a second through the public `Hand`, beside PokerKit in the same run.

Six-handed pot-limit Omaha at 100 big blinds. Each turn is a random choice among folding (when
there is a bet), calling, the smallest raise and the largest. Shuffling is timed for both.
"""

import argparse
import random
import sys
import time
from collections.abc import Callable

from pokerkit import Automation, PotLimitOmahaHoldem

from omahakit import Hand

TARGET = 80
STACKS = [1000] * 6
DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]


def choose(chance: random.Random, call: int, can_raise: bool) -> str:
    choices = ["fold", "call"] if call else ["call"]
    return chance.choice([*choices, "smallest", "largest"] if can_raise else choices)


def play_ours(chance: random.Random) -> int:
    deck = DECK[:]
    chance.shuffle(deck)
    hand = Hand("omaha", stacks=STACKS, blinds=(5, 10), limit="pot")
    hand.deal(deck)
    while options := hand.options:
        choice = choose(chance, options.call, options.min_raise_to is not None)
        if choice == "fold":
            hand.fold()
        elif choice == "call":
            hand.call()
        else:
            hand.raise_to(options.min_raise_to if choice == "smallest" else options.max_raise_to)
    return sum(hand.stacks)


def play_pokerkit(chance: random.Random) -> int:
    state = PotLimitOmahaHoldem.create_state(tuple(Automation), True, 0, (5, 10), 10, STACKS, 6)
    while state.status:
        least = state.min_completion_betting_or_raising_to_amount
        choice = choose(chance, state.checking_or_calling_amount, least is not None)
        if choice == "fold":
            state.fold()
        elif choice == "call":
            state.check_or_call()
        elif choice == "smallest":
            state.complete_bet_or_raise_to(least)
        else:
            state.complete_bet_or_raise_to(state.max_completion_betting_or_raising_to_amount)
    return sum(state.stacks)


def timed(play: Callable[[random.Random], int], hands: int, chance: random.Random) -> float:
    start = time.process_time()
    for _ in range(hands):
        if play(chance) != sum(STACKS):
            raise SystemExit(f"{play.__name__} left a hand unpaid")
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    chance = random.Random(arguments.seed)
    random.seed(arguments.seed)  # PokerKit shuffles with the global generator.
    batches = {play_ours: 2000, play_pokerkit: 40}
    seconds = dict.fromkeys(batches, 0.0)
    # The two take turns, so that a busy spell on the machine slows both.
    for _ in range(arguments.rounds):
        for play, hands in batches.items():
            seconds[play] += timed(play, hands, chance)
    ours, theirs = (arguments.rounds * hands / seconds[play] for play, hands in batches.items())
    print(f"omahakit  {ours:8,.0f} hands a second")
    print(f"PokerKit  {theirs:8,.0f} hands a second")
    print(f"ratio     {ours / theirs:8.1f} (target {TARGET})")
    sys.exit(ours < TARGET * theirs)


if __name__ == "__main__":
    main()
