"""A deal that can be checked. docs/checking-the-deal.md states the scheme."""
