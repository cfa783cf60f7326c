"""Hand histories: every format is read into one record, and one replay checks it."""
