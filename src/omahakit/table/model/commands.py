"""What a client may ask of a table. These are also the socket's messages."""

from typing import Literal

from msgspec import Struct

from omahakit.table.model.form import TableForm

# A number is in the table's smallest unit; text is read as a person would type it.
Amount = int | str
BotLevel = Literal["easy", "medium", "strong"]
Ahead = Literal["fold", "check_fold", "check", "call", "call_any", "raise"]
Avatar = Literal[
    "fox",
    "owl",
    "bear",
    "cat",
    "frog",
    "shark",
    "panda",
    "rabbit",
    "penguin",
    "lion",
    "pig",
    "fish",
]
Reaction = Literal[
    "nice_hand", "thanks", "good_luck", "wow", "ouch", "laugh", "thinking", "good_game"
]


class Command(Struct, kw_only=True, tag_field="type", forbid_unknown_fields=True):
    # The view this answers. A command is stale if what it concerns has changed since.
    seq: int
    # The client's own number, sent back in the reply.
    id: int = 0


class Fold(Command, tag="fold"):
    pass


class Check(Command, tag="check"):
    pass


class Call(Command, tag="call"):
    pass


class Raise(Command, tag="raise"):
    """Bet or raise, to a total for this round."""

    to: Amount


class BetAhead(Command, tag="bet_ahead"):
    """Choose before the turn comes. None withdraws the choice."""

    choice: Ahead | None
    to: Amount | None = None


class Show(Command, tag="show"):
    pass


class Muck(Command, tag="muck"):
    pass


class RunItTwice(Command, tag="run_it_twice"):
    agree: bool


class ChooseGame(Command, tag="choose_game"):
    game: str


class Sit(Command, tag="sit"):
    """Take a seat, or ask for one where the host approves seats."""

    name: str
    buy_in: Amount | None = None
    seat: int | None = None


class SeatCommand(Command, kw_only=True):
    # On a ledger, the host may send these for another player.
    player: int | None = None


class AddChips(SeatCommand, tag="add_chips"):
    """A rebuy or top-up. During a hand it waits for the hand's end."""

    amount: Amount


class CancelChips(SeatCommand, tag="cancel_chips"):
    """Withdraw the chips that are waiting for the hand to end."""


class SitOut(SeatCommand, tag="sit_out"):
    pass


class SitIn(SeatCommand, tag="sit_in"):
    """Come back. One who owes blinds either posts them or waits for the big blind."""

    post: bool = False


class Leave(SeatCommand, tag="leave"):
    """Give up the seat and take the stack, or withdraw a request for a seat."""


class Prefer(Command, tag="prefer"):
    """Change a player's private preferences; None leaves one as it is."""

    straddle: bool | None = None
    ask_to_show: bool | None = None


class Chat(Command, tag="chat"):
    text: str
    # For a spectator who has not joined, and so has no name at the table.
    name: str = ""


class ChooseAvatar(Command, tag="choose_avatar"):
    avatar: Avatar | None


class ChooseSizes(Command, tag="choose_sizes"):
    """One's own bet-size buttons, as percentages of the pot. An empty list gives the usual ones."""

    percents: tuple[int, ...]


class React(Command, tag="react"):
    reaction: Reaction


class RabbitHunt(Command, tag="rabbit_hunt"):
    """Once a hand is over, show everyone the board that would have come."""


class SeatLink(Command, tag="seat_link"):
    """Make a one-use token that moves a seat to another browser: one's own, or as host anyone's."""

    player: int | None = None


class ClaimSeat(Command, tag="claim_seat"):
    token: str


class TakeHost(Command, tag="take_host"):
    """Become the host, once the host has been gone a while."""


class HostCommand(Command):
    """Only the host may send these."""


class AnswerRequest(HostCommand, tag="answer_request"):
    player: int
    approve: bool


class AddBot(HostCommand, tag="add_bot"):
    seat: int | None = None
    level: BotLevel = "medium"


class Pause(HostCommand, tag="pause"):
    paused: bool


class ChangeSettings(HostCommand, tag="change_settings"):
    form: TableForm


class CallBombPot(HostCommand, tag="call_bomb_pot"):
    pass


class CorrectStack(HostCommand, tag="correct_stack"):
    """Set the chips that a player has behind. During a hand the difference waits for its end.

    It comes from the player `against`, or else counts as a buy-in.
    """

    player: int
    stack: Amount
    against: int | None = None


class RemovePlayer(HostCommand, tag="remove_player"):
    player: int


class HandOver(HostCommand, tag="hand_over"):
    player: int


class EndGame(HostCommand, tag="end_game"):
    """End the game once any hand in play is over."""


class ValueChips(HostCommand, tag="value_chips"):
    """Say that `chips` are worth `money`, for settling up. Empty `money` withdraws the value."""

    chips: Amount = 1
    money: str = ""
    currency: str = "$"


# Only on a ledger


class StartHand(Command, tag="start_hand"):
    # A player whom the prompt lists as able to straddle, and a game that it offers.
    straddle: int | None = None
    game: str | None = None


class NameWinners(Command, tag="name_winners"):
    """Answer the prompt for one half of one pot. No players means that nobody qualifies."""

    players: tuple[int, ...]


class ClearWinners(Command, tag="clear_winners"):
    """Start the showdown's questions again."""


class Pay(Command, tag="pay"):
    pass


class VoidHand(Command, tag="void_hand"):
    """A misdeal: every bet goes back, and the button stays."""


class Undo(Command, tag="undo"):
    # Go back to before the start of the hand in play, or else of the last one.
    whole_hand: bool = False


class Redo(Command, tag="redo"):
    pass


class ClaimPlayer(Command, tag="claim_player"):
    """Become a player whom the host entered by name."""

    player: int


class AddPlayer(HostCommand, tag="add_player"):
    """Seat someone by name."""

    name: str
    buy_in: Amount | None = None
    seat: int | None = None
    # Whether this is the player of that name who left. None takes the very same spelling for yes.
    returning: bool | None = None


class ChangeWinners(HostCommand, tag="change_winners"):
    """Name a paid hand's winners again. Without `confirm`, the reply says what would follow."""

    hand: int
    # The players for each question so far, as in `name_winners`.
    answers: tuple[tuple[int, ...], ...] = ()
    # "drop" is needed where the later hands cannot stand.
    confirm: Literal["keep", "drop"] | None = None


class ArrangeSeats(HostCommand, tag="arrange_seats"):
    """Between hands: every seated player clockwise, and who has the button next."""

    players: tuple[int, ...]
    button: int | None = None


# Only in a tournament


class StartTournament(HostCommand, tag="start_tournament"):
    pass


class SetLevel(HostCommand, tag="set_level"):
    """Go to the start of this row of the schedule, counted from 0."""

    row: int


class Rebuy(SeatCommand, tag="rebuy"):
    pass


class AddOn(SeatCommand, tag="add_on"):
    pass


class ProposeChop(Command, tag="propose_deal"):
    """Offer to end by sharing the prizes. During a hand, the vote waits for its end."""

    method: Literal["chips", "icm"]


class VoteChop(SeatCommand, tag="vote_deal"):
    """A ledger's host answers for every player who has no phone, too."""

    agree: bool


AnyCommand = (
    Fold
    | Check
    | Call
    | Raise
    | BetAhead
    | Show
    | Muck
    | RunItTwice
    | ChooseGame
    | Sit
    | AddChips
    | CancelChips
    | SitOut
    | SitIn
    | Leave
    | Prefer
    | Chat
    | ChooseAvatar
    | ChooseSizes
    | React
    | RabbitHunt
    | SeatLink
    | ClaimSeat
    | TakeHost
    | AnswerRequest
    | AddBot
    | Pause
    | ChangeSettings
    | CallBombPot
    | CorrectStack
    | RemovePlayer
    | HandOver
    | EndGame
    | ValueChips
    | StartHand
    | NameWinners
    | ClearWinners
    | Pay
    | VoidHand
    | Undo
    | Redo
    | ClaimPlayer
    | AddPlayer
    | ArrangeSeats
    | ChangeWinners
    | StartTournament
    | SetLevel
    | Rebuy
    | AddOn
    | ProposeChop
    | VoteChop
)
