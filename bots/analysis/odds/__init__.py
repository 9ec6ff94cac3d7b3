"""Equity between ranges, in numpy alone. Cards are ids here, and a range is a weight for each of `HOLES`.

Each kind of question has a file: `holdem` and `omaha` for `holecard odds`, `estimate` for a bot with a
decision to make, `known_hands` for a match's luck, and `push_fold`. The rest is how they are answered.

- Exactly: `heads_up` adds up `margins` over the `runouts`, less those that `like_suits` can spare. Before the
  flop it reads them from `preflop`, a table that `tabulate` writes.
- By sample: `sampling` deals many at once, and `trials` a few hundred. `shares` says how sure the result is.
"""
