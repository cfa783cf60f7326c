"""All-in results beside their expectation. Only `all_ins` sees a card, and only shown ones."""
