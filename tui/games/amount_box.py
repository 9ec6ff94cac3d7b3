"""An amount being chosen, by typing or by steps."""

from contextlib import suppress
from typing import NamedTuple

from table.amounts import LONGEST_AMOUNT, read_amount
from table.errors import Refused
from table.text import plain
from tui.felt.buttons import Hint, Words
from tui.words.numbers import amount


class Size(NamedTuple):
    """An amount that is offered by name, such as half the pot."""

    name: str
    chips: int


class AmountBox:
    """`big_blind` and `bet` are what `2bb` and `3x` multiply."""

    def __init__(
        self, least: int, most: int, value: int, step: int, bet: int, big_blind: int | None = None
    ) -> None:
        self.least, self.most = least, most
        self._step, self._bet, self._big_blind = step, bet, big_blind
        # None until something is typed, which then takes the place of the chosen amount.
        self.typed: str | None = None
        self.choose(value)

    def read(self) -> int:
        """The amount, in range or not, or else `Refused`."""
        if self.typed is None:
            return self._chosen
        if not self.typed:
            raise Refused("bad_amount", f"Type an amount from {amount(self.least)} to {amount(self.most)}.")
        return read_amount(self.typed, big_blind=self._big_blind, bet=self._bet)

    @property
    def value(self) -> int | None:
        with suppress(Refused):
            return self.read()
        return None

    @property
    def text(self) -> str:
        return amount(self._chosen) if self.typed is None else f"{self.typed}_"

    def hint(self, examples: str) -> Hint:
        """What has been typed comes to, or `examples` until it can be read."""
        chips = self.value
        return [Words(f"That is {amount(chips)}.", "gold") if chips else Words(examples)]

    def choose(self, value: int) -> None:
        self._chosen, self.typed = max(self.least, min(self.most, value)), None

    def insert(self, text: str) -> None:
        """Whatever it is. Skipping a stray character would turn `25o0` into 250."""
        kept = " " if text == " " else plain(text)
        # One character past the limit, so that it is refused and not cut short.
        self.typed = f"{self.typed or ''}{kept}".lstrip()[: LONGEST_AMOUNT + 1]

    def delete(self) -> None:
        self.typed = (str(self._chosen) if self.typed is None else self.typed)[:-1]

    def clear(self) -> None:
        self.typed = ""

    def step(self, steps: int) -> None:
        self.choose((self.value or self._chosen) + steps * self._step)
