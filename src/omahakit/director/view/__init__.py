"""What the lobby shows, and what its log says."""
