"""The server's password, which is asked for whatever takes its disk or its processor."""

import secrets

from fastapi import Request

from omahakit.text import say
from omahakit.web.bodies import Problem
from omahakit.web.limits import client_address
from omahakit.web.services import services


async def check_password(request: Request, given: str, purpose: str) -> None:
    shared = services(request)
    password = shared.settings.password
    if not password:
        return
    if not given:
        raise Problem(403, say(f"server.password_for.{purpose}"), "password")
    address = client_address(request)
    # Taken beforehand, so that guesses sent together to several servers all count.
    if not await shared.limits.wrong_passwords.take(address):
        raise Problem(429, say("server.wrong_passwords"), "password")
    # Phone keyboards add a space after a word, and a file of settings may end in a newline.
    if not secrets.compare_digest(given.strip().encode(), password.strip().encode()):
        raise Problem(403, say("server.wrong_password"), "password")
    await shared.limits.wrong_passwords.give_back(address)
