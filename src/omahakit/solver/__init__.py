"""Equilibria of heads-up pot-limit Omaha after the flop. See docs/reference/solving.md."""
