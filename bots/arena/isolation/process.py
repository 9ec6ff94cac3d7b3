"""The referee's hold on one bot's process: its line, what it prints, and the limits that end it."""

import os
import pickle
import select
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import Any

from bots.arena.contestants.local import STEADY
from bots.arena.isolation.answers import LONGEST_ANSWER, Answer, read_answer
from bots.arena.isolation.dependencies import install
from bots.arena.isolation.family import Family
from bots.arena.isolation.sandbox import ENTRY_FOLDER, start_sandboxed
from bots.faults import BotFault
from bots.scoring.plan import Isolation
from table.children import Child, python_running

MOST_PROCESSES = 64
# Of what it prints in a sitting, so many bytes are kept from the start, and as many from the end.
OUTPUT_KEPT = 10_000
_LOOK_EVERY_S = 0.1
_LOOKS_TO_A_SEARCH = 5


class Forfeit(BotFault):
    """A fault after which the bot is asked no more."""


class BotProcess:
    """It is watched from a thread, so that it is held to its limits on other bots' turns too."""

    def __init__(self, isolation: Isolation) -> None:
        self._memory_mb, self._keeps_output = isolation.memory_mb, bool(isolation.folder)
        self._received = self._first_output = self._last_output = b""
        self._left_out = 0
        self._broken_limit = ""
        # Where the bot finds its own files, which is not where its author keeps them.
        self.folder: str | None = None
        with ExitStack() as held:
            self._line, theirs = socket.socketpair()
            held.enter_context(self._line)
            with theirs:
                self._child = self._start(isolation, theirs.fileno(), held)
            held.callback(self._child.close)
            self._family, self._closing = Family(self._child.pid), Event()
            self._watcher = Thread(target=self._watch, daemon=True)
            self._watcher.start()
            self._held = held.pop_all()

    def _start(self, isolation: Isolation, line_fd: int, held: ExitStack) -> Child:
        command = python_running("bots.arena.isolation.player", str(line_fd))
        env = {**STEADY, "PYTHONUNBUFFERED": "1"}
        libraries = install(isolation.requirements, wheels_only=isolation.sandbox)
        more: dict[str, Any] = {
            "stdout": subprocess.PIPE if self._keeps_output else 2,
            "stderr": subprocess.STDOUT,
        }
        if isolation.folder and isolation.sandbox:
            self.folder = ENTRY_FOLDER
            return start_sandboxed(
                [*command, "--sandboxed"], isolation.folder, libraries, env, [line_fd], more
            )
        if isolation.folder:
            # Beside the league's copy, so that it goes with that even if this process is killed.
            scratch = TemporaryDirectory(dir=Path(isolation.folder).parent, ignore_cleanup_errors=True)
            env["TMPDIR"] = os.path.realpath(held.enter_context(scratch))
            self.folder = more["cwd"] = shutil.copytree(isolation.folder, f"{env['TMPDIR']}/entry")
            env["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
        if libraries:
            env["PYTHONPATH"] = os.pathsep.join(filter(None, (str(libraries), os.environ.get("PYTHONPATH"))))
        return Child(command, env={**os.environ, **env}, pass_fds=[line_fd], **more)

    def ask(self, question: object, within_s: float) -> Answer:
        """Raises `TimeoutError`, or `Forfeit` if the process has gone or talks nonsense."""
        deadline = time.monotonic() + within_s
        try:
            self._line.settimeout(within_s)
            self._line.sendall(pickle.dumps(question))
            while b"\n" not in self._received and len(self._received) <= LONGEST_ANSWER:
                self._line.settimeout(max(1e-6, deadline - time.monotonic()))
                if not (more := self._line.recv(65536)):
                    raise ConnectionError
                self._received += more
        except ConnectionError:
            raise Forfeit(self._cause_of_death()) from None
        line, _, self._received = self._received.partition(b"\n")
        if not (answer := read_answer(line)):
            raise Forfeit("It wrote nonsense on its line to the referee.")
        return answer

    def _cause_of_death(self) -> str:
        if self._broken_limit:
            return self._broken_limit
        if not self._child.has_ended(within_s=1):
            return "It closed its line to the referee."
        # bubblewrap reports a signal as a shell does.
        code = self._child.exit_code
        with suppress(ValueError):
            return f"Its process was ended by {signal.Signals(-code if code < 0 else code - 128).name}."
        return f"Its process ended, with exit code {code}."

    def _watch(self) -> None:
        for look in count():
            if self._keeps_output:
                self._read_output(until=time.monotonic() + _LOOK_EVERY_S)
            if self._closing.wait(0 if self._keeps_output else _LOOK_EVERY_S):
                return
            if not look % _LOOKS_TO_A_SEARCH:
                self._family.look_for_more()
            if broken := self._limit_broken():
                self._broken_limit = self._broken_limit or broken
                self._family.kill()

    def _limit_broken(self) -> str:
        if self._memory_mb is None:
            return ""
        if len(self._family) > MOST_PROCESSES:
            return f"It started more than {MOST_PROCESSES} processes."
        if self._family.uses_more_than(self._memory_mb * 10**6):
            return f"It used more than {self._memory_mb:,} MB."
        return ""

    def _read_output(self, until: float) -> None:
        pipe = self._child.output.fileno()
        while (left := until - time.monotonic()) > 0 and select.select([pipe], [], [], left)[0]:
            if not (more := os.read(pipe, 65536)):
                self._closing.wait(left)
                return
            room = OUTPUT_KEPT - len(self._first_output)
            self._first_output += more[:room]
            rest = self._last_output + more[room:]
            self._last_output, self._left_out = rest[-OUTPUT_KEPT:], self._left_out + len(rest[:-OUTPUT_KEPT])

    def close(self) -> str:
        """End it, and return what it printed."""
        with self._held:
            self._closing.set()
            self._family.kill()
            self._watcher.join()
            if self._keeps_output:
                self._read_output(until=time.monotonic() + _LOOK_EVERY_S)
        gap = f"\n[{self._left_out:,} bytes are left out]\n".encode() if self._left_out else b""
        return (self._first_output + gap + self._last_output).decode(errors="replace")
