"""Playing a bot at a running table."""
