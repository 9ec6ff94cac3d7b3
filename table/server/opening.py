"""How a room was last opened to other people, so that one command can open it the same way again."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple, Self

from table.errors import Refused
from table.private_files import write_whole
from table.server.config import RoomConfig, SshOptions, WebOptions
from table.storage.folder import RoomFolder
from table.validation import flag, read_fields, read_shape, text

_OTHER_FIELDS = {"share": text(4096, default=None), "owner": text(4096), "fast": flag()}


class Opening(NamedTuple):
    """The ways in, and the pace. The tables are in the room itself."""

    ssh: SshOptions = SshOptions()
    web: WebOptions = WebOptions()
    share: str | None = None
    owner: str = ""
    fast: bool = False

    def save(self, folder: RoomFolder) -> None:
        write_whole(folder.last_opening, json.dumps(self._asdict(), default=asdict), replace=True)

    @classmethod
    def last(cls, folder: RoomFolder) -> Self | None:
        if not folder.last_opening.exists():
            return None
        try:
            saved = json.loads(folder.last_opening.read_bytes())
            ssh, web = read_shape(saved["ssh"], SshOptions), read_shape(saved.get("web", {}), WebOptions)
            return cls(ssh, web, **read_fields(saved, _OTHER_FIELDS, "bad_file"))
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError, Refused):
            advice = f"{folder.last_opening} is damaged. Use holecard serve, with its flags."
            raise Refused("bad_file", advice) from None

    @property
    def config(self) -> RoomConfig:
        share = Path(self.share) if self.share else None
        return RoomConfig(ssh=self.ssh, web=self.web, share=share, owner=self.owner)
