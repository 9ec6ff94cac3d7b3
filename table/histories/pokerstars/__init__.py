"""PokerStars text, which GGPoker and the converters for some apps write too."""
