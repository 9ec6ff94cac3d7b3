"""What each game provides for taking a seated player's decisions."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from table.amounts import LONGEST_AMOUNT, could_begin_amount
from table.errors import Refused
from table.games.interface import PublicT
from tui.games.player import SeatedPlayer
from tui.games.scene import Scene
from tui.widgets.amount_box import AmountBox
from tui.widgets.buttons import Button, HintLine


class Controls(ABC, Generic[PublicT]):
    """A seated player's keys."""

    scene: Scene[PublicT]

    def __init__(self, player: SeatedPlayer) -> None:
        self.player = player

    @property
    @abstractmethod
    def shares(self) -> tuple[int, ...]:
        """The action bar's slots, as shares of its width."""

    @abstractmethod
    def see(self, scene: Scene[PublicT]) -> None: ...

    @abstractmethod
    def press(self, key: str) -> bool:
        """Whether the key meant something here."""

    @property
    @abstractmethod
    def typing(self) -> AmountBox | None:
        """The box that has the keyboard, if any."""

    @abstractmethod
    def press_in_box(self, key: str, box: AmountBox) -> None:
        """While a box has the keyboard every key comes here, and only clicks go to `press`."""

    def read_box(self, box: AmountBox) -> int | None:
        """None if it cannot be read, in which case the player is told why."""
        try:
            return box.read()
        except Refused as refused:
            self.player.tell(refused.advice, "bad")
            return None

    def paste(self, text: str) -> None:
        # An amount opens the box, as its first key would. Anything else must not take the keyboard.
        if self.typing:
            self.typing.insert(text)
        elif could_begin_amount(text := text.strip()) and len(text) <= LONGEST_AMOUNT:
            self.press(text[0])
            if self.typing:
                self.typing.insert(text[1:])

    @abstractmethod
    def buttons(self) -> Sequence[Button | None]: ...

    @abstractmethod
    def hint(self) -> HintLine: ...
