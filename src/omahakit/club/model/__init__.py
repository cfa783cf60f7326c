"""What a club remembers, and the events that change it."""
