"""The Poker Hand History format, read and written."""
