"""Where a room keeps its files, and where its dealer listens."""

import fcntl
import hashlib
import os
import secrets
import stat
import time
from contextlib import suppress
from pathlib import Path
from typing import IO

from platformdirs import user_data_path

from table.errors import NoDealer, Refused
from table.paths import full_path
from table.private_files import open_private, write_whole
from table.protocol.addresses import Endpoint

SHARED_MARK = "holecard-shared-room"
# A socket's whole path must fit in 103 bytes on macOS.
LONGEST_SHARED_PATH = 90
SOCKETS_WITHIN_S = 5


class RoomFolder:
    """The folder that is a room, or that is another Unix user's way in to one."""

    def __init__(self, path: Path | None = None) -> None:
        usual = os.environ.get("HOLECARD_ROOM") or user_data_path("holecard") / "room"
        self.path = full_path(path or Path(usual))
        if os.path.exists(self.path) and not os.path.isdir(self.path):
            raise Refused("bad_room", f"{self.path} is a file. A room is a folder.")
        self.database = self.path / "room.sqlite"
        self.log = self.path / "dealer.log"
        self.last_opening = self.path / "opening.json"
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

    def endpoint(self) -> Endpoint:
        if self.path.exists() and not os.access(self.path, os.X_OK, effective_ids=True):
            raise Refused(
                "bad_room", f"You may not open {self.path}. Ask its host for the folder that they share."
            )
        if not self.is_shared:
            self._check_runtime()
        return Endpoint(f"ipc://{self.sockets[0]}", f"ipc://{self.sockets[1]}", str(self.path))

    def _check_runtime(self) -> None:
        self._runtime.mkdir(mode=0o700, exist_ok=True)
        found = self._runtime.lstat()
        # Anyone can make a folder in /tmp, and would then be sent the players' tokens.
        if found.st_uid != os.getuid() or not stat.S_ISDIR(found.st_mode) or found.st_mode & 0o077:
            raise Refused("bad_room", f"{self._runtime} must be a folder that only you can open. Remove it.")

    def has_dealer(self) -> bool:
        return self.endpoint().is_open()

    def require_room(self) -> None:
        if not self.database.exists():
            raise Refused("bad_room", f"There is no room in {self.path} yet. Start one with: holecard serve")

    def require_dealer(self) -> None:
        """Wait for one that is starting, and raise `NoDealer` if there is none."""
        give_up = time.monotonic() + SOCKETS_WITHIN_S
        while not self.has_dealer():
            if not self.expects_dealer():
                how = "reopen" if self.last_opening.exists() else "serve"
                raise NoDealer(
                    f"No dealer is running the room in {self.path}. Start one with: holecard {how}"
                )
            if time.monotonic() > give_up:
                raise NoDealer(f"The dealer of {self.path} does not answer.")
            time.sleep(0.02)

    def host_token(self) -> str:
        return token_in(self.file("host.token"))

    def dealer_lock(self) -> IO[bytes]:
        if self.is_shared:
            raise Refused("bad_room", f"{self.path} is only a way in to a room. Its host runs the dealer.")
        # Without it, a second dealer would silently take over the sockets.
        for _ in range(5):
            if lock := lock_file(self.file("dealer.lock"), fcntl.LOCK_EX | fcntl.LOCK_NB):
                return lock
            # `expects_dealer` holds it for a moment.
            time.sleep(0.02)
        advice = "If a holecard screen started it, quit that screen first."
        raise Refused("dealer_running", f"A dealer is already running the room in {self.path}. {advice}")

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
        lock = lock_file(self.file("people.lock"), fcntl.LOCK_SH)
        assert lock
        return lock

    def wait_until_empty(self) -> IO[bytes]:
        """Return once no person is present, and keep newcomers waiting until the file is closed."""
        lock = lock_file(self.file("people.lock"), fcntl.LOCK_EX)
        assert lock
        return lock

    def file(self, name: str) -> Path:
        self.create()
        return self.own_files / name


def token_in(path: Path) -> str:
    if not path.exists():
        # If another terminal gets there first, its token stands.
        with suppress(FileExistsError):
            write_whole(path, secrets.token_urlsafe(32), replace=False)
    return path.read_text().strip()


def lock_file(path: Path, how: int) -> IO[bytes] | None:
    file = open(path, "ab", opener=open_private)  # noqa: SIM115
    try:
        fcntl.flock(file, how)
    except BlockingIOError:
        file.close()
        return None
    return file
