"""A second count of the figures, from the words of PokerStars text alone and with no engine."""

import re
from collections import Counter
from decimal import Decimal

DEED = re.compile(r"^(\w+): (folds|checks|calls|bets|raises)(.*)$", re.MULTILINE)


def count(text):
    """For each player, a figure's (times, chances), and the facts that filters ask about."""
    play = text.partition("*** SUMMARY")[0]
    head, *rounds = re.split(r"\*\*\* (?:HOLE CARDS|FLOP|TURN|RIVER) \*\*\*", play)
    stacks = {n: Decimal(s) for n, s in re.findall(r"Seat \d+: (\w+) \(\$([\d.]+) in chips", head)}
    small, big = (re.search(rf"(\w+): posts {kind} blind", head)[1] for kind in ("small", "big"))
    blind = Decimal(re.search(r"posts big blind \$([\d.]+)", head)[1])
    names = list(stacks)
    order = names[names.index(big) + 1 :] + names[: names.index(big) + 1]
    seats = {big: "BB", small: "SB" if len(names) > 2 else "BTN"}
    early = {4: ["UTG"], 5: ["UTG", "MP"]}.get(len(names) - 2, [])
    seats |= zip(order[-3::-1], ["BTN", "CO", "HJ", *early[::-1]], strict=False)

    figures = {name: {} for name in names}
    behind, live, all_in = dict(stacks), set(names), set()
    aggressive, moves = Counter(), Counter()

    def chance(name, figure, taken):
        figures[name][figure] = (max(figures[name].get(figure, (0, 1))[0], int(taken)), 1)

    raiser, on_flop, raises = None, [], 0
    for number, words in enumerate(rounds):
        if number == 1:
            on_flop = [name for name in order if name in live]
        bets = Counter({small: blind / 2, big: blind} if number == 0 else {})
        before = []
        for name, deed, rest in DEED.findall(words):
            price = max(bets.values(), default=0)
            others = [behind[other] for other in live - {name}]
            if deed == "checks" and all(other in all_in for other in live - {name}):
                continue
            raised = [who for who, what in before if what in ("raises", "bets")]
            # A short all-in does not reopen the betting to one who has acted.
            may_raise = (
                behind[name] > price and max(others) > price and _is_open(words, name, before)
            )
            if number == 0:
                entered = [(who, what) for who, what in before if what != "folds"]
                chance(name, "vpip", deed in ("calls", "raises"))
                chance(name, "preflop_raise", deed == "raises")
                if may_raise and len(raised) in (1, 2):
                    chance(name, ["three_bet", "four_bet"][len(raised) - 1], deed == "raises")
                if len(raised) == 2 and raised[0] == name:
                    chance(name, "fold_to_three_bet", deed == "folds")
                if not entered and seats[name] in ("CO", "BTN", "SB"):
                    chance(name, "steal", deed == "raises")
                late = len(entered) == 1 and seats[entered[0][0]] in ("CO", "BTN", "SB")
                if late and raised and name in (small, big):
                    chance(name, "fold_to_steal", deed == "folds")
                if deed == "raises":
                    raiser, raises = name, raises + 1
            else:
                moves[name] += deed != "checks"
                aggressive[name] += deed in ("bets", "raises")
                if number == 1 and name == raiser and not raised:
                    chance(name, "cbet", deed == "bets")
                if number == 1 and raised == [raiser]:
                    chance(name, "fold_to_cbet", deed == "folds")
                if may_raise and [what for who, what in before if who == name] == ["checks"]:
                    chance(name, "check_raise", deed == "raises")
            if amounts := re.findall(r"\$([\d.]+)", rest):
                bets[name] = Decimal(amounts[-1]) + (bets[name] if deed == "calls" else 0)
            if deed == "folds":
                live.remove(name)
            if "all-in" in rest:
                all_in.add(name)
            before.append((name, deed))
        for amount, name in re.findall(r"Uncalled bet \(\$([\d.]+)\) returned to (\w+)", words):
            bets[name] -= Decimal(amount)
        for name, amount in bets.items():
            behind[name] -= amount

    won = Counter()
    main = Counter()
    # What folded players put in above the second live stack is a side pot that nobody contests.
    staked = {name: stacks[name] - behind[name] for name in names}
    second = sorted([0, *(staked[name] for name in live)])[-2]
    spare = sum(max(amount - second, 0) for amount in staked.values()) if len(live) > 1 else 0
    for name, amount, pot in re.findall(r"(\w+) collected \$([\d.]+) from (.*)", play):
        won[name] += Decimal(amount)
        main[name] += Decimal(amount) * (not pot.startswith("side"))
    # After the flop the blinds act first, and heads-up the big blind.
    last = max(
        on_flop,
        key=lambda name: ["SB", "BB", "UTG", "MP", "HJ", "CO", "BTN"].index(seats[name]),
        default=None,
    )
    found = {}
    for name in names:
        shown = name in live and len(live) > 1
        contested = won[name] - (spare if staked[name] > second else 0)
        chance(name, "saw_flop", name in on_flop)
        if name in on_flop:
            chance(name, "went_to_showdown", shown)
            chance(name, "won_when_saw_flop", name in live and contested > 0)
        if shown:
            chance(name, "won_showdown", contested > 0)
        if shown and "Hi/Lo" in head:
            # A cent over a quarter is an odd chip, and a third is far more than that.
            chance(name, "quartered", 0 < main[name] <= main.total() / 4 + Decimal("0.015"))
        if moves[name]:
            figures[name]["aggression"] = (aggressive[name], moves[name])
        found[name] = {
            "figures": figures[name],
            "net": behind[name] + won[name] - stacks[name],
            "blind": blind,
            "position": seats[name],
            "stack": min(stacks[name], max(s for n, s in stacks.items() if n != name)) / blind,
            "raises": raises,
            "on_flop": len(on_flop),
            "in_position": name == last if name in on_flop else None,
            "all_in": name in all_in or (shown and bool(all_in & live)),
            "showdown": shown,
        }
    return found


def _is_open(words, name, before):
    """Whether the raises since the player last acted add up to a full one."""
    deeds = DEED.findall(words)[: len(before)]
    own = [at for at, (who, _, _) in enumerate(deeds) if who == name]
    if not own:
        return True
    sizes = [
        (at, Decimal(re.search(r"\$([\d.]+)", rest)[1]), "all-in" in rest)
        for at, (_, deed, rest) in enumerate(deeds)
        if deed in ("bets", "raises")
    ]
    since = [(size, short) for at, size, short in sizes if at > own[-1]]
    full = max([size for _, size, _ in sizes])
    return not all(short for _, short in since) or sum(size for size, _ in since) >= full
