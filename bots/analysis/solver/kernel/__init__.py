"""Discounted counterfactual regret minimisation (Brown and Sandholm, 2019), over every hand at once.

For each board, hand and move a player has a regret: how much more that move would have won so far than what
they played. They play each move in proportion to its regret, where that is above zero. The average of all
that play comes ever closer to an equilibrium of the tree.

One pass is for one player, and visits each board twice (`passes.py`):

1. Entering a board, it follows the rival's decisions down, and finds their reach: for each of their hands,
   its weight times the chance that they play it this way (`decisions.py`).
2. The boards that come from this one are visited in the same way, and hand their values back.
3. Leaving, it values each of the player's hands against that reach, at every fold and showdown
   (`endings.py`). Then it follows the player's own decisions up, and adds to their regrets.

The same pass measures the result. The rival then plays their average, and the player takes the best move
for each hand, which is a true best response.

It is quick because nearly every instruction works on sixteen numbers (`lanes.py`). At a decision those are
sixteen hands. An ending has to go through the hands one by one, so there they are sixteen endings. Regrets
lie in memory in the order that a pass wants them, and a pass allocates nothing.
"""
