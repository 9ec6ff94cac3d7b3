"""Pages that open over another screen."""
