"""A room on disk: its folder, its database, and the archive of its hands."""
