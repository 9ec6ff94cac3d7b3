"""What a bot is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from inspect import getattr_static
from random import Random
from typing import TYPE_CHECKING, Any

from table import Action


class _NewHook:
    """A method that does nothing, and that only `super()` finds. An older bot may have a flag so named."""

    def __get__(self, bot: object, kind: type) -> Callable[[Any], None]:
        if bot is not None and getattr_static(kind, "hand_started") is self:
            raise AttributeError("hand_started")
        return lambda view: None


class Bot(ABC):
    """One instance plays one seat, hand after hand, so it may keep notes on `self`."""

    # Each seated bot is given its own, which tells nothing about the deck.
    random: Random = Random()
    # The games that it can play. With none named, it plays hold'em or blackjack.
    games: Collection[str] = ()
    # Where a table allows them.
    straddles: bool = False
    runs_it_twice: bool = False

    @abstractmethod
    def act(self, view: Any) -> Action | str:
        """Choose from `view.legal`. Where there is no amount to choose, "fold" will do for an Action."""

    if TYPE_CHECKING:

        def hand_started(self, view: Any) -> None:
            """Optional: see each hand as it is dealt, before anyone acts."""

    else:
        hand_started = _NewHook()

    def hand_finished(self, view: Any) -> None:  # noqa: B027
        """Optional: see how each hand that this bot was dealt ended."""


class SlowBot(Bot):
    """A built-in bot that thinks for long enough to keep a person waiting. It is not public."""

    @abstractmethod
    def hurry(self, is_hurried: bool) -> None:
        """While it is hurried, it tries nothing slow."""
