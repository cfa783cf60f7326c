"""Looking back: a finished hand as frames to step through, and a night as a sheet."""
