"""The rules of each game. They are handed their cards, read no clock and do no I/O."""
