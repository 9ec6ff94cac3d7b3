"""The drills: their menu, those that are played at a table, and counting a shoe."""
