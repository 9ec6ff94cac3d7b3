"""Noticing that a house bot has hung, from inside its own process.

Python cannot stop a thread, so a watchdog writes down where the bot is and ends the whole process. The
dealer then reads that, and starts another. Both steps are done by `faulthandler`, which needs no help from
the bot, and works while it holds the interpreter lock.
"""

import faulthandler
import os
import re
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import PurePath
from threading import Thread, get_ident
from typing import NamedTuple

BEAT_S = 0.5
# Of the processor's time, so that neither a busy machine nor one that sleeps uses any up.
LOCKED_S = 120

_FRAME = re.compile(r'^  File "(.*)", line (\d+) in (.*)$', re.MULTILINE)


class LoneWatchdog:
    """For a bot that has its process to itself. `report` is a file descriptor."""

    def __init__(self, report: int) -> None:
        self._report = report

    @contextmanager
    def watching(self, who: str, patience_s: float) -> Iterator[None]:
        faulthandler.dump_traceback_later(patience_s, file=self._report, exit=True)
        try:
            yield
        finally:
            faulthandler.cancel_dump_traceback_later()


@dataclass
class _Call:
    who: str
    beats_left: float


class SharedWatchdog:
    """For bots that have a thread each.

    It counts its own beats, not seconds. It waits for the interpreter as they do, so when hundreds are busy
    it grows as slow as they are.
    """

    def __init__(self, report: int) -> None:
        self._report = report
        self._calls: dict[int, _Call] = {}
        # This signal has its thread's stack written, and then ends the process.
        faulthandler.register(signal.SIGPROF, report, all_threads=False, chain=True)
        Thread(target=self._beat, daemon=True).start()

    @contextmanager
    def watching(self, who: str, patience_s: float) -> Iterator[None]:
        self._calls[get_ident()] = _Call(who, patience_s / BEAT_S)
        try:
            yield
        finally:
            del self._calls[get_ident()]

    def _beat(self) -> None:
        while True:
            # It goes off if a bot keeps the lock, so that there is no next beat.
            signal.setitimer(signal.ITIMER_PROF, LOCKED_S)
            time.sleep(BEAT_S)
            for thread, call in self._calls.copy().items():
                call.beats_left -= 1
                if call.beats_left < 0:
                    os.write(self._report, f"{call.who}\n".encode())
                    signal.pthread_kill(thread, signal.SIGPROF)
                    return


class Report(NamedTuple):
    """What a watchdog left."""

    text: str

    def blames(self, who: str) -> bool:
        return self.text.startswith(f"{who}\n")

    def place_in(self, path: str) -> str | None:
        """The innermost line in that file or folder, such as 'mine.py, line 7, in act'."""
        # Threads are listed newest first, and any that the bot has started are newer than its own.
        for stack in reversed(self.text.split("\n\n")):
            for escaped, line, function in _FRAME.findall(stack):
                if escaped.startswith(path.encode("ascii", "backslashreplace").decode()):
                    return f"{PurePath(_unescaped(escaped)).name}, line {line}, in {_unescaped(function)}"
        return None


def _unescaped(text: str) -> str:
    return text.encode().decode("unicode_escape", "replace")
