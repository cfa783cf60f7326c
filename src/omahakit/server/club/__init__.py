"""Clubs on a server: the one that owns a club's log, every server's copy, and a club's games."""
