"""Where the server can be reached, as the browser sees it and as friends would."""

from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address
from typing import Literal
from urllib.parse import urlsplit

import ifaddr
from starlette.requests import HTTPConnection

from omahakit.web.settings import ServerSettings

EVERY_INTERFACE = ("0.0.0.0", "::")
# Containers, virtual machines and tunnels: phones on the Wi-Fi cannot reach these.
_VIRTUAL = (
    *("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "lxc", "lxd", "podman"),
    *("tun", "tap", "utun", "wg", "tailscale", "zt", "hyper-v", "virtualbox", "vmware"),
)
# Reserved for private networks, or handed out by home routers.
_LOCAL_NAMES = (".local", ".home.arpa", ".internal", ".lan", ".home", ".localdomain", ".fritz.box")
_DEFAULT_PORTS = {"http": 80, "https": 443}


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to work from a phone first."""
    return rank_addresses(
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )


def rank_addresses(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    ranks = {}
    for name, text in interfaces:
        address = IPv4Address(text)
        if not (address.is_loopback or address.is_link_local or address.is_unspecified):
            virtual = name.lower().startswith(_VIRTUAL)
            ranks[text] = (virtual, not address.is_private, not text.startswith("192.168."))
    return sorted(ranks, key=ranks.__getitem__)


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def normal_origin(url: str) -> str | None:
    """The "scheme://host[:port]" of a URL as browsers write it. None if it is no web address."""
    try:
        parts = urlsplit(url)
        host, port = parts.hostname, parts.port
    except ValueError:
        return None
    if parts.scheme not in _DEFAULT_PORTS or not host or len(host) > 253:
        return None
    origin = f"{parts.scheme}://[{host}]" if ":" in host else f"{parts.scheme}://{host}"
    return origin if port in (None, _DEFAULT_PORTS[parts.scheme]) else f"{origin}:{port}"


def uses_tls(connection: HTTPConnection) -> bool:
    return connection.scope["scheme"] in ("https", "wss") or (
        _forwarded(connection, "proto") in ("https", "wss")
    )


def browsed_host(connection: HTTPConnection) -> str:
    """The host and port in the browser's address bar."""
    return _forwarded(connection, "host") or connection.headers.get("host", "")


def shared_origin(connection: HTTPConnection, settings: ServerSettings) -> str:
    """What an invitation starts with. "localhost" would send each friend to their own phone."""
    if settings.url:
        return settings.url
    scheme = "https" if uses_tls(connection) else "http"
    origin = normal_origin(f"{scheme}://{browsed_host(connection)}")
    if origin and not _is_this_machine(urlsplit(origin).hostname or ""):
        return origin
    if settings.host in EVERY_INTERFACE and (addresses := lan_addresses()):
        return http_url(addresses[0], settings.port)
    return origin or http_url(settings.host, settings.port)


def reach(origin: str) -> Literal["computer", "network", "internet"]:
    """Who can open links that start so, as far as the address tells."""
    host = (urlsplit(origin).hostname or "").rstrip(".")
    if _is_this_machine(host):
        return "computer"
    try:
        is_public = ip_address(host).is_global
    except ValueError:
        is_public = "." in host and not host.endswith(_LOCAL_NAMES)
    return "internet" if is_public else "network"


def _forwarded(connection: HTTPConnection, name: str) -> str:
    # Believed from anyone: another site's page cannot make a browser send these headers, and a
    # client that invents them misleads only itself.
    return connection.headers.get(f"x-forwarded-{name}", "").split(",")[0].strip().lower()


def _is_this_machine(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
