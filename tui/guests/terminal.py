"""One guest's screen: a process of its own on a pty, so that it can stall or crash alone."""

import asyncio
import fcntl
import multiprocessing
import os
import struct
import termios
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from tui.guests.screen import Arrival, run_guest

LARGEST_WINDOW = (400, 150)
# Mouse, paste, focus and keyboard reports off; cursor, wrapping and the normal screen back.
RESTORE = b"".join(
    b"\x1b[" + code
    for code in b"?1000l ?1003l ?1006l ?1015l ?2004l ?1004l ?2048l <u 0m ?7h ?1049l ?25h".split()
)

# A fork of a process that has loaded Textual starts in a fraction of the time, and shares its memory.
_PROCESSES = multiprocessing.get_context("forkserver")


def warm_up() -> None:
    _PROCESSES.set_forkserver_preload(["tui.guests.preload"])
    (first := _PROCESSES.Process(target=int)).start()
    first.join()


class Keyboard(Protocol):
    """Where a guest's typing comes from."""

    def pause_reading(self) -> None: ...

    def resume_reading(self) -> None: ...


class GuestTerminal:
    """The gateway's end of a guest's pty, and the process at the other end."""

    def __init__(
        self,
        arrival: Arrival,
        size: tuple[int, int],
        write: Callable[[bytes], None],
        ended: Callable[[int], None],
        keyboard: Keyboard,
    ) -> None:
        self._loop = asyncio.get_running_loop()
        self._write, self._ended, self._keyboard = write, ended, keyboard
        self._untyped, self._open = b"", True
        self._fd, self._their_fd = os.openpty()
        os.set_blocking(self._fd, False)
        modes = termios.tcgetattr(self._their_fd)
        # Even before the screen has started, no key may suspend it or dump its core.
        modes[3] &= ~(termios.ISIG | termios.ECHO | termios.ICANON)
        termios.tcsetattr(self._their_fd, termios.TCSANOW, modes)
        self.resize(*size)
        self._process = _PROCESSES.Process(
            target=run_guest, args=(os.ttyname(self._their_fd), arrival), daemon=True
        )
        self._process.start()
        self._loop.add_reader(self._process.sentinel, self._exited)
        self.resume()

    def type(self, data: bytes) -> None:
        """The keyboard waits until the screen has taken all of it. Half a paste would never end."""
        if self._open:
            self._untyped += data
            self._keyboard.pause_reading()
            self._loop.add_writer(self._fd, self._type_more)

    def _type_more(self) -> None:
        with suppress(BlockingIOError):
            self._untyped = self._untyped[os.write(self._fd, self._untyped) :]
        if not self._untyped:
            self._loop.remove_writer(self._fd)
            self._keyboard.resume_reading()

    def resize(self, columns: int, rows: int) -> None:
        columns, rows = min(columns or 80, LARGEST_WINDOW[0]), min(rows or 24, LARGEST_WINDOW[1])
        if self._open:
            fcntl.ioctl(self._fd, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def pause(self) -> None:
        if self._open:
            self._loop.remove_reader(self._fd)

    def resume(self) -> None:
        if self._open:
            self._loop.add_reader(self._fd, self._relay)

    def _relay(self) -> bool:
        with suppress(OSError):
            self._write(data := os.read(self._fd, 65536))
            return bool(data)
        return False

    def _exited(self) -> None:
        while self._relay():
            pass
        code = self._process.exitcode
        self.close()
        self._ended(1 if code is None else code)

    def close(self) -> None:
        if self._open:
            self.pause()
            self._open = False
            self._loop.remove_writer(self._fd)
            self._loop.remove_reader(self._process.sentinel)
            self._process.kill()
            for fd in (self._fd, self._their_fd):
                os.close(fd)
