"""What whoever runs the server may choose. Importing this costs nothing."""

from dataclasses import dataclass, field

MAX_MESSAGE_BYTES = 16 * 1024


@dataclass(frozen=True, kw_only=True)
class ServerSettings:
    host: str = "127.0.0.1"
    port: int = 8000
    # A postgresql:// address, or empty for SQLite in the data folder.
    database: str = field(default="", repr=False)
    # Where players reach the server, if a proxy hides that: "https://poker.example.org".
    url: str = ""
    # The addresses whose X-Forwarded-For is believed, separated by commas.
    trusted_proxies: str = "127.0.0.1,::1"
    # Needed to create a table, unless empty.
    password: str = field(default="", repr=False)
    # Where the other servers on that database reach this one.
    link_host: str = "127.0.0.1"
    link_port: int = 0
    # How long after its last heartbeat a server's tables may be taken by others.
    lease_seconds: float = 5.0
    pace: float = 1.0
    # For each browser. 0 is no limit.
    commands_per_second: int = 20
    # For each address. 0 is no limit.
    tables_per_hour: int = 200
    odds_per_second: int = 50
    # How long a table that nobody is connected to stays in memory.
    idle_seconds: float = 300.0
    # In MB, for all uploads together. 0 is no limit.
    upload_quota: int = 0
    # In MB, for one solve. 0 turns the solver's page off.
    solver_memory: int = 1000
    # How long a table is kept once it has ended. 0 is for ever.
    keep_days: float = 0.0
    metrics: bool = False
    # Each a level of bot, and the module:Class that plays it here.
    own_bots: tuple[tuple[str, str], ...] = ()
