"""Blackjack decisions, judged by basic strategy or by the cards that have been seen."""
