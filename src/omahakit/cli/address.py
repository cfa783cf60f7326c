"""Where the card room is reached, for the commands that print a link to it."""

from contextlib import suppress
from pathlib import Path

from omahakit.errors import OmahaError
from omahakit.web.settings import ServerSettings

_NOTED = "omahakit.url"


def read_url(url: str) -> str:
    from urllib.parse import urlsplit

    from omahakit.web.addresses import normal_origin

    origin = normal_origin(url.strip())
    if origin is None or urlsplit(url.strip()).path.strip("/"):
        raise OmahaError(f"--url must look like https://poker.example.org, with no path: got {url}")
    return origin


def note_address(folder: Path, url: str) -> None:
    # A server plays on without it.
    with suppress(OSError):
        (folder / _NOTED).write_text(url, "utf-8")


def server_address(folder: Path) -> str:
    """That of the last server in this data folder, or else the usual one."""
    with suppress(OSError, UnicodeError, OmahaError):
        return read_url((folder / _NOTED).read_text("utf-8"))
    return f"http://{ServerSettings().host}:{ServerSettings().port}"
