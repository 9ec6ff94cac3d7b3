"""What a guest asks for."""

from typing import NamedTuple

from table.errors import Refused
from table.histories.export import FORMATS
from table.protocol.identity import CODE
from table.protocol.requests import TABLE_NAME
from table.text import either

USAGE = "After the address, you can add: TABLE, watch TABLE, watch --cards, history FORMAT, or rejoin CODE."


class GuestRequest(NamedTuple):
    """What a guest typed after the address, or their page asked for. The words are only ever parsed."""

    invite: str = ""
    rejoin: str = ""
    watching: bool = False
    table: str = ""
    history: bool = False
    format: str = ""
    # The broadcast, for one who is watching.
    cards: bool = False
    # A browser is asking for where it was, which is never a reason to take a new seat.
    resuming: bool = False


def read_guest_request(command: str) -> GuestRequest:
    words, asked = command[:200].lower().replace("--format=", "").split(), GuestRequest()
    while words:
        word = words.pop(0)
        if CODE.accepts(word) and not asked.invite:
            asked = asked._replace(invite=word)
        elif word == "rejoin" and words and CODE.accepts(words[0]):
            asked = asked._replace(rejoin=words.pop(0))
        elif word == "watch" and not asked.watching:
            asked = asked._replace(watching=True)
        elif word == "--cards" and asked.watching:
            asked = asked._replace(cards=True)
        elif word == "history" and not (asked.history or asked.watching or asked.table):
            asked = asked._replace(history=True)
        elif asked.history and word in (*FORMATS, "--format"):
            asked = asked._replace(format=word if word in FORMATS else asked.format)
        elif asked.history:
            raise Refused("bad_usage", f"After history, you can add {either(FORMATS)}.")
        elif TABLE_NAME.accepts(word) and not asked.table and word != "rejoin":
            asked = asked._replace(table=word)
        else:
            raise Refused("bad_usage", f"This is a card room, and runs no commands. {USAGE}")
    return asked
