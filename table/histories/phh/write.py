"""Writing a hand as PHH."""

import json
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, time

from table.games.cards import UNKNOWN, Card
from table.games.log import Forced
from table.games.poker.engine.boards import BOARD_KINDS
from table.games.poker.review.retrace import deal_behind
from table.games.poker.shapes import PublicPokerHand, Stakes, cards_seen
from table.games.poker.variants import betting_of, variant_of
from table.games.poker.walk import walk
from table.histories.phh.codes import code_of
from table.protocol.history import SeenHand

_VERBS = {"fold": "f", "check": "cc", "call": "cc", "muck": "sm"}
_FORCED: Mapping[Forced | None, str] = {"clock": " # timed out", "away": " # away", None: ""}


def write_seen_phh(seen: SeenHand[Stakes, PublicPokerHand]) -> str:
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
    stakes: Stakes,
    names: Mapping[int, str],
    holes: Mapping[int, Sequence[Card]],
    about: Mapping[str, object] | None = None,
    notes: Mapping[int, str] | None = None,
) -> str:
    """`holes` are the cards known beyond those shown, by seat. `about` holds any of PHH's optional fields.

    `notes` are remarks on decisions, by their places in the log.
    """
    players, deal = public["players"], deal_behind(public, stakes)
    antes, blinds = deal["antes"], [0] * len(players)
    for place, kind, chips in deal["blinds"]:
        # The standard has no post. pokerkit, and its published hands, write one as a negative blind.
        blinds[place] = -chips if kind == "post" else chips
    # Heads-up the forced bets are written small blind first, though the big blind is p1.
    way, bet = -1 if len(players) == 2 else 1, public["min_bet"]
    fields = {
        "variant": code_of(public),
        "ante_trimming_status": all(antes) or not any(antes),
        "antes": antes[::way],
        "blinds_or_straddles": blinds[::way],
        **(
            {"small_bet": bet, "big_bet": 2 * bet}
            if betting_of(public) == "fixed-limit"
            else {"min_bet": bet}
        ),
        "starting_stacks": [player["started"] for player in players],
        "actions": list(_actions(public, holes, notes or {})),
        **(about or {}),
        "players": [names[player["seat"]] for player in players],
        "finishing_stacks": [player["stack"] for player in players],
    }
    if "bomb_pot" in deal:
        fields["_bomb_pot"] = True
    if "dead_blind" in deal:
        fields["_dead_blind"] = deal["dead_blind"]
    # But for times, JSON's notation for these values is TOML's too.
    return "".join(
        f"{key} = {value if isinstance(value, time) else json.dumps(value, ensure_ascii=False)}\n"
        for key, value in fields.items()
    )


def _actions(
    public: PublicPokerHand, holes: Mapping[int, Sequence[Card]], notes: Mapping[int, str]
) -> Iterator[str]:
    players, size = public["players"], variant_of(public).hole_cards
    who = {player["seat"]: f"p{number}" for number, player in enumerate(players, start=1)}
    for player in players:
        known = player["cards"] or holes.get(player["seat"]) or cards_seen(player)
        yield f"d dh {who[player['seat']]} {''.join(known)}{UNKNOWN * (size - len(known))}"
    if "bomb_pot" in public:
        # PHH has no hand that starts on the flop, so those with chips check to it.
        with_chips = [player["seat"] for player in players if player["started"] > public["bomb_pot"]]
        yield from (f"{who[seat]} cc" for seat in with_chips if len(with_chips) > 1)
    for place, step in enumerate(walk(public)):
        _, seat, kind, amount, cards = step.event
        remark = f" # {notes[place]}" if place in notes else _FORCED[step.forced]
        # In PHH nothing follows the payout. Cards shown after it are in the deal above.
        if kind == "win":
            break
        if kind in BOARD_KINDS:
            yield f"d db {''.join(cards)}"
        elif kind == "show":
            yield f"{who[seat]} sm {''.join(cards)}"
        elif kind in ("bet", "raise"):
            yield f"{who[seat]} cbr {amount}{remark}"
        elif kind in _VERBS:
            yield f"{who[seat]} {_VERBS[kind]}{remark}"
