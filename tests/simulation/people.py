"""What the players and the host ask for, from what they last heard."""

from table.protocol.snapshot import seat_named, turn_of
from tests.support.night import HOST
from tui.words.commands import read_command

NAMES = ["ann", "bo", "cy", "di", "ed", "fay", "gus"]
CODE = "sesame"
_QUICK = {"clock": 10, "time_bank": 5}
TABLES = {
    "poker": {**_QUICK, "seats": 5, "ante": 1, "min_buy_in": 20},
    "twenty-one": {**_QUICK, "game": "blackjack", "seats": 3, "decks": 1, "penetration": 0.9},
    "back-room": {**_QUICK, "seats": 3, "min_buy_in": 20, "code": CODE},
    "sit-and-go": {**_QUICK, "format": "sit-and-go", "seats": 4, "entry": 33, "starting_stack": 60,
                   "level_seconds": 20, "payouts": [70, 30]},
}  # fmt: skip
_HOUSE_BOTS = {"holdem": "tag", "blackjack": "mimic"}
# What undoes a command is the likelier, so that play goes on most of the time.
_COMMANDS = {
    "pause": 1, "resume": 6, "start": 2, "close": 0.4, "blinds 2/4": 1, "blinds 5/10": 1, "clock 8": 1,
    "bot add {bot}": 2, "bot remove {bot}": 4, "kick {name}": 1, "ban {name}": 1, "unban {name}": 5,
    "mute {name}": 1, "unmute {name}": 1,
}  # fmt: skip


def players_request(rng, snapshot):
    """Returns who asks, and what."""
    name = rng.choice(NAMES)
    if snapshot and snapshot["turns"] and rng.random() < 0.8:
        awaited = next(seat for seat in snapshot["seats"] if seat["seat"] == snapshot["turns"][-1]["seat"])
        name = name if awaited["bot"] else awaited["name"]
    seat = snapshot and seat_named(snapshot, name)
    turn = seat and turn_of(snapshot, seat["seat"])
    if snapshot and snapshot["tournament"] and snapshot["tournament"]["state"] == "finished":
        return rng.choice([each["name"] for each in snapshot["seats"] if not each["bot"]] or NAMES), {
            "op": "leave"
        }
    if not seat and rng.random() < 0.2:
        return name, {"op": "enter", "code": rng.choice([CODE, CODE, "a guess", None])}
    if not seat:
        return name, {"op": "join", "buy_in": rng.choice([None, 20, 150])}
    if turn and rng.random() < 0.93:
        legal = turn["legal"]
        [kind] = rng.choices(list(legal), [1 if kind in ("all_in", "pass", "fold") else 4 for kind in legal])
        return name, {"op": "act", "turn": turn["turn"], "action": kind, "amount": legal[kind][0]}
    op = rng.choice(["leave", "sit_out", "show", "time_bank", "look", "chat", *["buy", "sit_in"] * 3])
    fields = {
        "amount": 20,
        "hand": snapshot["hand_number"],
        "turn": turn["turn"] if turn else 0,
        "text": "gg",
    }
    return name, {"op": op, **fields}


def hosts_request(rng, table, snapshot):
    [typed] = (
        ["resume"] if snapshot and snapshot["paused"] else rng.choices(list(_COMMANDS), _COMMANDS.values())
    )
    command = read_command(
        typed.format(name=rng.choice(NAMES), bot=_HOUSE_BOTS[TABLES[table].get("game", "holdem")])
    )
    return {"op": "command", "host": HOST, "command": command}
