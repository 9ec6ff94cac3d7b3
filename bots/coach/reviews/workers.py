"""The processes that grade for one person. Whoever asks waits, so they are for threads."""

import fcntl
import json
import os
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from threading import Event, Lock
from typing import IO

from bots.coach.grading.known import KnownHand
from bots.coach.grading.verdicts import Verdict
from table.children import Child, python_running
from table.errors import Failed
from table.private_files import open_private
from table.storage.folder import lock_file

STOPPED = "The coach has stopped."
GUESTS_NICENESS = 10
# A guest's worker gives up its place after so long, and waits two beats before it asks again.
SHIFT_S, BEAT_S = 5, 0.05


class Worker:
    """One process. `place` is a lock that is held for as long as it lives."""

    def __init__(self, log: Path, place: IO[bytes] | None) -> None:
        self._log, self._place, self.began = log, place, time.monotonic()
        command = python_running("bots.coach.reviews.worker", str(GUESTS_NICENESS if place else 0))
        # Or numpy would start a thread for each core in each worker.
        alone = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
        with open(log, "ab", opener=open_private) as errors:
            self.child = Child(command, stdout=subprocess.PIPE, stderr=errors, env=alone)

    def grade(self, known: KnownHand) -> list[Verdict] | None:
        """None if the grader failed on this hand."""
        with suppress(BrokenPipeError):
            self.child.input.write(json.dumps(known).encode() + b"\n")
            self.child.input.flush()
        if not (line := self.child.output.readline()).endswith(b"\n"):
            raise Failed(f"{STOPPED} The host can see why in {self._log.name}.")
        verdicts: list[Verdict] | None = json.loads(line)
        return verdicts

    def close(self) -> None:
        self.child.close()
        if self._place:
            self._place.close()


class Workers:
    """As many as are asked at once. With a `queue`, everyone who shares that file shares one worker."""

    def __init__(self, log: Path, queue: Path | None) -> None:
        self._log, self._queue = log, queue
        self._idle: list[Worker] = []
        self._busy: set[Worker] = set()
        self._lock, self._closed = Lock(), Event()

    def grade(self, known: KnownHand) -> list[Verdict] | None:
        worker, may_go_on = self._take(), False
        try:
            verdicts = worker.grade(known)
            may_go_on = not self._queue or time.monotonic() - worker.began < SHIFT_S
            return verdicts
        finally:
            self._give_back(worker, may_go_on)

    def rest(self) -> None:
        """Nothing more is wanted for now. A guest's worker makes way, and anyone else's stays warm."""
        if self._queue:
            self._close_idle()

    def close(self) -> None:
        """Whoever is waiting for a verdict is told that the coach has stopped."""
        with self._lock:
            self._closed.set()
            for worker in self._busy:
                worker.child.stop()
        self._close_idle()

    def _take(self) -> Worker:
        while not self._closed.is_set():
            with self._lock:
                if not self._closed.is_set() and (
                    worker := self._idle.pop() if self._idle else self._start()
                ):
                    self._busy.add(worker)
                    return worker
            self._closed.wait(BEAT_S)
        raise Failed(STOPPED)

    def _start(self) -> Worker | None:
        """None while someone else has the guests' place."""
        if not self._queue:
            return Worker(self._log, None)
        place = lock_file(self._queue, fcntl.LOCK_EX | fcntl.LOCK_NB)
        return Worker(self._log, place) if place else None

    def _give_back(self, worker: Worker, may_go_on: bool) -> None:
        with self._lock:
            self._busy.remove(worker)
            if may_go_on and not self._closed.is_set():
                self._idle.append(worker)
                return
        worker.close()
        self._closed.wait(2 * BEAT_S)

    def _close_idle(self) -> None:
        with self._lock:
            idle, self._idle = self._idle, []
        for worker in idle:
            worker.close()
