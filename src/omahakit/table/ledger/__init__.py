"""A table whose cards are real: people deal and name the winners, and it keeps the chips."""
