"""Grading one player's decisions at hold'em.

`known` is all that they knew of a hand, and the grader is given nothing else. `grader` takes each decision to
the best judge that can have it: `solved`, `push_fold`, `short_stack`, `preflop` or `equity`. Those share
`ranges`, and give `verdicts`. Only `known` and `verdicts` are light enough for a screen to import.
"""
