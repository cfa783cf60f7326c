"""A deal that can be checked. docs/reference/deal-scheme.md states the scheme."""
