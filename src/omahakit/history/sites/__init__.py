"""The histories that poker sites write, a package for each."""
