"""A tournament's schedule, clock, prizes and standings. None of it knows of a table."""
