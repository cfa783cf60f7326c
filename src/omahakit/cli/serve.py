"""`omaha serve`"""

import math
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Option

from omahakit.cli.address import note_address, read_url
from omahakit.cli.options import DatabaseUrl, DataFolder, data_folder
from omahakit.errors import OmahaError
from omahakit.web.settings import ServerSettings

_DEFAULTS = ServerSettings()


def serve(
    host: Annotated[
        str | None,
        Option(envvar="OMAHA_HOST", help="The address to listen on. By default, loopback."),
    ] = None,
    port: Annotated[
        int, Option(envvar="OMAHA_PORT", min=0, max=65535, help="0 takes any free port.")
    ] = _DEFAULTS.port,
    data: DataFolder = None,
    lan: Annotated[
        bool, Option("--lan", help="Let in the local network, and print a QR code for phones.")
    ] = False,
    url: Annotated[
        str, Option(envvar="OMAHA_URL", help="The address that players use, behind a proxy.")
    ] = "",
    trusted_proxies: Annotated[
        str,
        Option(envvar="OMAHA_TRUSTED_PROXIES", help="Addresses whose X-Forwarded-For is believed."),
    ] = _DEFAULTS.trusted_proxies,
    password: Annotated[
        str, Option(envvar="OMAHA_PASSWORD", help="Require this to make a table, upload or solve.")
    ] = "",
    pace: Annotated[
        float,
        Option(envvar="OMAHA_PACE", min=0, max=10, help="Scales the pauses in play; 0 is none."),
    ] = _DEFAULTS.pace,
    commands_per_second: Annotated[
        int,
        Option(envvar="OMAHA_COMMANDS_PER_SECOND", min=0, help="For each browser; 0 is no limit."),
    ] = _DEFAULTS.commands_per_second,
    tables_per_hour: Annotated[
        int, Option(envvar="OMAHA_TABLES_PER_HOUR", min=0, help="For each address; 0 is no limit.")
    ] = _DEFAULTS.tables_per_hour,
    odds_per_second: Annotated[
        int, Option(envvar="OMAHA_ODDS_PER_SECOND", min=0, help="For each address; 0 is no limit.")
    ] = _DEFAULTS.odds_per_second,
    idle_seconds: Annotated[
        float,
        Option(
            envvar="OMAHA_IDLE_SECONDS",
            min=0.1,
            max=86_400,
            help="How long a table with nobody connected stays in memory.",
        ),
    ] = _DEFAULTS.idle_seconds,
    upload_quota: Annotated[
        int,
        Option(
            envvar="OMAHA_UPLOAD_QUOTA",
            min=0,
            metavar="MB",
            help="For all uploads together; 0 is no limit.",
        ),
    ] = _DEFAULTS.upload_quota,
    keep_days: Annotated[
        float,
        Option(
            envvar="OMAHA_KEEP_DAYS",
            min=0,
            max=36_500,
            help="Delete a table this long after it ends; 0 is never.",
        ),
    ] = _DEFAULTS.keep_days,
    metrics: Annotated[
        bool, Option("--metrics", envvar="OMAHA_METRICS", help="Serve /metrics, for Prometheus.")
    ] = False,
    database: DatabaseUrl = "",
    link: Annotated[
        str,
        Option(
            envvar="OMAHA_LINK",
            metavar="HOST[:PORT]",
            help="Where servers on other machines reach this one, on a private network.",
        ),
    ] = "",
    lease_seconds: Annotated[
        float,
        Option(
            envvar="OMAHA_LEASE_SECONDS",
            min=0.5,
            max=60,
            help="How long a server may be silent before others take its tables.",
        ),
    ] = _DEFAULTS.lease_seconds,
    solver_memory: Annotated[
        int,
        Option(
            envvar="OMAHA_SOLVER_MEMORY",
            min=0,
            metavar="MB",
            help="For one solve on the solver's page; 0 turns it off.",
        ),
    ] = _DEFAULTS.solver_memory,
    bot: Annotated[
        list[str] | None,
        Option(
            envvar="OMAHA_BOT",
            metavar="[LEVEL=]module:Class",
            help="Your own bot plays the bots' seats, or those of one level.",
        ),
    ] = None,
) -> None:
    """Run the card room."""
    if any(map(math.isnan, (pace, idle_seconds, keep_days, lease_seconds))):
        raise OmahaError("--pace, --idle-seconds, --keep-days and --lease-seconds must be numbers")
    if link and not database:
        raise OmahaError("--link is for servers that share a --database")
    link_host, link_port = _read_link(link) if link else (_DEFAULTS.link_host, _DEFAULTS.link_port)
    settings = ServerSettings(
        host=host.strip("[] ") if host else "0.0.0.0" if lan else _DEFAULTS.host,
        port=port,
        database=database,
        link_host=link_host,
        link_port=link_port,
        lease_seconds=lease_seconds,
        url=read_url(url) if url else "",
        trusted_proxies=trusted_proxies,
        password=password,
        pace=pace,
        commands_per_second=commands_per_second,
        tables_per_hour=tables_per_hour,
        odds_per_second=odds_per_second,
        idle_seconds=idle_seconds,
        upload_quota=upload_quota,
        solver_memory=solver_memory,
        keep_days=keep_days,
        metrics=metrics,
        own_bots=_read_bots(bot) if bot else (),
    )
    from omahakit.web.server import run

    run(data_folder(data), settings, partial(_announce, lan=lan))


def _read_bots(given: list[str]) -> tuple[tuple[str, str], ...]:
    from omahakit.bots.registry import find_bot
    from omahakit.bots.strategies.levels import LEVELS

    bots: dict[str, str] = {}
    for each in given:
        named, _, name = each.rpartition("=")
        if named and named not in LEVELS:
            raise OmahaError(f"--bot {each}: the levels are {', '.join(LEVELS)}")
        find_bot(name)
        for level in [named] if named else LEVELS:
            if level in bots:
                raise OmahaError(f"--bot: both {bots[level]} and {name} would play {level}")
            bots[level] = name
    return tuple(bots.items())


def _read_link(link: str) -> tuple[str, int]:
    from urllib.parse import urlsplit

    with suppress(ValueError):
        parts = urlsplit(f"//{link.strip()}")
        if parts.hostname and parts.netloc == link.strip() and parts.username is None:
            return parts.hostname, parts.port or 0
    raise OmahaError(f"--link must look like 10.0.0.5, 10.0.0.5:8100 or [fd00::5]:8100: got {link}")


def _announce(settings: ServerSettings, location: object, *, lan: bool) -> None:
    from omahakit.web.addresses import EVERY_INTERFACE, http_url, lan_addresses

    everywhere = settings.host in EVERY_INTERFACE
    own = http_url("127.0.0.1" if everywhere else settings.host, settings.port)
    print(f"The card room is open at {own}")
    if isinstance(location, Path):
        note_address(location, settings.url or own)
    if settings.url:
        print(f"Players join at {settings.url}")
    elif everywhere:
        links = [http_url(address, settings.port) for address in lan_addresses()]
        if not links:
            print("This computer is on no network, so nobody else can join yet.", file=sys.stderr)
        else:
            print(f"On this network: {' or '.join(links)}")
            if lan:
                _print_qr_code(links[0])
    elif lan:
        _print_qr_code(own)
    sys.stdout.flush()
    print(f"Tables are kept in {location}. Ctrl-C stops the server.", file=sys.stderr)


def _print_qr_code(link: str) -> None:
    import segno

    # The compact form is drawn with block characters; the other needs only ASCII.
    segno.make_qr(link).terminal(compact=sys.stdout.encoding.lower().startswith("utf"), border=2)
