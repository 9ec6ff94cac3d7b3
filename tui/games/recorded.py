"""A finished hand, from the room or from a file, as the scenes that its viewer was shown."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import chain
from typing import Any, NamedTuple

from table.errors import Refused
from table.games.interface import Hand, Plain
from table.games.registry import GAMES
from table.histories.phh.read import read_hand
from table.histories.phh.replay import Replay
from table.histories.phh.split import Entry
from table.protocol.snapshot import SeatState, Snapshot, TurnState
from tui.games.scene import Scene


class _Setting(NamedTuple):
    """What stays the same all through the hand."""

    table: str
    game: str
    stakes: str
    rules: Plain
    number: int
    # By seat: a name, and whether it is a bot's.
    players: Mapping[int, tuple[str, bool]]


def scenes_of_entry(entry: Entry, title: str, number: int) -> list[Scene]:
    replay = Replay(read_hand(entry))
    hand = replay.hand
    stakes = "/".join(f"{chips:,}" for _, kind, chips in hand.blinds if kind != "post")
    stakes += {1: "", 100: " cents"}.get(replay.scale, f" ({replay.scale} to a unit)")
    players = {seat: (name, False) for seat, name in enumerate(replay.history.names, start=1)}
    told = {"told": {player.seat: list(player.cards) for player in hand.players}}
    steps = (hand for _ in chain([None], replay.steps()))
    return [
        Scene(each, told)
        for each in _snapshots(_Setting(title, "holdem", stakes, {}, number, players), steps)
    ]


def ending_of(seen: Plain) -> Scene:
    """The last scene of a hand from the room. Unlike the others, it does not depend on today's rules."""
    return Scene(_snapshot(_setting_of(seen), seen["hand"], 10**6), seen["private"], seen["viewer"])


def scenes_of_seen(seen: Plain) -> list[Scene]:
    ending, game = ending_of(seen), GAMES[seen["game"]]
    # If the rules have changed since, and no longer lead to what was stored, only that is shown.
    with suppress(Refused, LookupError):
        snapshots = _snapshots(_setting_of(seen), game.retrace(seen["hand"], seen["rules"]))
        if snapshots[-1]["seats"] == ending.snapshot["seats"]:
            for each in snapshots:
                _mark_forced(each["hand"], seen["hand"]["log"])
            return [Scene(each, seen["private"], seen["viewer"]) for each in snapshots]
    return [ending]


def _mark_forced(replayed: Any, stored: list[Plain]) -> None:
    """The rules never knew which actions the dealer took for a player. A replay may skip some events."""
    originals = iter(stored)
    for event in replayed["log"]:
        for original in originals:
            if (original["seat"], original["kind"]) == (event["seat"], event["kind"]):
                event.update(original)
                break


def _setting_of(seen: Plain) -> _Setting:
    players = {each["seat"]: (each["name"], each["bot"]) for each in seen["players"]}
    stakes = GAMES[seen["game"]](seen["rules"]).stakes
    return _Setting(seen["table"], seen["game"], stakes, seen["rules"], seen["number"], players)


def _snapshots(setting: _Setting, steps: Iterable[Hand]) -> list[Snapshot]:
    return [_snapshot(setting, hand.public(), step, hand) for step, hand in enumerate(steps)]


def _snapshot(setting: _Setting, public: Plain, step: int, hand: Hand | None = None) -> Snapshot:
    """With no `hand`, it is over."""
    players = [each for each in public["players"] if each["seat"] in setting.players]
    log = [event for event in public["log"] if event["seat"] in (0, *setting.players)]
    seats: list[SeatState] = [
        {
            "seat": each["seat"], "name": name, "bot": bot, "stack": each["stack"], "buying": 0, "net": 0,
            "dealt_in": True, "at_stake": bool(hand and hand.at_stake(each["seat"])), "sitting_out": False,
            "leaving": False, "timeouts": 0,
        }
        for each in sorted(players, key=lambda each: each["seat"])
        for name, bot in [setting.players[each["seat"]]]
    ]  # fmt: skip
    turns: list[TurnState] = [
        {
            "seat": seat, "turn": step, "legal": hand.legal(seat), "default": hand.default(seat).kind,
            "ms_left": None, "ms_total": None, "bank_ms": 0, "on_bank": False,
        }
        for seat in hand.waiting
    ] if hand else []  # fmt: skip
    return {
        "v": 1, "table": setting.table, "seq": step, "game": setting.game, "rules": setting.rules,
        "max_seats": len(seats), "stakes": setting.stakes, "buy_in": {}, "least_stack": 1, "aids": True,
        "fast": False, "closed": False, "watchers": 0, "seats": seats, "hand_number": setting.number,
        "hand_over": not hand or hand.over, "hand": {**public, "players": players, "log": log},
        "turns": turns, "notice": "", "chat": [], "last_whisper": 0, "paused": False, "creator": None,
        "tournament": None, "spectators": [],
    }  # fmt: skip
