"""What a tournament is played for and how: its options, its levels and its payouts."""
