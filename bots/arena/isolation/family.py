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

    def uses_more_than(self, limit: int) -> bool:
        """In bytes. The quick count takes a page that is shared once for each process, so it only accuses."""
        return sum(map(_resident, self._members)) > limit and sum(map(_share, self._members)) > limit

    def kill(self, sparing: int | None = None) -> None:
        self.look_for_more()
        for member in self._members:
            if member.pid != sparing:
                with suppress(psutil.Error):
                    member.kill()


def _resident(process: psutil.Process) -> int:
    with suppress(psutil.Error):
        return int(process.memory_info().rss)
    return 0


def _share(process: psutil.Process) -> int:
    """Only Linux divides shared pages, and a process can hide the figure."""
    with suppress(psutil.Error, AttributeError):
        return int(process.memory_full_info().pss)
    return _resident(process)
