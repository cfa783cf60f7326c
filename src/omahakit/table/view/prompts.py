"""A question, with all that a page needs to answer it."""

from functools import cache, lru_cache
from typing import Literal

from omahakit.engine.betting import Betting, Options
from omahakit.engine.open_hand import OpenHand
from omahakit.engine.pots import board_shares
from omahakit.table.core.blinds import line_up
from omahakit.table.core.new_hand import may_straddle, plan_deal
from omahakit.table.core.rotation import games_that_fit, is_dealers_choice_due, next_chooser
from omahakit.table.core.scene import Scene
from omahakit.table.core.spread import spread_of
from omahakit.table.core.terms import AheadOptions, Question, Who
from omahakit.table.ledger.asking import may_go_unclaimed, payout
from omahakit.table.ledger.undone import going_on
from omahakit.table.ledger.verdict import next_unsettled
from omahakit.table.model.play import Doing, Play
from omahakit.table.view import shapes as s
from omahakit.table.view.describe import variant_name
from omahakit.table.view.felt import doing_name, win_views
from omahakit.table.view.holdings import board_names, in_a_row, pot_name
from omahakit.text import Language, say


def prompt_for(scene: Scene, asked: Question | None, who: Who, words: Language) -> s.Prompt | None:
    if asked is None:
        return None
    sizes = who.member.sizes if who.member else ()
    if scene.format.may_answer(scene, asked, who):
        return prompt(scene, asked, words, sizes)
    offered = scene.dealer.ahead(scene, who.id) if asked.kind == "act" else None
    return _ahead_prompt(scene, offered, sizes, words) if offered else None


def prompt(scene: Scene, asked: Question, words: Language, sizes: tuple[int, ...] = ()) -> s.Prompt:
    match asked.kind:
        case "act":
            assert scene.hand.options is not None
            return s.ActPrompt(*_bet_options(scene.hand.betting, scene.hand.options, sizes, words))
        case "show":
            return s.ShowPrompt(scene.hand.can_win(scene.hand.showing_order[0]))
        case "run_it_twice":
            return s.RunItPrompt()
        case "choose_game":
            return s.GamePrompt(_game_choices(scene, words))
        case "start_hand":
            return _start_prompt(going_on(scene), words)
        case "chop":
            return s.ChopPrompt()
    hand, play = scene.hand, scene.play
    if asking := winners_prompt(play, hand, words):
        return asking
    wins, names = payout(hand, play.named), scene.state.names_in(play.deal)
    return s.PayPrompt(win_views(scene.spread, wins, play.deal.seats, names, words))


def winners_prompt(play: Play, hand: OpenHand, words: Language) -> s.WinnersPrompt | None:
    """The next question of a ledger's showdown."""
    asked, pots = next_unsettled(hand, play.named), hand.pots
    if asked is None:
        return None
    pot, boards = pot_name(asked.pot, len(pots)), board_names(spread_of(hand), asked.board)
    may_be_nobody = may_go_unclaimed(hand.game, asked.half)
    return s.WinnersPrompt(
        words(in_a_row(pot, *boards)),
        board_shares(pots[asked.pot].amount, len(hand.dealing.boards))[asked.board],
        words(say(f"who_has.{asked.half if hand.game.low else 'hand'}")),
        asked.half,
        [play.deal.players[place] for place in pots[asked.pot].players],
        words(say(f"nobody_has.{asked.half}")) if may_be_nobody else None,
    )


def _game_choices(scene: Scene, words: Language) -> list[s.GameChoice]:
    return [s.GameChoice(each.name, words(variant_name(each))) for each in games_that_fit(scene)]


def _start_prompt(scene: Scene, words: Language) -> s.StartPrompt:
    deal, choosing = plan_deal(scene, line_up(scene)), is_dealers_choice_due(scene)
    posts = zip(deal.seats, deal.post_names, deal.posts, deal.stacks, strict=True)
    return s.StartPrompt(
        number=deal.number,
        button=deal.button,
        posts=[
            s.PostView(seat, doing_name(Doing(name), words), min(post, stack))
            for seat, name, post, stack in posts
            if post
        ],
        bomb_pot=deal.bomb_pot,
        straddlers=[deal.players[place] for place in may_straddle(scene.game, deal)],
        straddle=deal.stakes.straddle,
        games=_game_choices(scene, words) if choosing else [],
        chooser=scene.game.players[next_chooser(scene)].seat if choosing else None,
    )


def _ahead_prompt(
    scene: Scene, offered: AheadOptions, sizes: tuple[int, ...], words: Language
) -> s.AheadPrompt:
    options, choices = offered.options, offered.choices
    chosen = scene.play.ahead.get(options.player)
    name = chosen.choice if chosen else None
    if name == "check_fold" and name not in choices:
        name = "fold"
    bets = _bet_options(scene.hand.betting, options, sizes, words)
    return s.AheadPrompt(*bets, [*choices], name, chosen.to if chosen else None)


def _bet_options(
    betting: Betting, options: Options, own_sizes: tuple[int, ...], words: Language
) -> tuple[int, int | None, int | None, Literal["bet", "raise"], list[s.Size], int]:
    place, call, least, most = options
    sizes = []
    if least is not None and most is not None and least < most:
        percents = _percents(betting.limit, own_sizes)
        totals = tuple([betting.pot_raise_to(place, percent) for percent in percents])
        sizes = _sizes(betting.limit, least, most, percents, totals, words)
    all_in = betting.stacks[place] + betting.bets[place]
    return call, least, most, "raise" if betting.price else "bet", sizes, all_in


def _percents(limit: str, own: tuple[int, ...]) -> tuple[int, ...]:
    """The sizes between the smallest bet and all-in. Pot-limit ends with the pot."""
    if limit != "pot":
        return own or (50, 100)
    return (*(percent for percent in own if percent < 100), 100) if own else (50, 75, 100)


# Most players of a hand are offered the same, and are offered it again after a check.
@lru_cache(maxsize=1024)
def _sizes(
    limit: str,
    least: int,
    most: int,
    percents: tuple[int, ...],
    totals: tuple[int, ...],
    words: Language,
) -> list[s.Size]:
    """`totals` are the raises by those percentages of the pot."""
    sizes = [s.Size(_size_label("least", words), least)]
    for percent, total in zip(percents, totals, strict=True):
        sizes.append(s.Size(_size_label(percent, words), min(max(total, least), most), percent))
    if limit == "no":
        sizes.append(s.Size(_size_label("all_in", words), most))
    return sizes


@cache
def _size_label(size: str | int, words: Language) -> str:
    is_named = size in ("least", 50, 75, 100, "all_in")
    return words(say(f"size.{size}") if is_named else say("size.percent", percent=size))
