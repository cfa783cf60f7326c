"""Work for the tests of jobs, which a worker process must be able to import."""

import os
import time

from omahakit.refusal import Refusal


def process_id(_):
    return os.getpid()


def doubled(task):
    print("Stray output must not reach the server.")
    for item in task.items():
        task.give(2 * item)
    return "done"


def halfway_for_ever(task):
    while True:
        task.report(0.5)
        time.sleep(0.005)


def busy_for_ever(task):
    task.limit(0.02)
    while True:
        task.check()


def kept_waiting(task):
    task.limit(0.1)
    time.sleep(0.2)
    task.check()
    return "done"


def deaf(task):
    task.report(0.5)
    time.sleep(3600)


def refuse(_):
    raise Refusal("not that", "illegal", "board")


def crash(_, secret):
    raise KeyError(secret)


def die(_):
    os._exit(1)
