"""A host's commands: reading what was typed, and saying what was done."""

import re

from table.amounts import read_blinds
from table.errors import Refused
from table.protocol.host_commands import BlindsCommand, ClockCommand, Command, NameCommand, TableCommand
from table.protocol.replies import CommandReply
from table.text import quoted

HOST_COMMANDS = (
    "pause, resume, blinds 10/20, clock 20, bot add NAME, bot remove NAME, kick NAME, ban NAME, unban NAME, "
    "mute NAME, unmute NAME, start, close"
)
HOST_VERBS = tuple(dict.fromkeys(command.split()[0] for command in HOST_COMMANDS.split(", ")))


def read_command(typed: str) -> Command:
    verb, rest = _first_word(typed)
    match verb:
        case "pause" | "resume" | "start" | "close" if not rest:
            return TableCommand(kind=verb)
        case "blinds":
            blinds = read_blinds(rest)
            return BlindsCommand(
                kind="blinds", small_blind=blinds["small_blind"], big_blind=blinds["big_blind"]
            )
        case "clock":
            if not re.fullmatch(r"\d{1,9}", rest):
                raise Refused("bad_command", "Give the clock in whole seconds, or 0 for none.")
            return ClockCommand(kind="clock", seconds=int(rest))
        case "bot":
            action, name = _first_word(rest)
            if action in ("add", "remove") and name:
                return NameCommand(kind="add_bot" if action == "add" else "remove_bot", name=name)
            raise Refused("bad_command", "Say which bot: bot add NAME, or bot remove NAME.")
        case "kick" | "ban" | "unban" | "mute" | "unmute":
            if not rest:
                raise Refused("bad_command", f"Say whom: {verb} NAME.")
            return NameCommand(kind=verb, name=rest)
    problem = f"{quoted(typed)} was not understood. " if verb else ""
    raise Refused("unknown_command", f"{problem}Use one of: {HOST_COMMANDS}.")


def _first_word(text: str) -> tuple[str, str]:
    """In lower case, and what follows it."""
    word, _, rest = text.strip().partition(" ")
    return word.lower(), rest.strip()


def describe_done(command: Command, reply: CommandReply) -> str:
    if command["kind"] == "clock":
        clock = f"The clock is {command['seconds']} seconds" if command["seconds"] else "There is no clock"
        return f"{clock} from the next hand."
    name = reply["name"]
    return {
        "pause": "The table is paused.",
        "resume": "Play goes on.",
        "start": "The sit-and-go has started.",
        "close": "The table is closed.",
        "blinds": f"The blinds are {reply['stakes']} from the next hand.",
        "add_bot": f"{name} sits down.",
        "remove_bot": f"{name} leaves the table.",
        "kick": f"{name} leaves the table.",
        "ban": f"{name} is banned.",
        "unban": f"{name} is unbanned.",
        "mute": f"{name} is muted.",
        "unmute": f"{name} is unmuted.",
    }[command["kind"]]
