"""What a table's time is spent on: its turns, its pace, and how long it lasts."""
