"""A live table, for a player or a spectator."""
