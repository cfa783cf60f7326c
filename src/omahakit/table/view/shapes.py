"""The shape of what a viewer is told. Amounts are in the table's smallest unit, times in ms."""

from typing import Literal

from msgspec import Struct

from omahakit.table.core.terms import BuyIn, Deadline
from omahakit.table.model.commands import Avatar, Reaction
from omahakit.table.model.lines import LineKind


class Face(Struct):
    player: int
    avatar: Avatar | None
    # The player's last, however old, and when it was sent.
    reaction: Reaction | None
    reacted_at: int


class TableInfo(Struct):
    title: str
    # The game in play or next to be played, as a name and as "Pot-limit Omaha".
    game: str
    game_title: str
    limit: str
    # "Blinds 5/10"
    stakes: str
    # Whatever else a player should know before the deal, in short phrases.
    notes: list[str]
    currency: str
    decimals: int
    paused: bool
    ended: bool
    # The query with which "Who wins?" judges by this table's game.
    who_wins: str = ""
    # 0 where there are no blinds.
    big_blind: int = 0
    # Of the seated players who have an avatar or have reacted. No bet changes them, unlike a seat.
    faces: list[Face] = []


# "ready" is seated but not in the hand shown; "waiting" is waiting for the big blind.
SeatStatus = Literal[
    "playing", "all_in", "folded", "mucked", "ready", "waiting", "sitting_out", "no_chips"
]


class SeatView(Struct):
    seat: int
    player: int
    name: str
    # Chips behind, and chips in front in this round.
    stack: int
    bet: int
    status: SeatStatus
    # As "Ah", or "??" face down. Empty when the seat holds none.
    cards: list[str]
    # Whether the whole table sees these cards.
    shown: bool
    # What visible cards make now, one text for each board.
    holding: list[str]
    # The last thing done in this round: "Small blind", "Call", "Raise"...
    action: str
    won: int
    bot: bool
    host: bool
    connected: bool
    leaving: bool
    # This hand's expected share of the main pot, once all-in hands are up.
    equity: float | None = None
    # `action` as a key, such as "raise", which is the same in every language.
    doing: str = ""


class WinView(Struct):
    """One player's share of one pot."""

    # 0 is the main pot.
    pot: int
    board: int
    half: Literal["high", "low", "all"]
    seat: int
    # The winner may have left that seat since.
    name: str
    amount: int
    # The five cards that play; empty where the hand was not shown.
    cards: list[str]
    # "Main pot, low", and "Flush, king high" (empty where the hand was not shown).
    label: str
    holding: str


class HandView(Struct):
    number: int
    hole_cards: int
    # "Pre-flop", "Flop", "Turn", "River" or "Showdown".
    street: str
    boards: list[list[str]]
    # Chips in the middle, main pot first, without this round's bets; `pot` is all, with them.
    pots: list[int]
    pot: int
    bomb_pot: bool
    over: bool
    wins: list[WinView]
    # The rest of each board, once a player has asked what would have come.
    rabbit: tuple[tuple[str, ...], ...] = ()


class Size(Struct):
    """A button of the raise control: "Min", "½ pot", "Pot", "All-in"."""

    label: str
    to: int
    # Of the pot; 0 for the smallest bet and for all-in.
    percent: int = 0


class BetOptions(Struct):
    # Chips to add; 0 is a check.
    call: int
    # Both None: no raise. Equal: one size only.
    min_raise_to: int | None
    max_raise_to: int | None
    verb: Literal["bet", "raise"]
    sizes: list[Size]
    # The total that puts this player all-in.
    all_in_to: int


class ActPrompt(BetOptions, tag="act", tag_field="type"):
    """Answer with fold, check, call or raise."""


class AheadPrompt(BetOptions, tag="ahead", tag_field="type"):
    """Not this player's turn yet: answer with bet_ahead, or not at all."""

    choices: list[str]
    chosen: str | None
    chosen_to: int | None


class ShowPrompt(Struct, tag="show", tag_field="type"):
    """Answer with show or muck."""

    can_win: bool


class RunItPrompt(Struct, tag="run_it_twice", tag_field="type"):
    """Answer with run_it_twice."""


class GameChoice(Struct):
    game: str
    title: str


class GamePrompt(Struct, tag="choose_game", tag_field="type"):
    games: list[GameChoice]


class PostView(Struct):
    seat: int
    # "Small blind", "Big blind" or "Post".
    name: str
    amount: int


class StartPrompt(Struct, tag="start_hand", tag_field="type"):
    """A ledger between hands. Answer with start_hand."""

    number: int
    button: int
    posts: list[PostView]
    bomb_pot: bool
    # The players who may straddle, and for how much.
    straddlers: list[int]
    straddle: int
    # Empty unless it is time for a dealer's choice, which the seat `chooser` makes.
    games: list[GameChoice]
    chooser: int | None


class WinnersPrompt(Struct, tag="winners", tag_field="type"):
    """A ledger's showdown. Answer with name_winners."""

    # "Side pot 1, board 2", its chips, and "Who has the best low?"
    label: str
    amount: int
    question: str
    half: Literal["high", "low", "unqualified_high"]
    players: list[int]
    # The words for an answer of nobody, such as "No low"; None where someone must win.
    nobody: str | None


class PayPrompt(Struct, tag="pay", tag_field="type"):
    """The payout that the winners named come to. Answer with pay or clear_winners."""

    wins: list[WinView]


class ChopPrompt(Struct, tag="deal", tag_field="type"):
    """Answer with vote_deal. The terms are in `tournament.deal`."""


Prompt = (
    ActPrompt
    | AheadPrompt
    | ShowPrompt
    | RunItPrompt
    | GamePrompt
    | StartPrompt
    | WinnersPrompt
    | PayPrompt
    | ChopPrompt
)


class You(Struct):
    # None for a spectator who has never joined.
    player: int | None
    name: str
    seat: int | None
    host: bool
    prompt: Prompt | None
    # The commands, beside the prompt's, that make sense now: "sit", "show", "pause"...
    can: list[str]
    # What "sit" or "add_chips" may bring.
    buy_in: BuyIn | None
    # Chips bought during this hand, which arrive when it ends.
    chips_coming: int
    # What sit_in with post would cost; 0 when nothing is owed.
    owes: int
    # Waiting for the host to approve a seat.
    requested: bool
    may_straddle: bool
    straddle: bool
    ask_to_show: bool
    # Whether this player has only bots for company, and so may have a coach.
    may_coach: bool = False
    # What this viewer should know of their own seat, for as long as it holds.
    notices: list[str] = []
    # As given to choose_sizes.
    sizes: tuple[int, ...] = ()


class SheetRow(Struct):
    """One player's night. During a hand, `stack` is what they began it with."""

    player: int
    name: str
    bought_in: int
    cashed_out: int
    stack: int
    net: int
    seated: bool


class RequestView(Struct):
    player: int
    name: str
    buy_in: int


class PersonView(Struct):
    """Someone who has joined the table and has no seat now."""

    player: int
    name: str
    has_played: bool
    # Without one, they cannot be made the host.
    has_device: bool


class ManagedSeat(Struct):
    """What a ledger's host may do for one player. The fields are as in `You`."""

    player: int
    can: list[str]
    buy_in: BuyIn | None
    chips_coming: int
    owes: int


class LedgerView(Struct):
    # What the dealer is to do with the real cards now; empty if nothing.
    instruction: str
    # What the table is asking, for all to see. `you.prompt` is set for those who may answer.
    asking: Prompt | None
    # The step that undo would take back and that redo would repeat; empty if there is none.
    undo: str
    redo: str
    # The seated players whom no phone has claimed.
    unclaimed: list[int]
    # Only for the host: each seat, and what add_player may bring.
    managed: list[ManagedSeat]
    buy_in: BuyIn | None
    # After undoing: what will be lost by going on from here, and the buy-ins that will come back.
    loses: list[str] = []
    keeps: list[str] = []
    # The last hand that was paid; 0 for none.
    last_paid: int = 0


class NetChange(Struct):
    player: int
    name: str
    change: int


class AmendmentView(Struct):
    """What `change_winners` comes to with the answers so far."""

    # The hand's payout as it stands.
    paid: list[WinView]
    # The next question. Once there is none, the rest is filled in.
    asking: WinnersPrompt | None
    wins: list[WinView] = []
    changes: list[NetChange] = []
    # Why the later hands cannot stand, and a line for each. Both are empty where they can.
    obstacle: str = ""
    lost: list[str] = []


class LevelView(Struct):
    # Counted from 1; 0 is a break.
    number: int
    # "Blinds 50/100, ante 10" or "Break", and "15 minutes" or "10 hands".
    stakes: str
    length: str


class Standing(Struct):
    player: int
    name: str
    # None while the player is in. Players who tie share a place.
    place: int | None
    stack: int
    # In the prizes' unit. A prize is 0 until it is certain.
    paid: int
    prize: int


class ChopShare(Struct):
    player: int
    name: str
    amount: int
    agreed: bool


class ChopView(Struct):
    method: Literal["chips", "icm"]
    shares: list[ChopShare]


class TournamentView(Struct):
    started: bool
    finished: bool
    # The whole schedule, whose last level runs to the end, and the row that it has reached.
    levels: list[LevelView]
    row: int
    # What is left of this row at the view's `now`: one of the two, or neither in the last.
    ms_left: int | None
    hands_left: int | None
    clock_runs: bool
    # "Late entry and rebuys to the end of level 3"; empty once they have closed.
    open_for: str
    entrants: int
    players_left: int
    average_stack: int
    # The chips of a rebuy and of the add-on, each at the price of `entry`.
    stack: int
    add_on: int
    # The entry, pool and prizes are in this unit, and not in chips.
    currency: str
    decimals: int
    entry: int
    pool: int
    prizes: list[int]
    # Best first.
    standings: list[Standing]
    # The deal that is being voted on.
    deal: ChopView | None
    # When an online table stops waiting for a rebuy.
    rebuy_until: int | None = None


class View(Struct):
    seq: int
    now: int
    table: TableInfo
    # Clockwise; None is an empty seat.
    seats: list[SeatView | None]
    # May be an empty seat (a dead button).
    button: int | None
    # The hand in play, or the last one until the next is dealt.
    hand: HandView | None
    # The seats that the table is waiting for, and their clock.
    turn: list[int]
    clock: Deadline | None
    # Why no hand is being played, or what is being asked; empty in ordinary play.
    status: str
    you: You
    sheet: list[SheetRow]
    # Only the host sees these.
    requests: list[RequestView]
    # None at an online table.
    ledger: LedgerView | None = None
    tournament: TournamentView | None = None
    # Only the host sees these.
    unseated: list[PersonView] = []


class LogLine(Struct, frozen=True):
    """A line that the whole table may read."""

    id: int
    at: int
    kind: LineKind
    text: str
    # The speaker of a chat line.
    name: str = ""
    cards: tuple[str, ...] = ()
    # The player who should be shown this line at once; 0 for none.
    concerns: int = 0
