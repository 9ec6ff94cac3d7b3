"""Drills: which spot to deal next, what the right answer is, and the scores. Nothing here draws."""
