"""An amount being chosen, by digits or by steps."""

from tui.draw.chips import amount


class AmountBox:
    def __init__(self, least: int, most: int, value: int, step: int) -> None:
        self.least, self.most, self.step = least, most, step
        self.choose(value)

    @property
    def fits(self) -> bool:
        return self.least <= self.value <= self.most

    @property
    def text(self) -> str:
        return f"{amount(self.value) if self.value else ''}{'_' if self._typing else ''}"

    @property
    def _has_room(self) -> bool:
        """A number that is already too large needs no more digits to be refused."""
        return not self._typing or self.value <= self.most

    def choose(self, value: int) -> None:
        self.value = max(self.least, min(self.most, value))
        # The next digit starts a new number.
        self._typing = False

    def press(self, key: str) -> bool:
        if key.isdecimal():
            self.value = (self.value * 10 * self._typing + int(key)) if self._has_room else self.value
            self._typing = True
        elif key == "backspace":
            self.value, self._typing = self.value // 10, True
        elif key in ("up", "down"):
            self.choose(self.value + (self.step if key == "up" else -self.step))
        else:
            return False
        return True
