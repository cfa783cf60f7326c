"""PokerStars' text, read and written, and GGPoker's, which copies its layout."""
