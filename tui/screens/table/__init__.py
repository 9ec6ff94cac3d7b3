"""A live table's screen.

Textual looks for a key's action on the screen itself, so the screen is built in layers, each with one job.
From the bottom they are `seated`, `talking`, `evening`, `entrant`, `leaving` and `live`.
"""
