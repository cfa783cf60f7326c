"""The ids in links, which are all that it takes to get in."""

import base64
import secrets

# 120 random bits in letters and digits, which no chat program trims from the end of a link.
_ID_BYTES = 15


def new_id() -> str:
    return base64.b32encode(secrets.token_bytes(_ID_BYTES)).decode().lower()
