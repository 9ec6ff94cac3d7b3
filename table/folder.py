"""Where a room keeps its files, and where its dealer listens."""

import fcntl
import hashlib
import os
import secrets
import socket
import stat
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import IO

from platformdirs import user_data_path

from table.refused import Refused
from table.text import name_key


class RoomFolder:
    def __init__(self, path: Path | None = None) -> None:
        self.path = (path or user_data_path("holecard") / "room").expanduser().resolve()
        self.database = self.path / "room.sqlite"
        self.log = self.path / "dealer.log"
        # A socket's path must be short, and the same from every terminal whatever its environment.
        self._runtime = Path(f"/tmp/holecard-{os.getuid()}")
        stem = hashlib.sha256(os.fsencode(self.path)).hexdigest()[:16]
        self.sockets = (self._runtime / f"{stem}.req", self._runtime / f"{stem}.pub")

    def create(self) -> None:
        if self.path.exists() and not self.path.is_dir():
            raise Refused("bad_room", f"{self.path} is a file. A room is a folder.")
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        # A folder that holds someone's other files keeps its mode. Each of the room's files is private too.
        if self.path.stat().st_mode & 0o077 and not any(self.path.iterdir()):
            with suppress(PermissionError):
                self.path.chmod(0o700)

    def addresses(self) -> tuple[str, str]:
        """For requests, then for updates."""
        self._runtime.mkdir(mode=0o700, exist_ok=True)
        found = self._runtime.lstat()
        # Anyone can make a folder in /tmp, and would then be sent the players' tokens.
        if found.st_uid != os.getuid() or not stat.S_ISDIR(found.st_mode) or found.st_mode & 0o077:
            raise Refused("bad_room", f"{self._runtime} must be a folder that only you can open. Remove it.")
        return f"ipc://{self.sockets[0]}", f"ipc://{self.sockets[1]}"

    def has_dealer(self) -> bool:
        self.addresses()
        with socket.socket(socket.AF_UNIX) as probe:
            probe.settimeout(1)
            return probe.connect_ex(str(self.sockets[0])) == 0

    def host_token(self) -> str:
        return _token_in(self._file("host.token"))

    def token(self, name: str) -> str:
        return _token_in(self._token_file(name))

    def claim(self, name: str) -> IO[bytes] | None:
        """Mark a name as being played, until the file is closed. None if another terminal has it."""
        return _lock(self._token_file(name).with_suffix(".lock"), fcntl.LOCK_EX | fcntl.LOCK_NB)

    def dealer_lock(self) -> IO[bytes]:
        # Without it, a second dealer would silently take over the sockets.
        if not (lock := _lock(self._file("dealer.lock"), fcntl.LOCK_EX | fcntl.LOCK_NB)):
            raise Refused("dealer_running", f"A dealer is already running the room in {self.path}.")
        return lock

    def be_present(self) -> IO[bytes]:
        """Count as a person in the room, until the file is closed or this process ends in any way."""
        lock = _lock(self._file("people.lock"), fcntl.LOCK_SH)
        assert lock
        return lock

    def wait_until_empty(self) -> IO[bytes]:
        """Return once no person is present, and keep newcomers waiting until the file is closed."""
        lock = _lock(self._file("people.lock"), fcntl.LOCK_EX)
        assert lock
        return lock

    def _token_file(self, name: str) -> Path:
        self._file("tokens").mkdir(mode=0o700, exist_ok=True)
        return self.path / "tokens" / f"{hashlib.sha256(name_key(name).encode()).hexdigest()[:24]}.token"

    def _file(self, name: str) -> Path:
        self.create()
        return self.path / name


def open_private(path: str | Path, flags: int) -> int:
    """An `opener` for files that only their owner may read."""
    return os.open(path, flags, 0o600)


def write_whole(path: Path, text: str, *, replace: bool) -> None:
    """Write a private file so that nobody ever sees half of it."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent, encoding="utf-8") as draft:
        draft.write(text)
        draft.flush()
        os.fsync(draft.fileno())
        if replace:
            os.link(draft.name, f"{draft.name}.new")
            os.replace(f"{draft.name}.new", path)
        else:
            os.link(draft.name, path)


def _token_in(path: Path) -> str:
    if not path.exists():
        # If another terminal gets there first, its token stands.
        with suppress(FileExistsError):
            write_whole(path, secrets.token_urlsafe(32), replace=False)
    return path.read_text().strip()


def _lock(path: Path, how: int) -> IO[bytes] | None:
    file = open(path, "ab", opener=open_private)  # noqa: SIM115
    try:
        fcntl.flock(file, how)
    except BlockingIOError:
        file.close()
        return None
    return file
