"""A tournament's own screen, and what its tables say of it."""
