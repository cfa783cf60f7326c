"""Sums over a club's nights."""
