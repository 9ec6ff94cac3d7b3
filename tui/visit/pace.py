"""Telling the dealer of a quick game how fast to go, and when to wait."""

from table.client.client import Answer
from table.protocol.internal_requests import PaceRequest
from table.protocol.replies import EmptyReply
from table.speeds import Speed
from tui.games.scene import Scene
from tui.visit.link import TableLink


class PaceTeller:
    """It speaks only when its own screen changes, or two screens on one seat would overrule each other."""

    def __init__(self, link: TableLink) -> None:
        self._link = link
        self._told: PaceRequest | None = None

    def tell(self, scene: Scene | None, speed: Speed, is_covered: bool) -> None:
        is_theirs = scene is not None and scene.has_own_pace
        told, self._told = self._told, PaceRequest(self._link.table, speed, is_covered) if is_theirs else None
        if self._told and self._told != told:
            self._link.ask(self._told, self._heard)

    def _heard(self, answer: Answer[EmptyReply]) -> None:
        """The next scene makes it try again."""
        if isinstance(answer, Exception):
            self._told = None
