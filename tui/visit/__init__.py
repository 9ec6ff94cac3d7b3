"""Getting a person into a room, and keeping their screen in touch with a table."""
