"""Finding a bot by its name or its file."""
