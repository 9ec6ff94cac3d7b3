"""A table and its parts: seats, turn clocks, hands, and who may come."""
