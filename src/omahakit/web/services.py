"""What routes share. It belongs to one app, so several can live in one process."""

from dataclasses import dataclass

from starlette.requests import HTTPConnection
from starlette.templating import Jinja2Templates

from omahakit.web.limits import Limits
from omahakit.web.lobby import Lobby
from omahakit.web.odds_worker import OddsWorker
from omahakit.web.settings import ServerSettings


@dataclass(frozen=True)
class Services:
    settings: ServerSettings
    lobby: Lobby
    limits: Limits
    templates: Jinja2Templates

    @property
    def odds(self) -> OddsWorker:
        return self.lobby.odds


def services(connection: HTTPConnection) -> Services:
    shared: Services = connection.app.state.services
    return shared
