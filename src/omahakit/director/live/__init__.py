"""A tournament with real chips, where the host records who goes out and who buys."""
