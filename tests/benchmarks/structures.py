"""How long proposed structures take when bots play them in a real room, on virtual time"""

import random
from itertools import cycle
from statistics import median

from bots.loader.find import find_bot, make_bot
from bots.registry import built_in_names
from table.room.room import Room
from table.room.settings import read_settings
from tests.benchmarks.report import percentile
from tui.cli.reports.tournaments import plan_of

# A home game: some careful, some wild, and some who call.
LINE_UP = ["tag", "lag", "tag", "rock", "lag", "caller"]
# Seconds for each decision: people, and house bots.
PEOPLE_S, BOTS_S = 5, 1.15
RUNS = 15
WISHES = [
    ({"entrants": 6, "length": 60}, PEOPLE_S),
    ({"entrants": 10, "length": 120}, PEOPLE_S),
    ({"entrants": 10, "length": 120}, BOTS_S),
    ({"entrants": 18, "length": 120}, PEOPLE_S),
    ({"entrants": 18, "length": 240}, PEOPLE_S),
    ({"entrants": 45, "length": 180}, PEOPLE_S),
    ({"entrants": 27, "length": 90}, PEOPLE_S),
    ({"entrants": 100, "length": 240}, PEOPLE_S),
    ({"entrants": 18, "speed": "turbo"}, PEOPLE_S),
    ({"entrants": 18, "speed": "regular"}, PEOPLE_S),
    ({"entrants": 18, "speed": "deep"}, PEOPLE_S),
]


def run(premises):
    print(f"  {'':44}{'planned':>8}{'median':>8}  middle 80% of {RUNS} runs, in minutes")
    for wish, think_s in WISHES:
        planned = wish.get("length") or plan_of(read_settings({"format": "tournament", **wish}))["minutes"]
        taken = [minutes_to_play(wish, think_s, seed) for seed in range(RUNS)]
        words = f"{wish['entrants']} entrants, {wish.get('speed', 'by length')}, {think_s:g} s a decision"
        spread = f"{percentile(taken, 0.1):.0f} to {percentile(taken, 0.9):.0f}"
        print(f"  {words:44}{planned:8}{median(taken):8.0f}  {spread}", flush=True)


def minutes_to_play(wish, think_s, seed):
    rng, now, kinds = random.Random(seed), 0, cycle(LINE_UP)
    room = Room("host", rng.shuffle, False, built_in_names(), rng)
    bots = [next(kinds) for _ in range(wish["entrants"])]
    room.open("cup", read_settings({"format": "tournament", "bots": bots, **wish}), now)
    tournament = room.tournaments["cup"]
    players = {seat.name: make_bot(find_bot(seat.house_bot, "holdem"), rng) for _, seat in tournament.seats()}
    acts_at = {}
    while True:
        room.tick(now)
        for table in list(tournament.tables):
            for number, turn in list(table.turns.open.items()):
                if acts_at.setdefault((table, turn.number), now + int(1000 * think_s)) <= now:
                    del acts_at[table, turn.number]
                    seat, view = table.seats[number], table.hands.current.play.view(number)
                    room.table(table.name).act(seat, turn.number, players[seat.name].act(view), now)
                    room.follow_up(now)
                for each in table.turns.open.values():
                    acts_at.setdefault((table, each.number), now + int(1000 * think_s))
        room.floor.changes._noted.clear()
        room.journal.take()
        if tournament.state == "finished":
            return now / 60_000
        now = max(now, min([room.due(), *acts_at.values()]))
