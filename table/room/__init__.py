"""A room in memory: its members, tables and tournaments. It is handed the time, and does no I/O."""
