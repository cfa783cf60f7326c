"""The rules of a club, a module to a subject."""
