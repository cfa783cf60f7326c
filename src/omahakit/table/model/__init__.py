"""What a table is made of: its state, and the commands and events that change it."""
