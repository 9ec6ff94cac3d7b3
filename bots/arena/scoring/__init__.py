"""What a match deals in each game, and how its results are added up."""
