"""Why a job gave no result, apart from an `OmahaError` of its own, which is raised as it is."""

from omahakit.errors import OmahaError
from omahakit.server.logs import Discreet


class Busy(OmahaError):
    """It was not started. Asking again later may work."""


class TooLong(OmahaError):
    def __init__(self) -> None:
        super().__init__("That takes too long for this page. The omaha command has no limit.")


class JobFailed(Discreet):
    """The work crashed, or its process did."""
