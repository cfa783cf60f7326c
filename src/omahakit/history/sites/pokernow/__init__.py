"""PokerNow's logs, which are only read."""
