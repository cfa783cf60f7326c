"""What each viewer is told, and in what words."""
