"""All that is SQLite's own: its files, its pragmas and its error codes."""
