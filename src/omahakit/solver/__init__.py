"""Equilibria of heads-up pot-limit Omaha after the flop. docs/solver.md gives the method."""
