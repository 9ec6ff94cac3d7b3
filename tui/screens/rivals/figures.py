"""Keeping the rivals' figures up to date, without ever holding up the screen or the dealer."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple, Self

from textual.widget import Widget

from table.errors import Failed, Refused
from table.histories.reader import History
from table.protocol.history import PlayerStats, TableSize
from tui.games.scene import Scene
from tui.words.statistics import title_of

# Where hands take no time, it is still asked only this often.
FAST_TABLES_REST_S = 1


class Sample(NamedTuple):
    """The hands that are like a table's. People play quite differently heads-up, or in a tournament."""

    game: str
    format: str
    size: TableSize

    @classmethod
    def like(cls, scene: Scene) -> Self:
        tournament = scene.snapshot["tournament"]
        ready = [seat for seat in scene.seats.values() if scene.can_be_dealt_in(seat)]
        size: TableSize = (
            "full" if len(scene.hand["players"] if scene.has_hand else ready) > 2 else "heads-up"
        )
        return cls(scene.snapshot["game"], tournament["format"] if tournament else "cash", size)

    @property
    def title(self) -> str:
        players = "heads-up" if self.size == "heads-up" else "3 or more players"
        return f"{title_of(self.game, self.format)}, {players}"


class _Question(NamedTuple):
    """Whose figures, from which hands. The answer changes only when another hand has been put away."""

    sample: Sample
    names: list[str]
    hands_put_away: int


class Figures:
    """It asks once for each hand, in a thread, and has one question out at a time."""

    def __init__(self, screen: Widget, history: History, changed: Callable[[], None]) -> None:
        self._screen, self._history, self._changed = screen, history, changed
        # None until the first answer.
        self.by_name: dict[str, PlayerStats] | None = None
        self._wanted: _Question | None = None
        self._asked: _Question | None = None
        self._is_busy = self._is_fast = False

    def follow(self, scene: Scene) -> None:
        # A hand that is on show may not have been counted yet.
        put_away = scene.snapshot["hand_number"] - scene.has_hand
        self._wanted = _Question(
            Sample.like(scene), [seat["name"] for seat in scene.seats.values()], put_away
        )
        self._is_fast = scene.snapshot["fast"]
        self._ask()

    def _ask(self) -> None:
        if self._wanted and self._wanted != self._asked and not self._is_busy:
            self._asked, self._is_busy = self._wanted, True
            # Not with `look_up`, which would make the player's keys wait for it.
            self._screen.run_worker(partial(self._find, self._wanted), thread=True)

    def _find(self, question: _Question) -> None:
        """After a failure the old figures stay, and the next hand tries again."""
        found, (game, format, size) = None, question.sample
        with suppress(Refused, Failed, OSError):
            found = self._history.rivals({"game": game, "format": format, "size": size}, question.names)
        self._screen.call_later(self._take, found)

    def _take(self, found: list[PlayerStats] | None) -> None:
        if found is not None:
            self.by_name = {each["name"]: each for each in found}
            self._changed()
        if self._is_fast:
            self._screen.set_timer(FAST_TABLES_REST_S, self._go_on)
        else:
            self._go_on()

    def _go_on(self) -> None:
        self._is_busy = False
        self._ask()
