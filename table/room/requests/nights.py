"""The host's commands about nights, and marking a payment as made."""

from collections.abc import Callable

from table.errors import Refused
from table.protocol.books import NightReport
from table.protocol.replies import RoomCommandReply
from table.protocol.room_commands import NightCommand, PaidCommand, ResultCommand
from table.room.requests.asker import Asker
from table.room.room import Room
from table.text import name_key, plain, quoted

# A stored night by its number, or with 0 the latest. It refuses if there is no such night.
ReadNight = Callable[[int], NightReport]


def run_night_command(
    room: Room, command: NightCommand, asker: Asker, read_night: ReadNight, now: int
) -> RoomCommandReply:
    reply = RoomCommandReply(name="", other="", night=0, after=[])
    if command["kind"] not in ("paid", "unpaid"):
        asker.require_host()
    match command["kind"]:
        case "start_night":
            room.nights.start(plain(command["title"]), now)
            reply["night"] = room.books.latest
        case "end_night":
            room.nights.end(command["at_once"], now)
            reply["night"] = room.books.latest
            reply["after"] = room.nights.waits_for() if room.books.night else []
        case "name_night":
            reply["night"] = read_night(command["night"])["id"]
            room.books.set_title(reply["night"], plain(command["title"]))
        case "result":
            reply["night"] = read_night(command["night"])["id"]
            reply["name"], reply["other"] = _correct(room, command, reply["night"])
        case "paid" | "unpaid":
            reply = _mark(room, command, asker, read_night)
    return reply


def check_correction(name: str, other: str, chips: int, reason: str) -> None:
    if not plain(reason):
        raise Refused("bad_command", "Give a reason. Everyone will see it.")
    if not chips:
        raise Refused("bad_amount", "A correction of 0 chips changes nothing.")
    if name == other:
        raise Refused("bad_command", "The chips must come from someone else.")


def _correct(room: Room, command: ResultCommand, night: int) -> tuple[str, str]:
    name = room.membership.named(command["name"]).name
    other = room.membership.named(command["other"]).name if _is_a_name(command["other"]) else ""
    chips, reason = command["chips"], plain(command["reason"])
    check_correction(name, other, chips, reason)
    room.books.correct_result(night, name, other or None, chips, reason)
    room.floor.announce("result", name=name, other=other, chips=chips, text=reason, night=night)
    return name, other


def _mark(room: Room, command: PaidCommand, asker: Asker, read_night: ReadNight) -> RoomCommandReply:
    payer, payee = (
        room.members.named(name).name if _is_a_name(name) else None
        for name in (command["name"], command["other"])
    )
    if not asker.is_host and asker.name not in (payer, payee):
        raise Refused("not_host", "Only the host, or whoever pays or is paid, may mark a payment.")
    night, paid = read_night(command["night"]), command["kind"] == "paid"
    between = [each for each in night["payments"] if (each["from"], each["to"]) == (payer, payee)]
    who = f"from {quoted(payer or 'House')} to {quoted(payee or 'House')}"
    if not between:
        raise Refused("bad_command", f"That night has no payment {who}.")
    if not (payment := next((each for each in between if each["paid"] != paid), None)):
        raise Refused("bad_command", f"The payment {who} is {'marked already' if paid else 'not marked'}.")
    payment["paid"] = paid
    room.books.set_payments(night["id"], night["payments"])
    return {"name": payer or "", "other": payee or "", "night": night["id"], "after": []}


def _is_a_name(text: str) -> bool:
    return name_key(text) not in ("", "house")
