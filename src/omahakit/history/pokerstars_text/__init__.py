"""Writing hands as PokerStars' text, which every tracker reads."""
