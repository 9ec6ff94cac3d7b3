"""The way to a table: the start screen, the tables that are running, and the forms off it."""
