"""The host's commands about members."""

from table.errors import Refused
from table.protocol.identity import hash_of
from table.protocol.replies import MemberLine, MembersReply, RoomCommandReply
from table.protocol.room_commands import MemberCommand
from table.room.members import Member
from table.room.requests.asker import Asker
from table.room.room import Room
from table.text import name_key, quoted

# Most of these hand over a player's cards.
_OWNERS_OWN = ("merge", "code", "let_in", "turn_away", "cohost", "uncohost")


def list_members(room: Room, asker: Asker) -> MembersReply:
    asker.require_host()
    members = sorted(room.members, key=lambda member: (member.bot, name_key(member.name)))
    return {
        "members": [_line_of(room, each) for each in members if not room.members.is_house_bot(each.name)],
        "knocks": room.floor.notices.knocks,
    }


def _line_of(room: Room, member: Member) -> MemberLine:
    return {
        "name": member.name,
        "bot": member.bot,
        "owner": member.is_owner,
        "cohost": member.cohost,
        "banned": member.banned,
        "keys": len(member.tokens),
        "tables": room.floor.seats_kept_for(member.name),
    }


def run_member_command(room: Room, command: MemberCommand, asker: Asker, now: int) -> RoomCommandReply:
    if command["kind"] in _OWNERS_OWN:
        asker.require_owner()
    asker.require_host()
    membership = room.membership
    member = membership.named(command["name"])
    name, other = member.name, ""
    match command["kind"]:
        case "rename":
            membership.rename(member, command["other"])
            other = member.name
        case "merge":
            into = membership.named(command["other"])
            for each in (member, into):
                _require(not each.banned, each, "is banned. Lift the ban first")
            membership.merge(member, into)
            other = into.name
        case "code":
            _require(not member.bot, member, "is a bot, and bots have no rejoin codes")
            token = room.members.token_for(command["code"])
            membership.add_token(member, hash_of(token), command["revoke"])
            room.floor.announce("new_code", name=name)
        case "let_in":
            knocker = room.knocks.answer(member, command["number"], let_in=True)
            membership.add_token(member, knocker.token_hash, revoke=False)
            room.floor.announce("letting_in", name=name)
        case "turn_away":
            room.knocks.answer(member, command["number"], let_in=False)
        case "ban":
            _require(not member.banned, member, "is banned already")
            _require(member is not asker.member, member, "is you")
            _require(asker.is_owner or not (member.is_owner or member.cohost), member, "is a host too")
            membership.ban(member, now)
        case "unban":
            _require(member.banned, member, "is not banned")
            membership.unban(member)
        case "cohost":
            _require(not member.cohost, member, "is a co-host already")
            _require(not member.bot and not member.banned, member, "is a bot or is banned")
            membership.set_cohost(member, True)
        case "uncohost":
            _require(member.cohost, member, "is not a co-host")
            membership.set_cohost(member, False)
    after = membership.waits_for(member) if member.handovers and command["kind"] != "rename" else []
    return {"name": name, "other": other, "night": 0, "after": after}


def _require(condition: bool, member: Member, otherwise: str) -> None:
    if not condition:
        raise Refused("bad_command", f"{quoted(member.name)} {otherwise}.")
