"""How a room was last opened to other people, so that one command can open it the same way again."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple, Self

from table.errors import Refused
from table.private_files import write_whole
from table.server.config import RoomConfig, SshOptions, WebOptions
from table.storage.folder import RoomFolder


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
            ssh, web = SshOptions(**saved["ssh"]), WebOptions(**saved.get("web", {}))
            return cls(ssh, web, saved["share"], saved["owner"], saved["fast"])
        except (ValueError, TypeError, KeyError):
            advice = f"{folder.last_opening} is damaged. Use holecard serve, with its flags."
            raise Refused("bad_file", advice) from None

    @property
    def config(self) -> RoomConfig:
        share = Path(self.share) if self.share else None
        return RoomConfig(ssh=self.ssh, web=self.web, share=share, owner=self.owner)
