"""Keys act by where they are: what a Korean or Russian layout types, as the keys of a US keyboard."""

import unicodedata

from textual import events
from textual.keys import _character_to_key


def _keys_from(first: int, keys: str) -> dict[str, str]:
    return {chr(code): each for code, each in enumerate(keys.split(), start=first)}


# The standard two-set layout. An input method joins letters, so one character may be several keys.
_VOWELS = "k o i o j p u p h hk ho hl y n nj np nl b m ml l"
_KOREAN = {
    # Letters that stand alone.
    **_keys_from(0x3131, f"r r rt s sw sg e e f fr fa fq ft fx fv fg a q q qt t t d w w c z x v g {_VOWELS}"),
    # The start, middle and end of a syllable.
    **_keys_from(0x1100, "r r s e e f a q q t t d w w c z x v g"),
    **_keys_from(0x1161, _VOWELS),
    **_keys_from(0x11A8, "r r rt s sw sg e f fr fa fq ft fx fv fg a q qt t t d w c z x v g"),
}
_RUSSIAN = {
    **dict(zip("йцукенгшщзхъфывапролджэячсмитьбюё", "qwertyuiop[]asdfghjkl;'zxcvbnm,.`", strict=True)),
    "Ж": ":",
}
# The Russian layout puts these on the key for chat and help. Alone they could be from any layout.
_RUSSIAN_MARKS = {".": "/", ",": "?"}


class KeysByPosition:
    """Turns what was typed into the keys that were pressed, without regard to Shift or Caps Lock."""

    def __init__(self) -> None:
        self._is_russian = False

    def hear(self, event: events.Key) -> None:
        """The last letter typed, anywhere, tells which layout is on."""
        if event.character and event.character.isalpha():
            self._is_russian = event.character.lower() in _RUSSIAN

    def keys_of(self, event: events.Key, in_amount: bool) -> list[events.Key]:
        if not (event.is_printable and event.character):
            # Such as `ctrl+с`. And Enter is a line feed, if typed before the screen had the terminal.
            *held, key = ("enter" if event.key == "ctrl+j" else event.key).split("+")
            return [events.Key("+".join([*held, _latin(key) if len(key) == 1 else key]), event.character)]
        typed = event.character
        if self._is_russian and not in_amount:
            typed = _RUSSIAN_MARKS.get(typed, typed)
        keys = _latin(typed)
        # A syllable is part of a word that was meant for the chat, unless it is `r` and the key after it.
        if "가" <= typed <= "힣" and not in_amount and keys[:-1] != "r":
            return []
        return [events.Key(_character_to_key(key), key) for key in keys]


def _latin(typed: str) -> str:
    letters = unicodedata.normalize("NFD", typed)
    if all(letter in _KOREAN for letter in letters):
        return "".join(_KOREAN[letter] for letter in letters)
    return _RUSSIAN.get(typed) or _RUSSIAN.get(typed.lower(), typed.lower())
