"""From what any site says of a hand to its record."""
