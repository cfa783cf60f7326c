"""A tournament at one table. It is laid over an online table or a ledger alike."""
