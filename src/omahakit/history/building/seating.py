"""Who plays in which order, and what they post before the cards."""

from omahakit.engine.actions import BETTING_VERBS
from omahakit.engine.setup import Setup, make_setup
from omahakit.errors import OmahaError
from omahakit.history.building.account import Account


def in_order(account: Account) -> list[str]:
    """Those dealt in, from the button's left. Heads-up the big blind is first, button or not."""
    names = sorted(account.dealt_in, key=account.seats.__getitem__)
    if len(names) < 2:
        raise OmahaError("the hand does not have two players")
    blinds = [(name, kind) for name, kind, _ in account.posts if kind.endswith(" blind")]
    big = next((name for name, kind in blinds if kind == "big blind"), None)
    if account.first:
        first = names.index(account.first)
    elif len(names) == 2 and big:
        first = names.index(big)
    elif account.button is not None:
        first = len([name for name in names if account.seats[name][0] <= account.button])
    elif blinds:
        first = names.index(blinds[0][0])
    else:
        raise OmahaError("nothing shows where the button is")
    return names[first:] + names[:first]


def posted_blinds(account: Account) -> tuple[int, int]:
    """The table's blinds as the posts show them, though an all-in player posts less."""
    left = {name: stack for name, (_, stack, _) in account.seats.items()}
    whole: dict[str, int] = {}
    short = 0
    for name, kind, chips in account.posts:
        left[name] -= chips
        if left[name] > 0:
            whole.setdefault(kind, chips)
        elif kind == "big blind":
            short = chips
    small, big = whole.get("small blind", 0), whole.get("big blind", 0)
    if not big:
        posters = {name for name, kind, _ in account.posts if kind != "ante"}
        first = next((event for event in account.events if event.verb != "f"), None)
        limps = first and first.verb == "cc" and first.name not in posters
        big = max(first.amount if first and limps else 2 * small, small, short)
    return small, big


def setup_of(account: Account, players: dict[str, int], chip: int, boards: int) -> Setup:
    count, stakes = len(players), account.stakes
    stacks = [account.seats[name][1] // chip for name in players]
    if stakes.cap:
        stacks = [min(stack, stakes.cap // chip) for stack in stacks]
    small, big = named = stakes.small // chip, stakes.big // chip
    fixed = stakes.limit[0] == "fixed"
    if fixed:
        small, big = small // 2, small
    antes, posts, dead = [0] * count, [0] * count, [0] * count
    small_blind = last_blind = None
    for name, kind, amount in account.posts:
        player, chips = players[name], amount // chip
        all_in = antes[player] + dead[player] + chips >= stacks[player]
        if kind == "ante":
            antes[player] += chips
        elif kind == "straddle":
            posts[player], last_blind = chips, player
        elif kind == "small & big blinds":
            posts[player] = min(chips, big)
            dead[player] += chips - posts[player]
        elif kind == "big blind":
            posts[player] = chips
            last_blind = player if last_blind is None else last_blind
        elif kind == "late blind":
            posts[player] = max(posts[player], chips)
        elif (
            kind == "small blind"
            and small_blind is None
            and (last_blind is None or player == (count == 2))
        ):
            posts[player], small_blind = chips, player
            if fixed and not all_in:
                small = chips
        else:
            dead[player] += chips
    if last_blind is None:
        last_blind = small_blind
    if all(antes):
        # The engine is told what was owed, and takes what a short stack can pay.
        usual = max(antes)
        antes = [
            usual if ante == stack else ante for ante, stack in zip(antes, stacks, strict=True)
        ]
    bomb_pot = not any(posts) and _starts_on_the_flop(account)
    return make_setup(
        stakes.game, stacks, (small, big), stakes.limit, antes, named if fixed else None,
        account.rules, posts, dead, big or account.min_bet // chip or None,
        0 if last_blind is None else (last_blind + 1) % count,
        boards, bomb_pot, account.rake // chip, account.house_chips // chip,
    )  # fmt: skip


def _starts_on_the_flop(account: Account) -> bool:
    for event in account.events:
        if event.verb in BETTING_VERBS or event.verb == "add":
            return False
        if event.verb == "street" and len(event.cards) >= 3:
            return True
    return False
