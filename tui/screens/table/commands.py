"""What follows a colon at a table: a setting of one's own, or a command that runs the table."""

from collections.abc import Callable
from difflib import get_close_matches
from functools import partial

from table.client.client import Answer
from table.errors import Refused
from table.protocol.host_commands import SETTABLE_OPTIONS
from table.protocol.internal_requests import CommandRequest, NightCommandRequest
from table.protocol.requests import ReplyT, Request
from table.text import either, quoted
from tui.app import HolecardApp
from tui.games.controls import AnyControls
from tui.preferences import SETTINGS
from tui.words.choices import as_keyword
from tui.words.commands import HOST_VERBS, describe_done, read_command
from tui.words.room_commands import describe_outcome, read_night_command

# Words that run an action of the table's screen.
ACTIONS = {
    "seat": "change_seat",
    "code": "rejoin_code",
    "deal": "chop",
    "night": "ledger",
    "season": "season",
    "members": "members",
    "invite": "invite",
    "invite new": "invite('play', True)",
    "invite watch": "invite('watch')",
    "invite watch new": "invite('watch', True)",
}
_COMMONEST = "pause start last-hand blinds ante kick stack night members"
_FORMS = {
    "blinds": "blinds 10/20",
    "ante": "ante 5, or ante bb 10, or ante 0",
    "bomb-pot": "bomb-pot, bomb-pot 2 for two boards, or bomb-pot off",
    "clock": "clock 20, or clock 0 for none",
    "bot": "bot add tag, or bot remove tag",
    "sit": "sit out NAME",
    "kick": "kick NAME",
    "add": "add-time 5 for five minutes, or add-time 90s",
    "add-time": "add-time 5 for five minutes, or add-time 90s",
    "enter": "enter NAME, for a member of the room. They pay the entry.",
    "remove": "remove NAME. Once it has started, they lose their chips.",
    "stack": "stack Ann +50 from Bo because REASON. Without from, it is a buy-in.",
    "set": ", ".join(SETTABLE_OPTIONS),
    "night": "night start TITLE, or night end",
}


def command_hint(runs_table: bool, typed: str = "") -> str:
    if not runs_table:
        return f"Set your {either(SETTINGS)}, as in: theme light"
    if "broadcast_delay" in typed:
        return "Seconds until spectators see every card, such as 120, or off"
    verb = typed.strip().lower().partition(" ")[0]
    return _FORMS.get(verb, f"{_COMMONEST}. The menu has all.")


def change_setting(app: HolecardApp, text: str) -> str:
    """Returns what to tell the person."""
    name, _, word = as_keyword(text).partition("-")
    # The first letters will do.
    meant = [choice for choice in SETTINGS[name] if word and choice.startswith(word)]
    meant = [word] if word in meant else meant
    if len(meant) != 1:
        return f"After {name}, type {either(SETTINGS[name])}."
    app.prefer(**{name: SETTINGS[name][meant[0]]})
    aside = " It is for a quick game with only you and bots." if name == "speed" else ""
    return f"{name.capitalize()}: {meant[0]}.{aside}"


def send_command(controls: AnyControls, text: str) -> None:
    try:
        if command := read_night_command(text):
            _send(controls, NightCommandRequest(command), partial(describe_outcome, command))
        else:
            order = read_command(text)
            _send(controls, CommandRequest(controls.player.table, order), partial(describe_done, order))
    except Refused as refused:
        controls.tell(_suggestion(text) if refused.code == "unknown_command" else refused.advice, "bad")


def _send(controls: AnyControls, request: Request[ReplyT], describe: Callable[[ReplyT], str]) -> None:
    def report(answer: Answer[ReplyT]) -> None:
        if not isinstance(answer, Exception):
            controls.tell(describe(answer))

    controls.player.ask(request, report)


def _suggestion(text: str) -> str:
    if near := get_close_matches(text.split()[0].lower()[:20], [*HOST_VERBS, *ACTIONS, *SETTINGS], n=1):
        return f"{quoted(text)} was not understood. Did you mean {near[0]}?"
    return f"Try: {_COMMONEST}"
