"""Running the application as a process: the port, the log and the interpreter's tuning."""

import asyncio
import errno
import gc
import logging
import os
import socket
import sys
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import uvicorn

from omahakit.errors import OmahaError
from omahakit.server.logs import start_logging
from omahakit.signals import when_asked_to_end
from omahakit.store import Store
from omahakit.store.location import Location
from omahakit.web.addresses import EVERY_INTERFACE
from omahakit.web.front import Front
from omahakit.web.gate import Gate
from omahakit.web.languages.choosing import ChooseLanguage
from omahakit.web.settings import MAX_MESSAGE_BYTES, ServerSettings
from omahakit.web.sockets.wire import SocketWire

if TYPE_CHECKING:
    from fastapi import FastAPI

# A client that answers no ping within twice this is dropped.
PING_SECONDS = 15
# Small, so that a slow phone skips to the latest view instead of working through old ones.
SEND_BUFFER_BYTES = 64 * 1024


def run(
    folder: Path, settings: ServerSettings, on_listening: Callable[[ServerSettings, Location], None]
) -> None:
    """Serve until interrupted. `on_listening` is given the settings with the port that was got."""
    start_logging()
    with (
        Store(folder, settings.database) as store,
        _listen_for_players(settings) as listener,
        _listen_for_servers(settings) if store.leases.is_shared else nullcontext() as link,
    ):
        # With PostgreSQL too, for temporary files.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        settings = replace(settings, port=listener.getsockname()[1])
        front = Front(settings)
        config = uvicorn.Config(
            # Outermost, so that even the reply to a crash has the safe headers.
            ChooseLanguage(Gate(front, settings)),
            lifespan="off",
            ws=SocketWire,
            ws_max_size=MAX_MESSAGE_BYTES,
            # Compression would cost each socket memory, and let sizes hint at hidden cards.
            ws_per_message_deflate=False,
            ws_ping_interval=PING_SECONDS,
            ws_ping_timeout=PING_SECONDS,
            forwarded_allow_ips=settings.trusted_proxies,
            log_config=None,
            log_level=logging.WARNING,
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=3,
        )
        config.load()
        _tune_process()
        server = uvicorn.Server(config)
        # Uvicorn raises the signal again once it has stopped, which is before the store is closed.
        when_asked_to_end(server.handle_exit)
        on_listening(settings, store.location)

        def load() -> "FastAPI":
            from omahakit.web.app import create_app

            return create_app(store, settings, front, link)

        async def serve() -> None:
            serving = asyncio.create_task(server.serve([listener]))
            app = await asyncio.to_thread(load)
            gc.freeze()
            async with app.router.lifespan_context(app):
                front.open(app)
                await serving

        with asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
            runner.run(serve())


def _listen(host: str, port: int, option: str) -> socket.socket:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (socket.gaierror, UnicodeError):
        raise OmahaError(f"cannot listen on {host}: there is no such address") from None
    # IPv4 first, where a name such as "localhost" has both.
    family, *_, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server(address[:2], family=family, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise OmahaError(f"port {port} is in use: choose another with {option}") from None
        cause = os.strerror(error.errno) if error.errno else error
        raise OmahaError(f"cannot listen on {host}, port {port}: {cause}") from None
    # Accepted sockets inherit these.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Otherwise closing waits for ever on a peer that is there but has stopped reading.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 2000 * PING_SECONDS)
    return listener


def _listen_for_players(settings: ServerSettings) -> socket.socket:
    listener = _listen(settings.host, settings.port, "--port")
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER_BYTES)
    return listener


def _listen_for_servers(settings: ServerSettings) -> socket.socket:
    if settings.link_host in EVERY_INTERFACE:
        raise OmahaError("--link must be the one address at which other servers reach this one")
    return _listen(settings.link_host, settings.link_port, "--link")


def allow_many_sockets() -> None:
    """Raise the limit on open files, which is often 256 or 1,024, as far as is allowed."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS reports no hard limit, yet refuses more than 10,240.
        wanted = 10_240 if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _tune_process() -> None:
    allow_many_sockets()
    # The writing thread needs the interpreter several times in a commit, and by default would
    # wait 5 ms for it each time.
    sys.setswitchinterval(0.0005)
    # Even the smallest collection stops every table while it visits them all, since each action
    # makes a table's state anew. Play leaves no cycles behind, so collections can be rare.
    gc.set_threshold(1_000_000, 5, 5)
