"""One hand of Omaha. Nothing here shuffles, reads a clock or touches a disk."""
