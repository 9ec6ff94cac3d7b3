"""What the host can do to the whole room: its members and its nights."""

from typing import Annotated, Literal, TypedDict

from table.protocol.host_commands import CHANGE, NAME, REASON
from table.protocol.identity import CODE
from table.validation import flag, tagged, text, whole

LONGEST_TITLE = 60

_TITLE = text(LONGEST_TITLE)
# With 0, it is the latest.
NIGHT = whole(0, 10**9)


class OneMemberCommand(TypedDict):
    """A command about one member."""

    kind: Literal["ban", "unban", "cohost", "uncohost"]
    name: Annotated[str, NAME]


class NamingCommand(TypedDict):
    """Give a member a name: a new one, or by a merge that of another member."""

    kind: Literal["rename", "merge"]
    name: Annotated[str, NAME]
    other: Annotated[str, NAME]


class CodeCommand(TypedDict):
    """Add a rejoin code. With `revoke`, the member's other keys and codes stop working."""

    kind: Literal["code"]
    name: Annotated[str, NAME]
    code: Annotated[str, CODE]
    revoke: Annotated[bool, flag()]


class KnockCommand(TypedDict):
    """Answer someone who asks to come back. `number` may be 0 if only one is asking for that name."""

    kind: Literal["let_in", "turn_away"]
    name: Annotated[str, NAME]
    number: Annotated[int, whole(0, 10**9)]


class StartNightCommand(TypedDict):
    """With no title, a night goes by its date."""

    kind: Literal["start_night"]
    title: Annotated[str, _TITLE]


class EndNightCommand(TypedDict):
    """It waits for the hands in play, unless it is `at_once`."""

    kind: Literal["end_night"]
    at_once: Annotated[bool, flag()]


class NameNightCommand(TypedDict):
    """Change any night's title."""

    kind: Literal["name_night"]
    night: Annotated[int, NIGHT]
    title: Annotated[str, _TITLE]


class ResultCommand(TypedDict):
    """Add to one result, and take as much from the `other`, or if that is empty from the house."""

    kind: Literal["result"]
    night: Annotated[int, NIGHT]
    name: Annotated[str, NAME]
    other: Annotated[str, NAME]
    chips: Annotated[int, CHANGE]
    reason: Annotated[str, REASON]


class PaidCommand(TypedDict):
    """Mark what `name` owes `other` as paid, or not. An empty name is the house."""

    kind: Literal["paid", "unpaid"]
    night: Annotated[int, NIGHT]
    name: Annotated[str, NAME]
    other: Annotated[str, NAME]


MemberCommand = OneMemberCommand | NamingCommand | CodeCommand | KnockCommand
NightCommand = StartNightCommand | EndNightCommand | NameNightCommand | ResultCommand | PaidCommand
RoomCommand = MemberCommand | NightCommand

MEMBER_COMMAND, NIGHT_COMMAND = tagged(MemberCommand), tagged(NightCommand)
