"""Many hands at one table: a state machine in which commands give events, and events change state."""
