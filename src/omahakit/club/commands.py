"""What may be asked of a club."""

import datetime

from msgspec import Struct

from omahakit.club.model.books import Formula
from omahakit.club.model.cash_book import Bearers, CashKind, Who
from omahakit.club.model.games import Coming
from omahakit.table import Amount, TableForm, commands


class Command(commands.Command, kw_only=True):
    # Only payments and cash books need it, since nothing else does harm by coming twice.
    seq: int = 0


class VisitorCommand(Command):
    """From a browser that need not be a member's yet. `device` is a label, such as "iPhone"."""


class JoinClub(VisitorCommand, tag="join"):
    invitation: str
    name: str
    device: str = ""


class UseLink(VisitorCommand, tag="use_link"):
    """A link for a second device, an organiser's help, or a recovery link."""

    token: str
    device: str = ""


class LinkDevice(Command, tag="link_device"):
    pass


class RenewRecovery(Command, tag="renew_recovery"):
    pass


class DropDevice(Command, tag="drop_device"):
    device: int


class RenameMember(Command, tag="rename_member"):
    member: int
    name: str


class RemoveMember(Command, tag="remove_member"):
    """With one's own number, leave."""

    member: int


class AnswerPlan(Command, tag="answer_plan"):
    plan: int
    coming: Coming
    # An organiser may answer for another.
    member: int | None = None


class WaitForSeat(Command, tag="wait_for_seat"):
    game: str
    waiting: bool = True
    member: int | None = None


class OutsideResult(Struct, forbid_unknown_fields=True):
    """For a `member`, or else for a `name`, which is added as a member if nobody has it."""

    # A number is in the smallest unit. Text is as typed, with a minus sign for a loss.
    net: Amount
    member: int | None = None
    name: str = ""
    place: int | None = None


class OutsideNight(Struct, forbid_unknown_fields=True):
    date: datetime.date
    results: list[OutsideResult]
    title: str = ""
    currency: str = ""
    # Amounts have cents with a currency, or with this.
    cents: bool = False
    # Whether it goes into the balances, for which it must add up to zero.
    owed: bool = True


class RecordNights(Command, tag="record_nights"):
    """Nights that were played elsewhere: all of them, or none."""

    nights: list[OutsideNight]
    # Even those whose date and results the club has already.
    repeats: bool = False


class CorrectNight(Command, tag="correct_night"):
    night: int
    to: OutsideNight


class StrikeNight(Command, tag="strike_night"):
    night: int
    struck: bool = True


class SaveCashBook(Command, tag="save_cash_book"):
    title: str = ""
    # This evening's, if none is given.
    date: datetime.date | None = None
    currency: str = ""
    cents: bool = False
    # The one to change.
    book: int | None = None


class EnterCash(Command, tag="enter_cash"):
    book: int
    who: Who
    kind: CashKind
    amount: Amount


class CorrectCash(Command, tag="correct_cash"):
    book: int
    entry: int
    amount: Amount | None = None
    struck: bool = False


class EndCashBook(Command, tag="end_cash_book"):
    book: int
    # Needed if it does not add up, and `who` with "one".
    bearers: Bearers | None = None
    who: Who | None = None


class ReopenCashBook(Command, tag="reopen_cash_book"):
    book: int


class DiscardCashBook(Command, tag="discard_cash_book"):
    book: int


class MarkPaid(Command, tag="mark_paid"):
    payer: int
    payee: int
    amount: Amount
    # As the balances name it.
    unit: str
    note: str = ""


class UndoPayment(Command, tag="undo_payment"):
    posting: int


class OrganiserCommand(Command):
    pass


class SettleNight(OrganiserCommand, tag="settle_night"):
    """Everyone paid up for this night."""

    night: int


class ChangeClub(OrganiserCommand, tag="change_club"):
    """What is left out stays as it is."""

    title: str | None = None
    approval: bool | None = None
    zone: str | None = None
    formula: Formula | None = None


class RenewInvitation(OrganiserCommand, tag="renew_invitation"):
    pass


class AnswerApplicant(OrganiserCommand, tag="answer_applicant"):
    applicant: int
    approve: bool


class AddMember(OrganiserCommand, tag="add_member"):
    name: str


class Appoint(OrganiserCommand, tag="appoint"):
    member: int
    organiser: bool = True


class MergeMembers(OrganiserCommand, tag="merge_members"):
    member: int
    into: int


class Reinstate(OrganiserCommand, tag="reinstate"):
    member: int


class HelpBackIn(OrganiserCommand, tag="help_back_in"):
    member: int


class SaveSetup(OrganiserCommand, tag="save_setup"):
    title: str
    form: TableForm
    many_tables: bool = False
    # The one to replace.
    setup: int | None = None


class DeleteSetup(OrganiserCommand, tag="delete_setup"):
    setup: int


class PlanNight(OrganiserCommand, tag="plan_night"):
    # Milliseconds since 1970.
    starts: int
    title: str = ""
    minutes: int = 240
    place: str = ""
    note: str = ""
    setup: int | None = None
    # The one to change.
    plan: int | None = None


class CancelPlan(OrganiserCommand, tag="cancel_plan"):
    plan: int


class SaveSeason(OrganiserCommand, tag="save_season"):
    title: str
    first: datetime.date
    last: datetime.date | None = None
    formula: Formula | None = None
    # The one to change.
    season: int | None = None


class DeleteSeason(OrganiserCommand, tag="delete_season"):
    season: int


MemberCommand = (
    LinkDevice
    | RenewRecovery
    | DropDevice
    | RenameMember
    | RemoveMember
    | AnswerPlan
    | WaitForSeat
    | RecordNights
    | CorrectNight
    | StrikeNight
    | SaveCashBook
    | EnterCash
    | CorrectCash
    | EndCashBook
    | ReopenCashBook
    | DiscardCashBook
    | MarkPaid
    | UndoPayment
    | SettleNight
    | ChangeClub
    | RenewInvitation
    | AnswerApplicant
    | AddMember
    | Appoint
    | MergeMembers
    | Reinstate
    | HelpBackIn
    | SaveSetup
    | DeleteSetup
    | PlanNight
    | CancelPlan
    | SaveSeason
    | DeleteSeason
)
AnyCommand = MemberCommand | JoinClub | UseLink
