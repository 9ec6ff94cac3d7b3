"""Running a bot that is not trusted. The deck stays with the referee, which tells it only its own views.

`contestant.py` is the referee's end of the line, and `player.py` the bot's. Views go out pickled, but only
checked JSON comes back, since reading a pickle runs its author's code.
"""
