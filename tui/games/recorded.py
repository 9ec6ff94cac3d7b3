"""A hand with no live table, from the room's records, a file or practice, as the scenes that are shown."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from table.errors import Refused
from table.games.interface import Hand, PrivateHand, PublicHand, PublicPlayer, Rules
from table.games.log import LogLine
from table.games.registry import GAMES
from table.histories.files.formats import read_hand
from table.histories.files.records import origin_of, results_of
from table.histories.recorded.hand import Payout
from table.histories.recorded.replay import Replay
from table.histories.recorded.text import HandText
from table.protocol.broadcast import AiredHand
from table.protocol.codec import VERSION
from table.protocol.history import Origin, SeenHand, currency_of
from table.protocol.snapshot import SeatState, Snapshot, TurnState
from tui.games.scene import Passage, Scene
from tui.words.money import is_money, money, signed_money


class Setting(NamedTuple):
    """What stays the same all through the hand."""

    table: str
    game: str
    stakes: str
    rules: Rules
    number: int
    # By seat: a name, and whether it is a bot's.
    players: Mapping[int, tuple[str, bool]]
    aids: bool = True


def scene_of(setting: Setting, hand: Hand, seat: int, step: int) -> Scene:
    """A hand in play, from one seat. `step` also numbers the turns, so it must never be used twice."""
    return Scene(_snapshot(setting, hand.public(), step, hand), hand.private(seat), setting.players[seat][0])


def scenes_of_text(
    entry: HandText, title: str, number: int, own: int | None = None, least_scale: int = 1
) -> list[Scene]:
    """`own` is the viewer's seat. Without it, a site's hand is seen from that of the player who saved it."""
    replay = Replay(history := read_hand(entry), least_scale)
    hand, own = replay.hand, own or history.hero
    stakes = "/".join(f"{chips:,}" for _, kind, chips in hand.blinds if kind != "post") or "antes"
    stakes += {1: "", 100: " cents"}.get(replay.scale, f" ({replay.scale} to a unit)")
    players = {seat: (name, False) for seat, name in enumerate(history.names, start=1)}
    told = {player.seat: list(player.cards) for player in hand.players}
    # A file lists its players from the button, which moves, and they should keep their places.
    nearest = history.seats.index(min(history.seats)) + 1
    private, viewer = (hand.private(own), history.names[own - 1]) if own else (PrivateHand(), None)
    steps = (hand for _ in chain([None], replay.steps()))
    scenes = [
        # From a seat, the others' cards stay face down for as long as they did at the table.
        Scene(each, private, viewer, {} if own and not each["hand_over"] else told, replay.notes, nearest)
        for each in _snapshots(Setting(title, hand.variant.name, stakes, {}, number, players), steps)
    ]
    if hand.over and isinstance(history.result, Payout):
        scenes[-1] = replace(scenes[-1], receipt=_receipt(replay, origin_of(replay, entry), own))
    return scenes


def _receipt(replay: Replay, origin: Origin, own: int | None) -> Passage | None:
    names, currency, results = replay.history.names, origin["currency"], results_of(replay)
    lines = [f"rake {money(origin['rake'], currency)}"] if origin["rake"] else []
    lines += [f"{'you' if seat == own else names[seat - 1]} cashed out" for seat in origin["cashed_out"]]
    if own and (lines or is_money(currency)):
        lines.append(f"your net {signed_money(results[own], currency)}")
    return Passage(origin["site"], lines) if lines else None


def ending_of(seen: SeenHand) -> Scene:
    """The last scene of a hand from the room. Unlike the others, it does not depend on today's rules."""
    snapshot = _snapshot(_setting_of(seen), seen["hand"], 10**6)
    return Scene(snapshot, seen["private"], seen["viewer"], currency=currency_of(seen))


def scenes_of_seen(seen: SeenHand) -> list[Scene]:
    if origin := seen.get("imported"):
        own = next((each["seat"] for each in seen["players"] if each["name"] == seen["viewer"]), None)
        entry = HandText(origin["id"], 1, origin["text"], origin["format"])
        with suppress(Refused):
            return scenes_of_text(
                entry, seen["table"], seen["number"], own, 100 if is_money(origin["currency"]) else 1
            )
    ending, game = ending_of(seen), GAMES[seen["game"]]
    # If the rules have changed since, and no longer lead to what was stored, only that is shown.
    with suppress(Refused, LookupError):
        snapshots = _snapshots(_setting_of(seen), game.retrace(seen["hand"], seen["rules"]))
        if snapshots[-1]["seats"] == ending.snapshot["seats"]:
            for each in snapshots:
                _mark_forced(Scene(each).hand["log"], seen["hand"]["log"])
            return [Scene(each, seen["private"], seen["viewer"]) for each in snapshots]
    return [ending]


def scenes_of_aired(aired: AiredHand) -> list[Scene]:
    told = {each["seat"]: each["cards"] for each in aired["holdings"]}
    return [replace(scene, told=told) for scene in scenes_of_seen(aired["seen"])]


def _mark_forced(replayed: list[LogLine], stored: list[LogLine]) -> None:
    """The rules never knew which actions the dealer took for a player. A replay may skip some events."""
    originals = iter(stored)
    for event in replayed:
        for original in originals:
            if (original["seat"], original["kind"]) == (event["seat"], event["kind"]):
                event.update(original)
                break


def _setting_of(seen: SeenHand) -> Setting:
    players = {each["seat"]: (each["name"], each["bot"]) for each in seen["players"]}
    stakes = GAMES[seen["game"]](seen["rules"]).stakes
    return Setting(seen["table"], seen["game"], stakes, seen["rules"], seen["number"], players)


def _snapshots(setting: Setting, steps: Iterable[Hand]) -> list[Snapshot]:
    return [_snapshot(setting, hand.public(), step, hand) for step, hand in enumerate(steps)]


def _snapshot(setting: Setting, public: PublicHand, step: int, hand: Hand | None = None) -> Snapshot:
    """With no `hand`, it is over."""
    players = [each for each in public["players"] if each["seat"] in setting.players]
    log = [event for event in public["log"] if event["seat"] in (0, *setting.players)]
    shown: PublicHand = {**public, "players": players, "log": log}
    return {
        "v": VERSION,
        "table": setting.table,
        "seq": step,
        "game": setting.game,
        "stakes": setting.stakes,
        "rules": setting.rules,
        "seats": [_seat(setting, each, hand) for each in sorted(players, key=lambda each: each["seat"])],
        "max_seats": len(players),
        "hand_number": setting.number,
        "hand_over": not hand or hand.over,
        "hand": shown,
        "turns": [_turn(hand, seat, step) for seat in hand.waiting] if hand else [],
        "aids": setting.aids,
        # The rest is about a live table.
        "buy_in": {"least": 0, "usual": 0, "most": 0}, "least_stack": 1, "fast": False,
        "closed": False, "paused": False, "creator": None, "tournament": None, "watchers": 0,
        "spectators": [], "notice": "", "chat": [], "last_whisper": 0, "counts": False, "last_hand": None,
        "waiting": [], "offered": 0, "news": [], "cohosts": [], "knocks": [], "night_is_ending": False,
        "broadcast_delay": None, "has_broadcast": False,
    }  # fmt: skip


def _seat(setting: Setting, player: PublicPlayer, hand: Hand | None) -> SeatState:
    name, bot = setting.players[player["seat"]]
    return {
        "seat": player["seat"], "name": name, "bot": bot, "stack": player["stack"], "dealt_in": True,
        "at_stake": bool(hand and hand.at_stake(player["seat"])),
        "buying": 0, "net": 0, "sitting_out": False, "leaving": False, "timeouts": 0, "connected": None,
        "first_hand": 0, "asking": 0, "must_accept": False, "opted_in": [],
    }  # fmt: skip


def _turn(hand: Hand, seat: int, number: int) -> TurnState:
    return {
        "seat": seat, "turn": number, "legal": hand.legal(seat), "default": hand.default(seat).kind,
        "ms_left": None, "ms_total": None, "bank_ms": 0, "on_bank": False,
    }  # fmt: skip
