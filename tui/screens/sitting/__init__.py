"""How a sitting went, shown on leaving a table."""
