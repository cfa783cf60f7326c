"""Why a job gave no result, apart from an `OmahaError` of its own, which is raised as it is."""

from omahakit.errors import OmahaError
from omahakit.server.logs import Discreet
from omahakit.text import say


class Busy(OmahaError):
    """It was not started. Asking again later may work."""


class TooLong(OmahaError):
    def __init__(self) -> None:
        super().__init__(say("server.too_long"))


class JobFailed(Discreet):
    """The work crashed, or its process did."""
