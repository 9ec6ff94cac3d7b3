"""What can be typed after `:` at a table."""

from table.text import either
from tui.app import HolecardApp
from tui.preferences import DECKS

_SWITCH = {"on": True, "off": False}
_SETTINGS: dict[str, dict[str, object]] = {
    "deck": {deck: deck for deck in DECKS},
    "motion": dict(_SWITCH),
    "bell": dict(_SWITCH),
}


def run_command(app: HolecardApp, text: str) -> str:
    """Returns what to tell the person."""
    name, _, word = " ".join(text.lower().replace("color", "colour").split()).partition(" ")
    if name not in _SETTINGS:
        return "   ".join(f"{name} {'|'.join(words)}" for name, words in _SETTINGS.items())
    # The first letters will do.
    meant = [choice for choice in _SETTINGS[name] if word and choice.startswith(word)]
    if len(meant) != 1:
        return f"After {name}, type {either(_SETTINGS[name])}."
    app.prefer(**{name: _SETTINGS[name][meant[0]]})
    return f"{name.capitalize()}: {meant[0]}."
