"""The seeds that are too long for the table of targets."""

from tests.support.phh import HAND
from tests.support.reference import ROOT

_HEADS_UP = """\
[1]
variant = "FT"
antes = [1, 1]
blinds_or_straddles = [1, 2]
small_bet = 2
big_bet = 4
starting_stacks = [inf, 9]
players = ["Ann", 'Bo']
seats = [3, 5]
actions = ["d dh p1 2c2d", "d dh p2 ????", "p2 cbr 4", "p1 cc", "d db 3h4h5h", "p1 cbr 2", "p2 f"]
winnings = [9.5, 0]
_rake = 0.5

[_meta]
about = '''Two
lines'''
"""
_BOMB_POT = """\
variant = "PO"
antes = [10, 10, 10]
blinds_or_straddles = [0, 0, 0]
min_bet = 5
starting_stacks = [40, 25, 90]
actions = ["d dh p1 AsAh2c3c", "d dh p2 KsKh4d5d", "d dh p3 QsQh6c7c", "d db 8c9cTd", "d db 2h3h4h",
  "p1 cbr 30", "p2 cc", "p3 cc", "d db Jd", "d db Js", "d db 2s", "d db 3s", "p1 sm -", "p2 sm", "p3 sm -"]
_bomb_pot = true
"""
_RUN_TWICE = """\
variant = "NT"
antes = [0, 2, 0, 0]
blinds_or_straddles = [1, 2, 4, -2]
min_bet = 2
starting_stacks = [50, 30, 3, 80]
actions = ["d dh p1 AsAh", "d dh p2 KsKh", "d dh p3 7c2d", "d dh p4 9s8s", "p4 cbr 80", "p1 cc", "p2 f",
  "d db 2c3d4h", "d db 9c", "d db Td", "d db JcQd5s", "d db 6s", "d db 6h"]
_dead_blind = 0
"""
PHH = [hand.encode() for hand in (HAND, _HEADS_UP, _BOMB_POT, _RUN_TWICE)]

CONFIGS = [
    (ROOT / "docs/room.toml").read_bytes(),
    b'[tables.a]\nformat = "tournament"\nentrants = 12\nlength = "2h"\nstart_at = 2030-01-01T20:00:00\n',
    b'[tables.b]\nrules = "rules.toml"\nblinds = "1/2"\nmax_buy_in = "200bb"\nbots = "tag*2"\n',
]

SCRIPT = b"""\
# /// script
# requires-python = ">=3.11"
# dependencies = ["numpy>=2", "scipy[all]==1.*; (os_name < 'z')", "own @ file:///own"]
# ///
"""
PUBLIC_KEYS = b"""\
# Ann's laptop
ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4f ann@laptop
"""

_A_HAND = """\
ann act {"action": "raise", "amount": 30}
bo act {"action": "fold"}
step
ann show {"hand": 1, "card": null}
step
restart
"""
NIGHTS = [
    """\
cy hello {"name": "cy", "bot": false}
cy join {"seat": 5, "buy_in": 200}
cy chat {"text": "hello"}
cy move {"seat": 6}
cy opt_in {"straddle": false}
cy note {"about": "ann", "text": "bluffs"}
ann look {"hand": 1}
ann buy {"amount": 100}
cy sit_out
cy leave
""",
    _A_HAND
    + """\
ann hands {"which": {"player": "ann", "cards": "AK", "least_pot": 5, "since": 0}, "order": "time", "skip": 0}
ann stats {"which": {"position": "button", "showdown": false}}
ann rivals {"which": {}, "names": ["bo"]}
ann season {"since": 0}
""",
    """\
host command {"command": {"kind": "blinds", "small_blind": 10, "big_blind": 20}}
host command {"command": {"kind": "ante", "chips": "1bb", "from_big_blind": true}}
host command {"command": {"kind": "set", "key": "bomb_pot_every", "value": 2}}
host command {"command": {"kind": "stack", "name": "ann", "other": "bo", "chips": 5, "reason": "a slip"}}
"""
    + _A_HAND
    + """\
host member_command {"command": {"kind": "rename", "name": "bo", "other": "di"}}
host night_command {"command": {"kind": "end_night", "at_once": true}}
""",
    """\
host open {"table": "cup", "options": {"format": "sit-and-go", "seats": 2, "levels": [[10, 20, 5]]}}
ann join {"table": "cup"}
bo join {"table": "cup"}
step
step
ann tournament {"which": "cup"}
host open {"table": "pit", "options": {"game": "blackjack", "min_bet": 20, "decks": 2}, "temporary": true}
""",
]

CHECKPOINT = b"""\
{"checkpoint": 1, "plan": "ab", "seed": 1, "seconds": 0.5, "saved": 0, "tally": {"blocks": 1, "units": 2,
"sums": [1.5, -1.5, 4], "products": [[2, -2, 3], [-2, 2, -3], [3, -3, 8]],
"counts": [{"entered": 1}, {"faults": 0}], "first_faults": [null, "slow"],
"plot": [[1.5, -1.5, 4]], "worst": [[{"hand": 1, "lost": 2.5, "cards": ["As", "Kd"], "board": []}], []]}}
"""
OPENING = b"""\
{"ssh": {"listen": "2222", "name": null, "open": false}, "web": {"listen": "8080", "url": null},
"share": "/srv/cards", "owner": "Ann", "fast": false}
"""
