"""Blackjack's exact odds."""
