"""PokerNow's logs and JSON exports, which are only read."""
