"""The Formats: what is played for."""
