"""The bodies and replies that only a club's routes know, beside those of `club/view/shapes.py`."""

from msgspec import Struct

from omahakit.club.view.shapes import ClubView
from omahakit.table import Amount


class NewClub(Struct, forbid_unknown_fields=True):
    title: str = ""
    name: str = ""
    approval: bool = False
    zone: str = "UTC"
    device: str = ""
    password: str | None = None


class ClubKnock(Struct, forbid_unknown_fields=True):
    invitation: str = ""


class ClubJoining(Struct, forbid_unknown_fields=True):
    invitation: str = ""
    name: str = ""
    device: str = ""


class ClubLinkUse(Struct, forbid_unknown_fields=True):
    token: str
    device: str = ""


class ClubDeletion(Struct, forbid_unknown_fields=True):
    # The club's own, typed again.
    title: str


class NewGame(Struct, forbid_unknown_fields=True):
    sit: bool = True
    password: str | None = None


class SeatWanted(Struct, forbid_unknown_fields=True):
    buy_in: Amount | None = None


class ClubLink(Struct):
    token: str
    url: str
    # Who can open it, as for a table's invitation.
    reach: str
    # A data: address of an SVG, so that the secret is in no request's address.
    qr: str


class ClubFounded(Struct):
    id: str
    url: str
    invitation: str
    recovery: ClubLink


class ClubListed(Struct):
    id: str
    url: str
    title: str
    name: str


class ClubDone(Struct):
    # None once the sender is no longer a member.
    view: ClubView | None
    link: ClubLink | None


class GameLink(Struct):
    id: str
    url: str
