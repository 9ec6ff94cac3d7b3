"""Results, printed for a person to read."""
