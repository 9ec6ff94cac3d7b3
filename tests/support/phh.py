"""A hand in PHH, with decimals, a side pot and a card that nobody saw."""

HAND = """\
variant = "NT"
antes = [0, 0, 0]
blinds_or_straddles = [0.05, 0.10, 0]
min_bet = 0.10
starting_stacks = [10, 10.01, 7.30]
actions = ["d dh p1 ThTd", "d dh p2 ????", "d dh p3 AsKs", "p3 cbr 0.30", "p1 cbr 10", "p2 f", "p3 cc",
  "p1 sm -", "p3 sm AsKs", "d db 2c7d9h", "d db Js # a blank", "d db Kd"]
finishing_stacks = [2.70, 9.91, 14.70]
"""
