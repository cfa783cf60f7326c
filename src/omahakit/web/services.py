"""What routes share. It belongs to one app, so several can live in one process."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from starlette.requests import HTTPConnection
from starlette.templating import Jinja2Templates

from omahakit.review.night.tally import Tally
from omahakit.review.whole_log import WholeLog
from omahakit.server.club.clubs import Clubs
from omahakit.server.deleting import Deleter
from omahakit.server.following import Following
from omahakit.server.jobs import Jobs
from omahakit.server.journal import Journal
from omahakit.server.registry import Registry
from omahakit.server.switchboard import Switchboard
from omahakit.web.limits import Limits
from omahakit.web.settings import ServerSettings

if TYPE_CHECKING:
    from omahakit.server.metrics import Metrics


@dataclass(frozen=True)
class Services:
    settings: ServerSettings
    registry: Registry
    switchboard: Switchboard
    journal: Journal
    jobs: Jobs
    nights: Following[Tally]
    logs: Following[WholeLog]
    limits: Limits
    templates: Jinja2Templates
    deleter: Deleter
    clubs: Clubs
    metrics: "Metrics | None"


def services(connection: HTTPConnection) -> Services:
    shared: Services = connection.app.state.services
    return shared
