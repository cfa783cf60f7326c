"""The text histories of PokerStars, and of GGPoker, which copies their layout."""
