"""The one way to run slow work: in worker processes, with progress, cancelling and a fair queue."""

from omahakit.server.jobs.errors import Busy, JobFailed, TooLong
from omahakit.server.jobs.lanes import Jobs
from omahakit.server.jobs.pool import Job, Pool
from omahakit.server.jobs.turns import Client
from omahakit.server.jobs.worker import Task

__all__ = ["Busy", "Client", "Job", "JobFailed", "Jobs", "Pool", "Task", "TooLong"]
