"""A hand from a PHH file, as the scenes that a spectator would have been shown."""

from table.history.phh import Entry, read_hand
from table.history.replay import Replay
from table.snapshot import SeatState, Snapshot, TurnState
from tui.scene import Scene


def scenes_of(entry: Entry, title: str, number: int) -> list[Scene]:
    replay = Replay(read_hand(entry))
    told = {"told": {player.seat: list(player.cards) for player in replay.hand.players}}
    scenes = [Scene(_snapshot(replay, title, number, 0), told)]
    for _ in replay.steps():
        scenes.append(Scene(_snapshot(replay, title, number, len(scenes)), told))
    return scenes


def _snapshot(replay: Replay, title: str, number: int, step: int) -> Snapshot:
    hand = replay.hand
    seats: list[SeatState] = [
        {
            "seat": player.seat, "name": name, "bot": False, "stack": player.stack, "buying": 0, "net": 0,
            "dealt_in": True, "at_stake": hand.at_stake(player.seat), "sitting_out": False, "leaving": False,
            "timeouts": 0,
        }
        for player, name in zip(hand.players, replay.history.names, strict=True)
    ]  # fmt: skip
    turns: list[TurnState] = [
        {
            "seat": seat, "turn": step, "legal": hand.legal(seat), "default": hand.default(seat).kind,
            "ms_left": None, "ms_total": None, "bank_ms": 0, "on_bank": False,
        }
        for seat in hand.waiting
    ]  # fmt: skip
    stakes = "/".join(f"{chips:,}" for _, kind, chips in hand.blinds if kind != "post")
    return {
        "v": 1, "table": title, "seq": step, "game": "holdem", "rules": {}, "max_seats": len(seats),
        "stakes": stakes + {1: "", 100: " cents"}.get(replay.scale, f" ({replay.scale} to a unit)"),
        "buy_in": {}, "least_stack": 1, "aids": True, "fast": False, "closed": False, "watchers": 0,
        "seats": seats, "hand_number": number, "hand_over": hand.over, "hand": hand.public(), "turns": turns,
        "notice": "", "chat": [], "last_whisper": 0, "paused": False, "creator": None, "tournament": None,
        "spectators": [],
    }  # fmt: skip
