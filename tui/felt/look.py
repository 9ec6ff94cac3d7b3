"""Colours and glyphs. Drawing code names a role, such as `felt`, and the look decides the rest."""

from dataclasses import dataclass
from functools import cache

from rich.style import Style

from tui.felt.themes import PALETTES

_DEPTHS = {"truecolor": 0, "256": 1}
# Without colour, these backgrounds are reverse video and the rest are plain.
_STANDS_OUT = {"card", "card_won", "gold", "lit", "bad"}
_RECEDES = {"faint", "rail"}

_ASCII = str.maketrans("─━│▕╭╮╰╯░▀▄●·…–‹›»←→↑↓≈∞×≡▼▲▌✎▁▂▃▅▆▇", "-=||++++#  o-~-<>><>^v~~x=v^|*      ")
_SUITS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}
_HOLLOW_SUITS = {**_SUITS, "d": "♢", "h": "♡"}


@dataclass(frozen=True)
class Look:
    """How one person has chosen to be shown things, and the colours that their terminal has."""

    deck: str = "classic"
    # As Rich names it, or None for no colour at all.
    colours: str | None = "truecolor"
    theme: str = "dark"
    stacks_in_blinds: bool = False

    @property
    def ascii(self) -> bool:
        return self.deck == "ascii"

    def suit(self, card: str) -> str:
        if self.ascii:
            return card[1]
        return (_HOLLOW_SUITS if self.deck == "mono" or not self.colours else _SUITS).get(card[1], "?")

    def rank(self, card: str) -> str:
        return "10" if card[0] == "T" and not self.ascii else card[0]

    def card(self, card: str) -> str:
        return self.rank(card) + self.suit(card)

    def cards(self, cards: list[str] | tuple[str, ...]) -> str:
        return " ".join(map(self.card, cards))

    def suit_colour(self, card: str) -> str:
        if self.deck == "four-colour":
            return {"c": "green", "d": "blue", "h": "red"}.get(card[1], "ink")
        return "red" if card[1] in "dh" and self.deck != "mono" else "ink"

    def colour(self, role: str) -> str:
        """As Rich names it."""
        if not self.colours:
            return "default"
        choice = PALETTES[self.theme][role][_DEPTHS.get(self.colours, 2)]
        return f"color({choice})" if isinstance(choice, int) else choice


def in_ascii(text: str) -> str:
    """Our own borders and symbols, for the ASCII deck."""
    return text.translate(_ASCII)


@cache
def style_of(look: Look, fg: str, bg: str, bold: bool) -> Style:
    if not look.colours:
        quiet = fg in _RECEDES or bg == "card_dim"
        return Style(color="default", bgcolor="default", bold=bold, dim=quiet, reverse=bg in _STANDS_OUT)
    colour = look.colour(fg)
    # Many 16-colour terminals show bold as the bright colour, which turns black to grey.
    can_be_bold = look.colours in _DEPTHS or colour.startswith("bright")
    return Style(color=colour, bgcolor=look.colour(bg), bold=bold and can_be_bold)
