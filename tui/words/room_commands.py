"""A host's commands about members and nights: those that are typed at a table, and what each has done."""

from table.errors import Refused
from table.protocol.replies import MemberLine, RoomCommandReply
from table.protocol.room_commands import NightCommand, RoomCommand
from tui.words.news import describe_change
from tui.words.numbers import counted


def read_night_command(typed: str) -> NightCommand | None:
    """None unless it is about the night."""
    words = typed.split()
    match [word.lower() for word in words]:
        case ["night", "start", *_]:
            return {"kind": "start_night", "title": " ".join(words[2:])}
        case ["night", "name", _, *_]:
            return {"kind": "name_night", "night": 0, "title": " ".join(words[2:])}
        case ["night", "end"] | ["night", "end", "now" | "--now"]:
            return {"kind": "end_night", "at_once": len(words) > 2}
        case ["night", *_]:
            raise Refused("bad_command", "After night, type start TITLE, name TITLE, end, or end now.")
    return None


def describe_outcome(command: RoomCommand, reply: RoomCommandReply) -> str:
    name, other, night = reply["name"], reply["other"], reply["night"]
    after = f" after the hand at {', '.join(reply['after'])}" if reply["after"] else ""
    match command["kind"]:
        case "code":
            others = f"It is {name}'s only way in" if command["revoke"] else f"It lets {name} in"
            return f"{others}{after or ' from now on'}."
        case "result":
            change = describe_change("result", command["chips"], other)
            return f"{name}'s result for night {night} is corrected by {change}."
        case "end_night" if after:
            return f"Night {night} ends when play finishes at {', '.join(reply['after'])}."
    payment = f"The payment from {name or 'House'} to {other or 'House'}"
    return {
        "rename": f"{name} is now called {other}.",
        "merge": f"{name} is merged into {other}{after}.",
        "let_in": f"{name} is let back in{after}.",
        "turn_away": f"Whoever asked to come back as {name} is turned away.",
        "ban": f"{name} is banned from the room. To stop a return under a new name, change the invite code.",
        "unban": f"{name} is no longer banned.",
        "cohost": f"{name} is a co-host until the night ends.",
        "uncohost": f"{name} is no longer a co-host.",
        "start_night": f"Night {night} has begun.",
        "end_night": f"Night {night} is over.",
        "name_night": f"Night {night} has its new title.",
        "paid": f"{payment} is marked as made.",
        "unpaid": f"{payment} is no longer marked as made.",
    }[command["kind"]]


def describe_member(member: MemberLine) -> str:
    flags = {
        "bot": member["bot"],
        "owner": member["owner"] and not member["bot"],
        "co-host": member["cohost"],
        "banned": member["banned"],
    }
    parts = [word for word, applies in flags.items() if applies]
    if member["tables"]:
        parts.append(f"at {', '.join(member['tables'])}")
    if member["keys"] > 1:
        parts.append(f"{counted(member['keys'], 'key')} or codes")
    return " · ".join(parts)
