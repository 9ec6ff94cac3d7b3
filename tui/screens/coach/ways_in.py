"""The coach's screens, for others to open. They load numpy, so each is imported only when it is wanted."""

from collections.abc import Callable

from table.games.poker.variants import HOLDEM
from table.histories.reader import History
from table.protocol.history import HandFilter
from tui.screens.base import BaseScreen


def grades_of(history: History, which: HandFilter) -> BaseScreen:
    from tui.screens.coach.grades import GradesScreen

    return GradesScreen.of(history, which)


def progress_of(history: History, game: str = HOLDEM.name) -> BaseScreen:
    from tui.screens.coach.progress import ProgressScreen

    return ProgressScreen(history, game)


def errors_of(history: Callable[[], History]) -> BaseScreen:
    from tui.screens.coach.errors import ErrorsScreen

    return ErrorsScreen(history)
