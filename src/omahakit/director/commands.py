"""What a client may ask of a director. These are also the lobby socket's messages."""

from omahakit.table import commands as c


class Register(c.Command, tag="register"):
    """Enter. With real chips, the name of a player whom the host entered claims that player."""

    name: str


class Unregister(c.Command, tag="unregister"):
    pass


class ReEnter(c.SeatCommand, tag="re_enter"):
    pass


class AddBots(c.HostCommand, tag="add_bots"):
    count: int
    level: c.BotLevel = "medium"


class Announce(c.HostCommand, tag="announce"):
    """Empty text takes the announcement down."""

    text: str


class StartAt(c.HostCommand, tag="start_at"):
    """Milliseconds since 1970. None leaves the start to the host."""

    at: int | None


# Only with real chips


class AddPlayers(c.HostCommand, tag="add_players"):
    """As typed or pasted: one name to a line, or all on one line with commas."""

    names: str


class Rename(c.HostCommand, tag="rename"):
    player: int
    name: str


class NotMe(c.Command, tag="not_me"):
    """Give up a name that was claimed by mistake. The player stays entered."""


class DrawSeats(c.HostCommand, tag="draw_seats"):
    """Start with the clock paused, so that everyone can find their seat."""


class KnockOut(c.HostCommand, tag="knock_out"):
    player: int
    by: tuple[int, ...] = ()
    # Tie with the last player who went out.
    tied: bool = False


class Credit(c.HostCommand, tag="credit"):
    """Say who made the knockout that has just been recorded without."""

    deed: int
    by: tuple[int, ...]


class TakeBack(c.HostCommand, tag="take_back"):
    """Undo one of the deeds, and keep those that followed it."""

    deed: int


class CountChips(c.HostCommand, tag="count_chips"):
    """The stack of every player who is in, for a deal."""

    stacks: dict[int, c.Amount]


class MoveInstead(c.HostCommand, tag="move_instead"):
    """Only the room knows who is due the big blind, and so should move in place of `drawn`."""

    drawn: int
    player: int


class SetTimeLeft(c.HostCommand, tag="set_time_left"):
    """Of this row of the schedule, which must be the one that runs."""

    row: int
    minutes: int


AnyCommand = (
    Register
    | Unregister
    | ReEnter
    | AddBots
    | Announce
    | StartAt
    | AddPlayers
    | Rename
    | NotMe
    | DrawSeats
    | KnockOut
    | Credit
    | TakeBack
    | CountChips
    | MoveInstead
    | SetTimeLeft
    | c.Chat
    | c.SeatLink
    | c.ClaimSeat
    | c.TakeHost
    | c.HandOver
    | c.RemovePlayer
    | c.ChangeSettings
    | c.StartTournament
    | c.Pause
    | c.SetLevel
    | c.Rebuy
    | c.AddOn
    | c.ProposeChop
    | c.VoteChop
    | c.EndGame
    | c.ValueChips
)
