"""The server's figures for Prometheus. Only a server that is asked for them imports this.

No label comes from a table or a request, so none can give away a link or a name.
"""

from time import perf_counter

from prometheus_client import CollectorRegistry, Gauge, Histogram, ProcessCollector
from prometheus_client.exposition import choose_encoder

from omahakit.server.card_room import CardRoom
from omahakit.server.messages import Ok, Refused
from omahakit.server.streams import Answer

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics:
    def __init__(self, room: CardRoom) -> None:
        registry = room.registry
        own = self._collected = CollectorRegistry()
        ProcessCollector(registry=own)
        tables = Gauge("omaha_tables", "Tables in memory.", registry=own)
        tables.set_function(lambda: registry.census().tables)
        sockets = Gauge("omaha_sockets", "Sockets at those tables.", registry=own)
        sockets.set_function(lambda: registry.census().sockets)
        waiting = Gauge("omaha_jobs_waiting", "Jobs in the queue.", ["pool"], registry=own)
        running = Gauge("omaha_jobs_running", "Jobs that have a worker.", ["pool"], registry=own)
        for name, pool in room.jobs.pools.items():
            waiting.labels(name).set_function(pool.turns.waiting)
            running.labels(name).set_function(pool.turns.held)
        commits = Histogram(
            "omaha_commit_seconds",
            "A commit of play, which several actions may share.",
            buckets=_SECONDS,
            registry=own,
        )
        room.journal.time_commits(commits.observe)
        actions = Histogram(
            "omaha_action_seconds",
            "From reading a socket's command to its answer.",
            ["outcome"],
            buckets=_SECONDS,
            registry=own,
        )
        self._actions: dict[type, Histogram] = {
            Ok: actions.labels("ok"),
            Refused: actions.labels("refused"),
        }
        room.visits.timed = self._timed

    def _timed(self, answer: Answer) -> Answer:
        start = perf_counter()

        def answered(reply: Ok | Refused) -> None:
            self._actions[type(reply)].observe(perf_counter() - start)
            answer(reply)

        return answered

    def report(self, accept: str) -> tuple[bytes, str]:
        """The figures and their media type, for a reader with this Accept header."""
        encode, media_type = choose_encoder(accept)
        return encode(self._collected), media_type
