"""The log that everyone at the table reads, told from the state just before each event."""
