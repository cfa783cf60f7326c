"""What is kept of hand databases. Every call blocks, and may be made from any thread."""

from omahakit.store.collections.catalogue import Collections

__all__ = ["Collections"]
