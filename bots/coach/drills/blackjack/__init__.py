"""The drills for blackjack."""
