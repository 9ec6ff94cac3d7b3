"""What can be made of a finished hand: its statistics, and its steps played again."""
