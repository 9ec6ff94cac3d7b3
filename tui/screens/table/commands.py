"""What follows a colon at a table: a setting of one's own, or a command that runs the table."""

from difflib import get_close_matches

from table.client.client import Answer
from table.errors import Refused
from table.protocol.replies import CommandReply
from table.protocol.requests import CommandRequest
from table.text import either, quoted
from tui.app import HolecardApp
from tui.games.controls import AnyControls
from tui.preferences import SETTINGS
from tui.words.choices import as_keyword
from tui.words.commands import HOST_VERBS, describe_done, read_command

_HOSTS_WORDS = (*HOST_VERBS, "invite")


def command_hint(runs_table: bool) -> str:
    if runs_table:
        return " ".join(verb for verb in (*_HOSTS_WORDS, "deck") if not verb.startswith("un"))
    return f"Set your {either(SETTINGS)}, as in: theme light"


def change_setting(app: HolecardApp, text: str) -> str:
    """Returns what to tell the person."""
    name, _, word = as_keyword(text).partition("-")
    # The first letters will do.
    meant = [choice for choice in SETTINGS[name] if word and choice.startswith(word)]
    if len(meant) != 1:
        return f"After {name}, type {either(SETTINGS[name])}."
    app.prefer(**{name: SETTINGS[name][meant[0]]})
    return f"{name.capitalize()}: {meant[0]}."


def send_command(controls: AnyControls, text: str) -> None:
    try:
        command = read_command(text)
    except Refused as refused:
        controls.tell(_suggestion(text) if refused.code == "unknown_command" else refused.advice, "bad")
        return

    def report(answer: Answer[CommandReply]) -> None:
        if not isinstance(answer, Exception):
            controls.tell(describe_done(command, answer))

    controls.player.ask(CommandRequest(controls.player.table, command), report)


def _suggestion(text: str) -> str:
    if near := get_close_matches(text.split()[0].lower()[:20], [*_HOSTS_WORDS, *SETTINGS], n=1):
        return f"{quoted(text)} was not understood. Did you mean {near[0]}?"
    return f"Try: {command_hint(runs_table=True)}"
