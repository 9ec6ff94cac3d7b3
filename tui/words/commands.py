"""A host's commands for a table: reading what was typed, and saying what was done."""

import re
from difflib import get_close_matches

from table.amounts import read_amount, read_blinds, read_change
from table.errors import Refused
from table.protocol.host_commands import (
    SETTABLE_OPTIONS,
    AnteCommand,
    BlindsCommand,
    BombPotCommand,
    ClockCommand,
    Command,
    NameCommand,
    OptionCommand,
    StackCommand,
    TableCommand,
)
from table.protocol.replies import CommandReply
from table.text import SWITCH_WORDS, either, quoted
from table.times import read_seconds
from tui.words.numbers import duration, signed
from tui.words.tables import describe_delay

HOST_COMMANDS = (
    "pause, resume, start, last-hand, close, blinds 10/20, ante 5, bomb-pot, clock 20, bot add NAME, "
    "bot remove NAME, sit-out NAME, kick NAME, ban NAME, unban NAME, mute NAME, unmute NAME, approve NAME, "
    "decline NAME, stack NAME +50 because REASON, count, uncount, set OPTION VALUE, add-time 5, skip-level, "
    "enter NAME, remove NAME"
)
HOST_VERBS = tuple(dict.fromkeys(command.split()[0] for command in HOST_COMMANDS.split(", ")))

# Some verbs are two words, however they are joined.
_TWO_WORDS = re.compile(r"(?i)^\s*(last|sit|bomb|add|skip)[-_ ]*(hand|out|pot|time|level)\b")
_BOARDS = {"": None, "1": 1, "2": 2, "off": 0}
_COUNTED_IN = {
    "bring_back_minutes": "whole minutes, or off",
    "bomb_pot_every": "a number of hands, or off",
    "bomb_pot_boards": "1 or 2",
}
_STACK = re.compile(
    r"(?P<name>.+?) (?P<chips>[-+−].+?)(?: (?:from|to) (?P<other>.+?))?(?::| because) (?P<reason>.+)",
    re.IGNORECASE,
)


def read_command(typed: str) -> Command:
    verb, rest = _first_word(_TWO_WORDS.sub(r"\1_\2", typed))
    match verb:
        case "pause" | "resume" | "start" | "last_hand" | "close" | "count" | "uncount" | "skip_level" if (
            not rest
        ):
            return TableCommand(kind=verb)
        case "blinds":
            blinds = read_blinds(rest)
            return BlindsCommand(
                kind="blinds", small_blind=blinds["small_blind"], big_blind=blinds["big_blind"]
            )
        case "ante":
            return _read_ante(rest)
        case "bomb_pot" | "bomb":
            if (boards := re.sub(r" boards?$", "", rest.lower())) not in _BOARDS:
                raise Refused("bad_command", "Type bomb-pot, bomb-pot 2 for two boards, or bomb-pot off.")
            return BombPotCommand(kind="bomb_pot", boards=_BOARDS[boards])
        case "clock":
            if not re.fullmatch(r"\d{1,9}", rest):
                raise Refused("bad_command", "Give the clock in whole seconds, or 0 for none.")
            return ClockCommand(kind="clock", seconds=int(rest))
        case "add_time":
            if not rest:
                raise Refused("bad_command", "Say how much: add-time 5 for five minutes, or add-time 90s.")
            return ClockCommand(kind="add_time", seconds=read_seconds(rest))
        case "bot":
            action, name = _first_word(rest)
            if action in ("add", "remove") and name:
                return NameCommand(kind="add_bot" if action == "add" else "remove_bot", name=name)
            raise Refused("bad_command", "Say which bot: bot add NAME, or bot remove NAME.")
        case (
            "kick"
            | "ban"
            | "unban"
            | "mute"
            | "unmute"
            | "sit_out"
            | "approve"
            | "decline"
            | "enter"
            | "remove"
        ):
            if not rest:
                raise Refused("bad_command", f"Say whom: {verb.replace('_', '-')} NAME.")
            return NameCommand(kind=verb, name=rest)
        case "stack":
            return _read_stack(rest)
        case "set":
            return _read_option(rest)
    if _first_word(typed.replace("=", " "))[0].replace("-", "_") in SETTABLE_OPTIONS:
        return _read_option(typed)
    problem = f"{quoted(typed)} was not understood. " if verb else ""
    if verb not in HOST_VERBS and (near := get_close_matches(verb[:20], HOST_VERBS, n=1)):
        raise Refused("unknown_command", f"{problem}Did you mean {near[0]}?")
    raise Refused("unknown_command", f"{problem}Use one of: {HOST_COMMANDS}.")


def _first_word(text: str) -> tuple[str, str]:
    """In lower case, and what follows it."""
    word, _, rest = text.strip().partition(" ")
    return word.lower(), rest.strip()


def _read_ante(text: str) -> AnteCommand:
    first, rest = _first_word(text)
    from_big_blind = first == "bb"
    if not (chips := rest if from_big_blind else text):
        raise Refused("bad_command", "Say how much: ante 5, ante bb 10 for the big blind alone, or ante 0.")
    return AnteCommand(
        kind="ante",
        chips=0 if first in ("off", "none") else _chips(chips),
        from_big_blind=from_big_blind,
    )


def _chips(text: str) -> int | str:
    return text if text.lower().endswith("bb") else read_amount(text)


def _read_stack(text: str) -> StackCommand:
    if not (found := _STACK.fullmatch(" ".join(text[:400].split()))):
        raise Refused(
            "bad_command",
            "Write it as: stack Ann +50 because REASON, or stack Ann +50 from Bo because REASON.",
        )
    return StackCommand(
        kind="stack",
        name=found["name"],
        other=found["other"] or "",
        chips=read_change(found["chips"]),
        reason=found["reason"],
    )


def _read_option(text: str) -> OptionCommand:
    key, word = _first_word(text.replace("=", " "))
    key, word = key.replace("-", "_"), word.lower()
    if key in ("game", "betting", "rotation"):
        raise Refused("bad_command", f"A table's {key} cannot be changed in play. Open another table.")
    if key not in SETTABLE_OPTIONS:
        raise Refused("bad_command", f"After set, name {either(SETTABLE_OPTIONS)}.")
    if key in _COUNTED_IN:
        if not re.fullmatch(r"\d{1,9}|off", word):
            raise Refused("bad_command", f"After {key}, give {_COUNTED_IN[key]}.")
        return OptionCommand(kind="set", key=key, value=0 if word == "off" else int(word))
    if key == "bomb_pot_ante":
        return OptionCommand(kind="set", key=key, value=0 if word == "off" else _chips(word))
    if key == "broadcast_delay":
        if not (found := re.fullmatch(r"(\d{1,9}) ?(?:s|secs?|seconds?)?|off", word)):
            raise Refused("bad_command", f"After {key}, give whole seconds, such as 120, or off.")
        return OptionCommand(kind="set", key=key, value=int(found[1]) if found[1] else False)
    if word not in SWITCH_WORDS:
        raise Refused("bad_command", f"After {key}, type on or off.")
    return OptionCommand(kind="set", key=key, value=SWITCH_WORDS[word])


def describe_done(command: Command, reply: CommandReply) -> str:
    name = reply["name"]
    match command["kind"]:
        case "clock":
            clock = (
                f"The clock is {command['seconds']} seconds" if command["seconds"] else "There is no clock"
            )
            return f"{clock} from the next hand."
        case "set" if command["key"] == "broadcast_delay" and command["value"] is not False:
            when = describe_delay(int(command["value"]))
            return f"From the next hand, spectators see every card {when}. Players sit out until they accept."
        case "set" if command["key"] == "bomb_pot_ante" and not command["value"]:
            return "A bomb pot's ante is two big blinds."
        case "bomb_pot" if command["boards"] == 0:
            return "The bomb pot is called off."
        case "set":
            value = command["value"]
            return f"{command['key']} is {'on' if value is True else value or 'off'}."
        case "add_time":
            return f"The clock has {duration(command['seconds'])} more."
        case "stack":
            return f"{name}'s stack changes by {signed(command['chips'])}, after any hand in play."
    return {
        "pause": "The table is paused.",
        "resume": "Play goes on.",
        "start": "Play starts.",
        "last_hand": "The next hand is the last. To deal on after it, use: start",
        "bomb_pot": "The next hand is a bomb pot.",
        "close": "The table is closed.",
        "count": "This table counts in the night from now on.",
        "uncount": "This table no longer counts in the night.",
        "blinds": f"The blinds are {reply['stakes']} from the next hand.",
        "ante": f"The stakes are {reply['stakes']} from the next hand.",
        "skip_level": "The clock moves on to the next level or break.",
        "enter": f"{name} is entered, and will find their seat kept in the lobby.",
        "remove": f"{name} is taken out. An entry is refunded only before the start.",
        "add_bot": f"{name} sits down.",
        "remove_bot": f"{name} leaves the table.",
        "kick": f"{name} leaves the table.",
        "sit_out": f"{name} is sitting out.",
        "approve": f"{name} gets the chips.",
        "decline": f"{name} does not get the chips.",
        "ban": f"{name} is banned from this table.",
        "unban": f"{name} is unbanned.",
        "mute": f"{name} is muted.",
        "unmute": f"{name} is unmuted.",
    }[command["kind"]]
