"""Where the chips at a table come from and go to: a cash game, or a tournament."""
