"""People who come from another machine: who gets in, and a screen process for each."""
