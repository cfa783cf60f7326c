"""What keeps tables going and runs slow work. It knows nothing of HTTP."""
