"""What a hand is worth with cards to come, and what it is drawing to. No rule depends on these."""
