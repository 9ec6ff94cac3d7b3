"""Reading what a terminal sends, so that only a key that was pressed arrives as a key.

Textual's own reader types out, letter by letter, any escape sequence that is unknown, long or late. At
a table those letters fold and call. So the bytes are cut into whole sequences here, Textual is asked only
what each one means, and one that means nothing is dropped.
"""

import codecs
import os
import re
import select
import signal
from collections.abc import Iterator
from contextlib import suppress

from textual import constants, events
from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver
from textual.keys import Keys
from textual.message import Message
from textual.messages import InBandWindowResize

LONGEST_PASTE = 4096
LONGEST_SEQUENCE = 256
# Nobody types this much at once. It is a paste, from a terminal that does not mark them.
LONGEST_BURST = 1000
# In pauses, each a tenth of a second. Later than this after Esc, a lone `[` is a key.
LONGEST_GAP = 20

# The kitty protocol reports these by themselves, and Caps Lock even with a letter for its text.
_LOCK_AND_MODIFIER_KEYS = {*range(57358, 57361), *range(57441, 57455)}
# A sequence can name one by its number, but it is no character, and could be neither shown nor sent.
_SURROGATE = re.compile("[\ud800-\udfff]")
# Sets a background of 1, 2, 3 and asks what it now is. A terminal with fewer colours says something else.
_ASK_FOR_TRUE_COLOUR = "\x1b[48;2;1;2;3m\x1bP$qm\x1b\\\x1b[0m"
_HAS_TRUE_COLOUR = re.compile(rb"\x1bP1\$r.*48[:;]2[:;]\d?[:;]?1[:;]2[:;]3m")

_ESCAPE, _PASTE_START, _PASTE_END = b"\x1b", b"\x1b[200~", b"\x1b[201~"
# A number in an old-style mouse report: any byte, or in one dialect a character of two.
_COORDINATE = rb"(?> [\xc2-\xdf][\x80-\xbf] | [^\x1b] | \x1b(?!\[) )"
_TOKEN = re.compile(
    rb"""
      (?P<text> [^\x1b]+ )
    | (?P<old_mouse> \x1b\[M %b{3} )
    | (?P<sequence> \x1b\[ \d+\$                        # rxvt's shifted keys
                  | \x1b\[\[ [^\x1b]                    # The Linux console's function keys
                  | \x1b\[ (?![M\[]) [ -?]*+ [^\x1b]
                  | \x1bO [^\x1b] )
    | (?P<reply> \x1b[\]P_^] [^\x07\x1b]*+ (?: \x07 | \x1b\\ ) )
    | (?P<unfinished> \x1b\[M %b* | \x1b\[\[ | \x1b\[ [ -?]*+ | \x1bO
                    | \x1bP (?: [01] (?: \$ [^\x1b]* \x1b? )? )? \Z )  # The reply about colour
    | (?P<alt> \x1b [^\x1b] )
    | (?P<escape> \x1b )
    """
    % (_COORDINATE, _COORDINATE),
    re.VERBOSE,
)


class HasTrueColour(Message):
    """The terminal has said that it shows every colour."""


class InputReader:
    """Bytes in, Textual's events out. It does no I/O, and is told when the terminal has gone quiet."""

    def __init__(self) -> None:
        self._unread = b""
        self._decode = codecs.getincrementaldecoder("utf-8")(errors="ignore").decode
        self._pasted: bytes | None = None
        self._flooded = False
        # None unless an Esc was the last thing read.
        self._pauses_since_escape: int | None = None

    def feed(self, data: bytes) -> Iterator[Message]:
        if self._continues_escape(data):
            data = _ESCAPE + data
        self._unread += data
        self._pauses_since_escape = None
        while self._unread:
            before = len(self._unread)
            yield from self._read_token() if self._pasted is None else self._read_paste(self._pasted)
            if len(self._unread) == before:
                break

    def pause(self) -> Iterator[Message]:
        """Only silence tells the Esc key from the start of a sequence. A longer start waits for its end."""
        self._flooded = False
        if self._pauses_since_escape is not None:
            self._pauses_since_escape += 1
        elif self._unread == _ESCAPE and self._pasted is None:
            self._unread, self._pauses_since_escape = b"", 0
            yield events.Key("escape", "\x1b")

    def _continues_escape(self, data: bytes) -> bool:
        """Whether that was no Esc key after all, but a sequence that a slow link cut after its first byte."""
        if self._pauses_since_escape is None or not data.startswith((b"[", b"O", b"P")):
            return False
        return len(data) > 1 or self._pauses_since_escape < LONGEST_GAP

    def _read_token(self) -> Iterator[Message]:
        found = _TOKEN.match(self._unread)
        assert found
        kind, token, rest = found.lastgroup, found[0], self._unread[found.end() :]
        if kind in ("unfinished", "escape") and not rest:
            self._unread = token[: LONGEST_SEQUENCE + 1]
            return
        self._unread = rest
        if token.endswith(_ESCAPE) and not rest:
            self._pauses_since_escape = 0
        if token == _PASTE_START:
            self._pasted = b""
        elif kind == "text":
            yield from self._read_text(token)
        elif kind == "escape":
            yield events.Key("escape", "\x1b")
        elif kind == "alt":
            yield from _meaning(token.decode("latin-1")) or self._read_text(token[1:])
        elif kind == "sequence" and len(token) <= LONGEST_SEQUENCE:
            yield from _meaning(token.decode("latin-1"))
        elif kind == "reply" and _HAS_TRUE_COLOUR.match(token):
            yield HasTrueColour()

    def _read_text(self, data: bytes) -> Iterator[Message]:
        text = self._decode(data)
        if self._flooded:
            return
        if len(data) > LONGEST_BURST:
            self._flooded = True
            yield events.Paste(text[:LONGEST_PASTE])
        else:
            for char in text:
                yield from _meaning(char)

    def _read_paste(self, so_far: bytes) -> Iterator[Message]:
        more, ended, self._unread = self._unread.partition(_PASTE_END)
        if ended:
            self._pasted = None
            yield events.Paste((so_far + more)[:LONGEST_PASTE].decode(errors="ignore"))
        else:
            # The last few bytes may be the start of the end mark.
            more, self._unread = more[: -len(_PASTE_END)], more[-len(_PASTE_END) :]
            self._pasted = (so_far + more)[:LONGEST_PASTE]


def _meaning(sequence: str) -> list[Message]:
    if (code := re.fullmatch(r"\x1b\[(\d+)[\d:;]*u", sequence)) and int(code[1]) in _LOCK_AND_MODIFIER_KEYS:
        return []
    parser = XTermParser()
    with suppress(ValueError, OverflowError):
        if keys := list(parser._sequence_to_key_events(sequence)):
            return [
                key for key in keys if key.key != Keys.Ignore and not _SURROGATE.search(key.character or "")
            ]
        # A window's size is taken from the pty, where a guest's is limited, and never from a report.
        unwanted = events.Key | events.Resize | InBandWindowResize
        return [event for event in parser.feed(sequence) if not isinstance(event, unwanted)]
    return []


class TerminalDriver(LinuxDriver):
    """Textual's driver, with `InputReader` in place of its own."""

    def ask_for_true_colour(self) -> None:
        """SSH does not pass on `COLORTERM`. A terminal that can, answers with `HasTrueColour`."""
        self.write(_ASK_FOR_TRUE_COLOUR)

    def run_input_thread(self) -> None:
        reader = InputReader()
        while not self.exit_event.is_set():
            if not select.select([self.fileno], [], [], constants.ESCAPE_DELAY)[0]:
                messages = reader.pause()
            elif data := self._read():
                messages = reader.feed(data)
            else:
                # As a hang-up would, had one come. Textual's way out waits for ever to write its last.
                os._exit(128 + signal.SIGHUP)
            for message in messages:
                self.process_message(message)

    def _read(self) -> bytes:
        """Nothing, once the terminal has gone."""
        with suppress(OSError):
            return os.read(self.fileno, 65536)
        return b""
