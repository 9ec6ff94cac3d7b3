"""The blackjack table on screen."""
