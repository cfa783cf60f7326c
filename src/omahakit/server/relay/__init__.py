"""Carrying sockets to the server that owns their stream, over one TCP connection for each pair.

It is not HTTP and has a port of its own, so no browser and no proxy leads to it.
"""

from omahakit.server.relay.incoming import Reception
from omahakit.server.relay.outgoing import NotThere, Outgoing, OutgoingLinks

__all__ = ["NotThere", "Outgoing", "OutgoingLinks", "Reception"]
