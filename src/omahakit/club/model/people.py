"""A club's members, their devices and the links that add one."""

from typing import Literal

from msgspec import Struct

# "device" is a member's own one-use link, and "help" an organiser's.
LinkKind = Literal["device", "help", "recovery"]
Arrival = Literal["invitation", "device", "help", "recovery"]
NoticeKind = Literal["help_offered", "helped", "device_added", "recovered", "merged", "renamed"]


class Device(Struct, frozen=True):
    id: int
    # The hash of the browser's secret.
    key: str
    # The first of the devices that have vouched for each other. A table takes them all for one
    # browser, so one that an organiser let in, which starts a new line, sees none of their cards.
    line: int
    added: int
    how: Arrival
    label: str


class Link(Struct, frozen=True):
    digest: str
    made: int
    expires: int | None
    # The member and the device that made it. The founder's first recovery link has no device.
    by: int
    device: int
    # That a device joins by it; 0 starts a new one.
    line: int


class Notice(Struct, frozen=True):
    """Something done to a member that they must be able to see."""

    at: int
    kind: NoticeKind
    by: int
    # A device's label, or a former name.
    detail: str = ""


class Member(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    joined: int
    organiser: bool = False
    removed: bool = False
    # The member whom this one turned out to be.
    merged_into: int = 0
    devices: tuple[Device, ...] = ()
    links: dict[LinkKind, Link] = {}
    notices: tuple[Notice, ...] = ()

    @property
    def is_active(self) -> bool:
        return not (self.removed or self.merged_into)


class Applicant(Struct, frozen=True):
    id: int
    key: str
    name: str
    label: str
    at: int
