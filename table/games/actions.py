"""What a player may do, and whether what they chose is among it."""

from collections.abc import Mapping
from typing import NamedTuple

from table.errors import Refused
from table.text import either, plain

# Each kind of action on offer, with its least and greatest amount.
Legal = Mapping[str, tuple[int, int]]
FREE = (0, 0)
LONGEST_NOTE = 200


class Action(NamedTuple):
    """A player's decision. `amount` is needed only where there is a choice of amounts."""

    kind: str
    amount: int = 0

    def with_note(self, note: object) -> "Action":
        """The same action, with a remark that is kept in a match's saved hands. No rival sees it."""
        noted = _NotedAction(*self)
        noted.note = str(note)[:LONGEST_NOTE]
        return noted


class _NotedAction(Action):
    """The note is no third field, since bots take an action apart as `kind, amount`."""

    note = ""


def note_on(action: Action) -> str:
    return plain(action.note) if isinstance(action, _NotedAction) else ""


# The two answers when an all-in hand of poker may be run twice.
RUN_ONCE, RUN_TWICE = Action("run_once"), Action("run_twice")


def asks_to_run_twice(legal: Legal) -> bool:
    return RUN_TWICE.kind in legal


def check_action(action: Action, legal: Legal) -> int:
    """The amount that a legal action stands for."""
    kind, amount = action
    if kind not in legal:
        if not legal:
            raise Refused("not_your_turn", "It is not your turn.")
        raise Refused("illegal_action", f"You cannot do that now. You may {either(legal)}.")
    least, most = legal[kind]
    if least <= amount <= most:
        return amount
    if least == most and not amount:
        return least
    choice = f"{least:,}" if least == most else f"between {least:,} and {most:,}"
    raise Refused("bad_amount", f"The amount for {kind} must be {choice}.")
