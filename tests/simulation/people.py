"""What the players and the host ask for, from what they last heard."""

from table.games.cards import DECK
from table.protocol.requests import delay_shown
from table.protocol.snapshot import seat_named, turn_of
from table.speeds import PAUSE_SHARES
from tests.support.night import HOST
from tui.words.commands import read_command

NAMES = ["ann", "bo", "cy", "di", "ed", "fay", "gus"]
CODE = "sesame"
PRACTICE, CUP = "practice", "cup"
# Whoever has this name is the one who gets merged away, and a newcomer then takes it.
PASSING = "gus"
_QUICK = {"clock": 10, "time_bank": 5}
TABLES = {
    "poker": {**_QUICK, "seats": 5, "ante": 1, "min_buy_in": 20, "broadcast_delay": 15},
    "home": {**_QUICK, "seats": 4, "min_buy_in": 20, "max_buy_in": 150, "broadcast_delay": 5,
             "rotation": "omaha, holdem, limit holdem", "run_it_twice": True, "bomb_pot_every": 4,
             "straddle": True, "show_one_card": True, "rabbit_hunt": True},
    "twenty-one": {**_QUICK, "game": "blackjack", "seats": 3, "decks": 1, "penetration": 0.9,
                   "half_chip": "house", "min_bet": 5},
    "back-room": {**_QUICK, "seats": 3, "min_buy_in": 20, "code": CODE, "bring_back_minutes": 5,
                  "broadcast_delay": 5},
    PRACTICE: {**_QUICK, "seats": 3, "min_buy_in": 20, "bots": ["rock"]},
    "sit-and-go": {**_QUICK, "format": "sit-and-go", "seats": 4, "entry": 33, "starting_stack": 60,
                   "level_seconds": 20, "payouts": [70, 30]},
    CUP: {**_QUICK, "format": "tournament", "seats": 3, "entrants": 12, "entry": 21, "starting_stack": 80,
          "level_seconds": 15, "payouts": [40, 25, 20, 15], "bots": ["rock"] * 3, "break_every": 4,
          "break_seconds": 8, "late_levels": 2, "rebuys": 1, "rebuy_levels": 2, "add_on": 50},
}  # fmt: skip
_HOUSE_BOTS = {"holdem": "tag", "blackjack": "mimic"}
# What undoes a command is the likelier, so that play goes on most of the time.
_COMMANDS = {
    "pause": 1, "resume": 6, "start": 2, "close": 0.4, "blinds 2/4": 2, "blinds 5/10": 2, "clock 8": 1,
    "bot add {bot}": 4, "bot remove {bot}": 6, "kick {name}": 3, "ban {name}": 1, "unban {name}": 5,
    "mute {name}": 1, "unmute {name}": 1, "ante 2": 0.5, "sit out {name}": 1, "last hand": 1, "count": 1,
    "stack {name} +7 because of a slip": 2, "stack {name} -5 to {other}: a misdeal": 6,
    "set approve_buy_ins on": 4, "set approve_buy_ins off": 5, "set wait_for_start on": 0.3,
    "set wait_for_start off": 1, "set broadcast_delay 5": 1.5, "set broadcast_delay 30": 2,
    "set broadcast_delay off": 0.7, "bomb-pot": 1, "bomb-pot 2": 3, "set straddle on": 0.5,
    "set straddle off": 0.3, "set run_it_twice on": 1,
}  # fmt: skip
_DIRECTING = {
    "start": 3,
    "add-time 5s": 2,
    "skip-level": 2,
    "enter {name}": 3,
    "remove {name}": 1,
    "bot add rock": 1,
}


def players_request(rng, names, snapshot):
    """Returns who asks, and what. `names` are as they are now."""
    name = rng.choice(names)
    if snapshot and snapshot["turns"] and rng.random() < 0.8:
        awaited = next(seat for seat in snapshot["seats"] if seat["seat"] == snapshot["turns"][-1]["seat"])
        name = awaited["name"] if awaited["name"] in names else name
    if snapshot and "pace" in snapshot and rng.random() < 0.5:
        return _pace_request(rng, names, snapshot)
    seat = snapshot and seat_named(snapshot, name)
    turn = seat and turn_of(snapshot, seat["seat"])
    terms = {"accepted_delay": delay_shown(snapshot["broadcast_delay"] if snapshot else None)}
    if snapshot and snapshot["tournament"] and snapshot["tournament"]["state"] == "finished":
        return rng.choice([each["name"] for each in snapshot["seats"] if each["name"] in names] or names), {
            "op": "leave"
        }
    if snapshot and (request := _tournament_request(rng, names, snapshot["tournament"])):
        return request
    if not seat and rng.random() < 0.2:
        return name, {"op": "enter", "code": rng.choice([CODE, CODE, "a guess", None])}
    if not seat and rng.random() < 0.1:
        return name, {"op": "wait", "waiting": rng.random() < 0.5}
    if not seat:
        return name, {"op": "join", "buy_in": rng.choice([None, 20, 150]), **terms}
    if turn and rng.random() < 0.93:
        legal = turn["legal"]
        [kind] = rng.choices(
            list(legal), [1 if kind in ("all_in", "pass", "fold", "run_once") else 4 for kind in legal]
        )
        return name, {"op": "act", "turn": turn["turn"], "action": kind, "amount": legal[kind][0]}
    if snapshot["table"] == "home" and rng.random() < 0.6:
        return name, _home_request(rng, snapshot)
    if seat["must_accept"] and rng.random() < 0.6:
        return name, {"op": "sit_in", **terms}
    op = rng.choice(["leave", "sit_out", "show", "time_bank", "look", "chat", "move", *["buy", "sit_in"] * 3])
    fields = {
        "amount": 20,
        "hand": snapshot["hand_number"],
        "turn": turn["turn"] if turn else 0,
        "text": "gg",
        "seat": rng.randint(1, 5),
    }
    return name, {"op": op, **fields, **terms}


def _tournament_request(rng, names, tournament):
    """Now and then: a rebuy, an add-on, or a word about a deal."""
    if not tournament or tournament["state"] != "running":
        return None
    buyers = [name for name in (*tournament["may_rebuy"], *tournament["may_add_on"]) if name in names]
    shares = tournament["chop"]["shares"] if tournament["chop"] else {}
    if buyers and rng.random() < 0.3:
        return rng.choice(buyers), {"op": "buy"}
    if asked := [name for name in shares if name in names]:
        name = rng.choice(asked)
        return name, {"op": "chop_answer", "share": shares[name] if rng.random() < 0.85 else None}
    if tournament["left"] <= 3 and rng.random() < 0.1:
        return rng.choice(names), {"op": "chop", "method": rng.choice(["icm", "chips"])}
    return None


def _pace_request(rng, names, snapshot):
    """From whoever was last heard to be alone at a quick game."""
    name = player if (player := snapshot["pace"]["player"]) in names else names[0]
    if rng.random() < 0.4:
        return name, {"op": "skip", "hand": snapshot["hand_number"]}
    return name, {"op": "pace", "speed": rng.choice(list(PAUSE_SHARES)), "covered": rng.random() < 0.4}


def _home_request(rng, snapshot):
    if not snapshot["hand_over"] or rng.random() < 0.2:
        return {"op": "opt_in", "straddle": rng.random() < 0.7, "run_it_twice": rng.random() < 0.95}
    return {
        "op": rng.choice(["show", "rabbit_hunt"]),
        "hand": snapshot["hand_number"],
        "card": rng.choice(DECK),
    }


def needs_the_host(snapshot):
    return snapshot and (
        snapshot["paused"] or snapshot["last_hand"] is not None or any(s["asking"] for s in snapshot["seats"])
    )


def hosts_request(rng, names, table, snapshot):
    seats = snapshot["seats"] if snapshot else []
    [typed] = rng.choices(list(_COMMANDS), _COMMANDS.values())
    name, other = rng.sample(names, 2)
    if snapshot and (snapshot["paused"] or snapshot["last_hand"] is not None):
        typed = "resume"
    elif asking := [seat["name"] for seat in seats if seat["asking"]]:
        typed, name = rng.choice(["approve {name}"] * 4 + ["decline {name}"]), asking[0]
    elif table.startswith(CUP) and rng.random() < 0.7:
        [typed] = rng.choices(list(_DIRECTING), _DIRECTING.values())
    elif table == PRACTICE and typed.startswith(("stack", "bot")):
        # Its hands must be all that it adds to the ledger, for the books to be checked against that.
        typed = "clock 8"
    elif typed.startswith("stack") and len(seats) > 1:
        name, other = (seat["name"] for seat in rng.sample(seats, 2))
    bot = _HOUSE_BOTS[TABLES.get(table, {}).get("game", "holdem")]
    return {
        "op": "command",
        "host": HOST,
        "command": read_command(typed.format(name=name, other=other, bot=bot)),
    }


def owners_request(rng, names, night):
    """About the members or the books. `night` is the latest, if there has been one."""
    name, other = rng.sample(names, 2)
    payment = rng.choice(night["payments"]) if night and night["payments"] else {"from": name, "to": other}
    number = rng.randint(1, night["id"]) if night else 0
    about_members = [
        {"kind": "rename", "name": name, "other": name.removesuffix(" x") if " x" in name else f"{name} x"},
        {"kind": "merge", "name": PASSING, "other": other},
        {"kind": "code", "name": name, "code": f"{rng.randrange(10**4):04}.code", "revoke": False},
        {"kind": rng.choice(["let_in", "let_in", "turn_away"]), "name": names[0], "number": 0},
        {"kind": rng.choice(["cohost", "uncohost"]), "name": name},
        {"kind": "ban", "name": names[1]} if rng.random() < 0.2 else {"kind": "unban", "name": names[1]},
    ]
    about_nights = [
        {"kind": "start_night", "title": f"Night of {name}"},
        {"kind": "end_night", "at_once": rng.random() < 0.3},
        {"kind": "name_night", "night": number, "title": name},
        {
            "kind": "result",
            "night": number,
            "name": name,
            "other": rng.choice([other, ""]),
            "chips": 9,
            "reason": "a slip",
        },
        {"kind": "paid", "night": 0, "name": payment["from"] or "", "other": payment["to"] or ""},
    ]
    if rng.random() < 0.7:
        return {"op": "member_command", "host": HOST, "command": rng.choice(about_members)}
    return {"op": "night_command", "host": HOST, "command": rng.choices(about_nights, [2, 2, 2, 3, 5])[0]}
