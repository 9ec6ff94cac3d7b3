"""The files beside a bot, kept apart from those beside any other.

Python has one table of modules for a whole process, so of two bots that each import a `utils`, the second
would get the first's. Each folder therefore keeps its own modules and search path, and puts them in place
before any of its code runs. That also covers an import inside `act`.
"""

import os
import sys
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import ClassVar


class Neighbours:
    """The modules and search path of one folder of bots. Get one with `neighbours_of`."""

    _in_place: ClassVar["Neighbours | None"] = None

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._modules: dict[str, ModuleType] = {}
        # The search path is made at first use. A bot may add to it.
        self._path: list[str] = []
        self._usual_path: list[str] = []
        self._not_ours: set[str] = set()
        self._modules_seen = 0

    def enter(self) -> None:
        if Neighbours._in_place is self:
            return
        Neighbours.leave()
        if not self._path:
            self._usual_path, self._not_ours = sys.path[:], set(sys.modules)
            self._path = _after_libraries(str(self._folder))
        sys.path[:] = self._path
        sys.modules.update(self._modules)
        Neighbours._in_place, self._modules_seen = self, len(sys.modules)

    @staticmethod
    def leave() -> None:
        """Put away whichever folder is in place."""
        if neighbours := Neighbours._in_place:
            neighbours._put_away()
            Neighbours._in_place = None

    def sources(self) -> dict[str, bytes]:
        """Each file that has been loaded from the folder, by its path inside it."""
        Neighbours.leave()
        files = {Path(file) for each in self._modules.values() if (file := getattr(each, "__file__", None))}
        inside = (file for file in files if file.suffix == ".py" and file.is_relative_to(self._folder))
        return {str(file.relative_to(self._folder)): file.read_bytes() for file in sorted(inside)}

    def _put_away(self) -> None:
        self._path = sys.path[:]
        # Few decisions import anything, and looking through every module would slow them all.
        if len(sys.modules) != self._modules_seen:
            new = sys.modules.keys() - self._not_ours
            ours = {name for name in new if "." not in name and self._holds(sys.modules[name])}
            self._modules = {name: sys.modules[name] for name in new if name.partition(".")[0] in ours}
        for name in self._modules:
            sys.modules.pop(name, None)
        sys.path[:] = self._usual_path

    def _holds(self, module: ModuleType) -> bool:
        """Whether a top-level module came from the folder, or from a place that its bot added to the path."""
        added = set(self._path) - set(self._usual_path)
        places = {str(self._folder), *map(os.path.abspath, added)}
        found_at = getattr(module, "__path__", None) or [getattr(module, "__file__", None) or os.sep]
        return any(os.path.dirname(os.path.abspath(each)) in places for each in found_at)


def _after_libraries(folder: str) -> list[str]:
    """So a stray `random.py` hides nothing. A checkout that holecard runs from comes later still."""
    # The standard library ends with lib-dynload. In the sandbox it comes after the installed packages.
    endings = ("-packages", "lib-dynload")
    libraries = [at for at, place in enumerate(sys.path, start=1) if place.endswith(endings)]
    at = max(libraries, default=len(sys.path))
    return [*sys.path[:at], folder, *sys.path[at:]]


@cache
def _of_folder(folder: Path) -> Neighbours:
    return Neighbours(folder)


def neighbours_of(bot: Path) -> Neighbours:
    return _of_folder(bot.parent)
