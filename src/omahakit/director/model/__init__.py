"""What a director is made of: its state, and the events that change it."""
