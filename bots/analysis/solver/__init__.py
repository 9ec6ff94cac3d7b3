"""Solving a flop, turn or river between two players, for given ranges and a few bet sizes.

`betting.py` grows the tree of moves, and `boards.py` lists the cards to come.
A `Spot` holds both, and `layout/` turns it into flat arrays for `kernel/`, which opens with how it works.
`solver.py` runs that, and `place.py` walks through the result. Only those last three load numba.
"""
