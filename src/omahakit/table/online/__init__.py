"""A table whose cards the server deals."""
