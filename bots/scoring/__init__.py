"""What a match deals in each game, and how it is scored. The arena plays what is planned here."""
