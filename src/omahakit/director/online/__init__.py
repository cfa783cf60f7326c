"""A tournament whose tables the server deals."""
