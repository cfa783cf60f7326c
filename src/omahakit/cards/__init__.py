"""Cards, the variants of Omaha, and what beats what."""
