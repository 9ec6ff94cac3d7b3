"""Where a room keeps its files, and where its dealer listens."""

import fcntl
import hashlib
import os
import secrets
import socket
import stat
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import IO

from platformdirs import user_data_path

from table.errors import Refused
from table.paths import full_path
from table.text import name_key

SHARED_MARK = "holecard-shared-room"
# A socket's whole path must fit in 103 bytes on macOS.
LONGEST_SHARED_PATH = 90


class RoomFolder:
    def __init__(self, path: Path | None = None) -> None:
        self.path = full_path(path or user_data_path("holecard") / "room")
        if os.path.exists(self.path) and not os.path.isdir(self.path):
            raise Refused("bad_room", f"{self.path} is a file. A room is a folder.")
        self.database = self.path / "room.sqlite"
        self.log = self.path / "dealer.log"
        # A socket's path must be short, and the same from every terminal whatever its environment.
        self._runtime = Path(f"/tmp/holecard-{os.getuid()}")
        stem = hashlib.sha256(os.fsencode(self.path)).hexdigest()[:16]
        self.sockets = (self._runtime / f"{stem}.req", self._runtime / f"{stem}.pub")
        # Another user's way in to a room. It holds only sockets, so a visitor's own files go elsewhere.
        self.is_shared = os.path.exists(self.path / SHARED_MARK)
        self.own_files = user_data_path("holecard") / "visits" / stem if self.is_shared else self.path
        if self.is_shared:
            self.sockets = (self.path / "requests", self.path / "updates")

    @classmethod
    def share(cls, path: Path) -> "RoomFolder":
        """Set a folder up as a way in for whoever may open it."""
        path = full_path(path)
        if len(os.fsencode(path)) > LONGEST_SHARED_PATH:
            raise Refused("bad_room", f"A shared folder's path may take at most {LONGEST_SHARED_PATH} bytes.")
        if not path.exists():
            path.mkdir(parents=True)
            path.chmod(0o755)
        if any(path.iterdir()) and not (path / SHARED_MARK).exists():
            raise Refused("bad_room", f"{path} is in use for something else. Share an empty folder.")
        if path.stat().st_uid != os.getuid() or path.stat().st_mode & 0o022:
            raise Refused("bad_room", f"{path} must be yours, and nobody else may be able to write to it.")
        (path / SHARED_MARK).touch()
        if (shared := cls(path)).has_dealer():
            raise Refused("dealer_running", f"Another room is being shared in {path}.")
        return shared

    def create(self) -> None:
        self.own_files.mkdir(mode=0o700, parents=True, exist_ok=True)
        # A folder that holds someone's other files keeps its mode. Each of the room's files is private too.
        if self.own_files.stat().st_mode & 0o077 and not any(self.own_files.iterdir()):
            with suppress(PermissionError):
                self.own_files.chmod(0o700)

    def addresses(self) -> tuple[str, str]:
        """For requests, then for updates."""
        if self.path.exists() and not os.access(self.path, os.X_OK, effective_ids=True):
            raise Refused(
                "bad_room", f"You may not open {self.path}. Ask its host for the folder that they share."
            )
        if not self.is_shared:
            self._check_runtime()
        return f"ipc://{self.sockets[0]}", f"ipc://{self.sockets[1]}"

    def _check_runtime(self) -> None:
        self._runtime.mkdir(mode=0o700, exist_ok=True)
        found = self._runtime.lstat()
        # Anyone can make a folder in /tmp, and would then be sent the players' tokens.
        if found.st_uid != os.getuid() or not stat.S_ISDIR(found.st_mode) or found.st_mode & 0o077:
            raise Refused("bad_room", f"{self._runtime} must be a folder that only you can open. Remove it.")

    def has_dealer(self) -> bool:
        self.addresses()
        with socket.socket(socket.AF_UNIX) as probe:
            probe.settimeout(1)
            return probe.connect_ex(str(self.sockets[0])) == 0

    def host_token(self) -> str:
        return _token_in(self.file("host.token"))

    def token(self, name: str) -> str:
        self._make_token_folder()
        return _token_in(self._token_file(name))

    def has_token(self, name: str) -> bool:
        return self._token_file(name).exists()

    def claim(self, name: str) -> IO[bytes] | None:
        """Mark a name as being played, until the file is closed. None if another terminal has it."""
        self._make_token_folder()
        return _lock(self._token_file(name).with_suffix(".lock"), fcntl.LOCK_EX | fcntl.LOCK_NB)

    def dealer_lock(self) -> IO[bytes]:
        if self.is_shared:
            raise Refused("bad_room", f"{self.path} is only a way in to a room. Its host runs the dealer.")
        # Without it, a second dealer would silently take over the sockets.
        for _ in range(5):
            if lock := _lock(self.file("dealer.lock"), fcntl.LOCK_EX | fcntl.LOCK_NB):
                return lock
            # `expects_dealer` holds it for a moment.
            time.sleep(0.02)
        raise Refused("dealer_running", f"A dealer is already running the room in {self.path}.")

    def expects_dealer(self) -> bool:
        """Whether one holds the room, though it may be starting, or putting its sockets back."""
        with suppress(OSError), open(self.path / "dealer.lock", "rb") as file:
            try:
                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except BlockingIOError:
                return True
        return False

    def be_present(self) -> IO[bytes]:
        """Count as a person in the room, until the file is closed or this process ends in any way."""
        lock = _lock(self.file("people.lock"), fcntl.LOCK_SH)
        assert lock
        return lock

    def wait_until_empty(self) -> IO[bytes]:
        """Return once no person is present, and keep newcomers waiting until the file is closed."""
        lock = _lock(self.file("people.lock"), fcntl.LOCK_EX)
        assert lock
        return lock

    def _make_token_folder(self) -> None:
        self.file("tokens").mkdir(mode=0o700, exist_ok=True)

    def _token_file(self, name: str) -> Path:
        return self.own_files / "tokens" / f"{hashlib.sha256(name_key(name).encode()).hexdigest()[:24]}.token"

    def file(self, name: str) -> Path:
        self.create()
        return self.own_files / name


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
