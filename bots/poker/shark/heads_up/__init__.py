"""Playing two-handed, from the trained strategy."""
