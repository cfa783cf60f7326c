"""The web application, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from socket import socket

from fastapi import Depends, FastAPI

from omahakit.review.night.tally import Tally
from omahakit.review.whole_log import WholeLog
from omahakit.server.card_room import CardRoom
from omahakit.server.deleting import Deleter
from omahakit.server.following import Following
from omahakit.server.luck.reckoner import Reckoner
from omahakit.store import Store
from omahakit.web.club_access import guard_games
from omahakit.web.collections.service import Indexing, Shelf, still_indexing
from omahakit.web.dead_paths import RefuseDeadPaths
from omahakit.web.failures import explain_failures
from omahakit.web.front import Front
from omahakit.web.histories.service import Histories
from omahakit.web.limits import Limits
from omahakit.web.routes import routers
from omahakit.web.services import Services
from omahakit.web.settings import ServerSettings
from omahakit.web.sockets import table as table_socket
from omahakit.web.solving.service import Solves

KEPT_NIGHTS = 64
KEPT_LOGS = 8


def create_app(
    store: Store, settings: ServerSettings, front: Front, link: socket | None = None
) -> FastAPI:
    """`link` listens for the other servers on a shared database."""
    limits = Limits(settings, store.buckets)
    room = CardRoom(
        store,
        limits.take_command,
        pace=settings.pace,
        idle_seconds=settings.idle_seconds,
        lease_seconds=settings.lease_seconds,
        own_bots=dict(settings.own_bots),
    )
    registry, jobs = room.registry, room.jobs
    nights = Following(store, Tally, KEPT_NIGHTS)
    logs = Following(store, WholeLog, KEPT_LOGS)
    histories = Histories(store, jobs)
    luck = Reckoner(store, jobs)
    solves = Solves(jobs, settings.solver_memory, store.buckets)
    shelf = Shelf(store)
    deleter = Deleter(store.keeping, registry, [nights, logs, histories, shelf], settings.keep_days)
    figures = None
    if settings.metrics:
        from omahakit.server.metrics import Metrics

        figures = Metrics(room)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with room.running(link):
            deleter.start()
            yield
            luck.close()
            await solves.close()
            await deleter.close()
        nights.close()
        logs.close()
        histories.close()

    # No OpenAPI schema means no documentation pages, which would load scripts from elsewhere.
    app = FastAPI(lifespan=lifespan, openapi_url=None, dependencies=[Depends(guard_games)])
    app.state.services = Services(
        settings,
        registry,
        room.switchboard,
        room.journal,
        jobs,
        nights,
        logs,
        limits,
        front.templates,
        deleter,
        room.clubs,
        figures,
    )
    app.state.luck = luck
    app.state.solves = solves
    app.state.histories = histories
    app.state.shelf = shelf
    app.router.routes += front.routes
    for router in (table_socket.router, *routers()):
        app.include_router(router)
    explain_failures(app)
    app.add_exception_handler(Indexing, still_indexing)
    app.add_middleware(RefuseDeadPaths)
    return app
