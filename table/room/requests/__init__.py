"""What each request does to a room."""
