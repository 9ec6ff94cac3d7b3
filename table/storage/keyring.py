"""The tokens of the names that are played from one folder."""

import fcntl
import hashlib
from pathlib import Path
from typing import IO

from table.private_files import write_whole
from table.protocol.identity import Identity
from table.storage.folder import RoomFolder, lock_file, token_in
from table.text import name_key


class Keyring:
    """A token for each name, made when it is first wanted. It holds one name as being played."""

    def __init__(self, folder: RoomFolder) -> None:
        self._folder = folder
        self._held: IO[bytes] | None = None

    def close(self) -> None:
        if self._held:
            self._held.close()

    def identity(self, name: str, bot: bool) -> Identity:
        host = None if self._folder.is_shared else self._folder.host_token()
        return Identity(name, self.token(name), bot, host)

    def token(self, name: str) -> str:
        return token_in(self._ready_file_for(name))

    def tokens(self) -> set[str]:
        return {token_in(path) for path in (self._folder.own_files / "tokens").glob("*.token")}

    def keep(self, name: str, token: str) -> None:
        write_whole(self._ready_file_for(name), token, replace=True)

    def has_token(self, name: str) -> bool:
        return self._file_for(name).exists()

    def claim(self, name: str) -> bool:
        """Hold this name in place of the last, until closed. False if another terminal has it."""
        self.close()
        self._held = lock_file(self._ready_file_for(name).with_suffix(".lock"), fcntl.LOCK_EX | fcntl.LOCK_NB)
        return self._held is not None

    def _ready_file_for(self, name: str) -> Path:
        self._folder.file("tokens").mkdir(mode=0o700, exist_ok=True)
        return self._file_for(name)

    def _file_for(self, name: str) -> Path:
        stem = hashlib.sha256(name_key(name).encode()).hexdigest()[:24]
        return self._folder.own_files / "tokens" / f"{stem}.token"
