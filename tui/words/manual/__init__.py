"""How the games are played, and what their words mean: for the help page and for `holecard help`."""
