"""Working out luck in workers, and keeping it."""
