"""Writing a hand as PHH."""

import json
from collections.abc import Mapping, Sequence
from datetime import datetime, time

from table.games.cards import UNKNOWN, Card
from table.games.log import Forced
from table.games.poker.review.retrace import deal_behind
from table.games.poker.shapes import PokerRules, PublicPokerHand
from table.games.poker.walk import walk
from table.protocol.history import SeenHand

_VERBS = {"fold": "f", "check": "cc", "call": "cc", "muck": "sm"}
_FORCED: Mapping[Forced | None, str] = {"clock": " # timed out", "away": " # away", None: ""}


def write_seen_phh(seen: SeenHand[PokerRules, PublicPokerHand]) -> str:
    """A hand from the room, under its id."""
    began = datetime.fromisoformat(seen["began"])
    names = {each["seat"]: each["name"] for each in seen["players"]}
    own = {seat: seen["private"]["cards"] for seat, name in names.items() if name == seen["viewer"]}
    about = {
        "hand": int(seen["id"]),
        "table": seen["table"],
        "year": began.year,
        "month": began.month,
        "day": began.day,
        "time": began.time(),
        "time_zone": "UTC",
        "seats": [player["seat"] for player in seen["hand"]["players"]],
        "seat_count": seen["max_seats"],
    }
    return f"[{seen['id']}]\n{write_phh(seen['hand'], seen['rules'], names, own, about)}\n"


def write_phh(
    public: PublicPokerHand,
    rules: PokerRules,
    names: Mapping[int, str],
    holes: Mapping[int, Sequence[Card]],
    about: Mapping[str, object] | None = None,
) -> str:
    """`holes` are the cards known beyond those shown, by seat. `about` holds any of PHH's optional fields."""
    players = public["players"]
    numbers = {player["seat"]: number for number, player in enumerate(players, start=1)}
    actions = [
        f"d dh p{numbers[each['seat']]} {''.join(each['cards'] or holes.get(each['seat'], [UNKNOWN] * 2))}"
        for each in players
    ]
    for step in walk(public):
        _, seat, kind, amount, cards = step.event
        # In PHH nothing follows the payout. Cards shown after it are in the deal above.
        if kind == "win":
            break
        if kind == "board":
            actions.append(f"d db {''.join(cards)}")
        elif kind == "show":
            actions.append(f"p{numbers[seat]} sm {''.join(cards)}")
        elif kind in ("bet", "raise"):
            actions.append(f"p{numbers[seat]} cbr {amount}")
        elif kind in _VERBS:
            actions.append(f"p{numbers[seat]} {_VERBS[kind]}{_FORCED[step.forced]}")
    deal = deal_behind(public, rules)
    antes = deal["antes"]
    blinds = [0] * len(numbers)
    for place, kind, chips in deal["blinds"]:
        blinds[place] = -chips if kind == "post" else chips
    # Heads-up the forced bets are written small blind first, though the big blind is p1.
    way = -1 if len(numbers) == 2 else 1
    fields = {
        "variant": "NT",
        "ante_trimming_status": all(antes) or not any(antes),
        "antes": antes[::way],
        "blinds_or_straddles": blinds[::way],
        "min_bet": public["min_bet"],
        "starting_stacks": [player["started"] for player in players],
        "actions": actions,
        **(about or {}),
        "players": [names[seat] for seat in numbers],
        "finishing_stacks": [player["stack"] for player in players],
    }
    # But for times, JSON's notation for these values is TOML's too.
    return "".join(
        f"{key} = {value if isinstance(value, time) else json.dumps(value, ensure_ascii=False)}\n"
        for key, value in fields.items()
    )
