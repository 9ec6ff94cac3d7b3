"""A process and all that it has started."""

from contextlib import suppress

import psutil


class Family:
    """Those once found are remembered, since a process loses its children when it dies."""

    def __init__(self, pid: int) -> None:
        self._head = psutil.Process(pid)
        self._members = {self._head}

    def __len__(self) -> int:
        return len(self._members)

    def look_for_more(self) -> None:
        """This goes through every process on the machine."""
        with suppress(psutil.Error):
            self._members = {*filter(psutil.Process.is_running, self._members), *self._head.children(True)}

    def megabytes(self) -> float:
        resident = 0
        for member in self._members:
            with suppress(psutil.Error):
                resident += member.memory_info().rss
        return resident / 1e6

    def kill(self, sparing: int | None = None) -> None:
        self.look_for_more()
        for member in self._members:
            if member.pid != sparing:
                with suppress(psutil.Error):
                    member.kill()
