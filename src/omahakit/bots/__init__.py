"""Computer players, the arena in which they are measured, and a learning environment."""
