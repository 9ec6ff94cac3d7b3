"""Colours and glyphs. Drawing code names a role, such as `felt`, and the look decides the rest."""

from dataclasses import dataclass
from functools import cache

from rich.style import Style

# Chosen for each depth, because automatic downgrading turns the felt grey and the rail olive.
_COLOURS = {
    # role: true colour, 256 colours, 16 colours
    "room": ("#101216", 233, "black"),
    "panel": ("#1a1d23", 234, "black"),
    "plate": ("#2f343d", 237, "bright_black"),
    "plate_low": ("#22262d", 235, "black"),
    "text": ("#eceff4", 255, "bright_white"),
    "dim": ("#a2aab8", 248, "white"),
    "faint": ("#6c7483", 243, "white"),
    "ink": ("#16181d", 16, "black"),
    "gold": ("#f5c451", 221, "bright_yellow"),
    "good": ("#7fdc95", 114, "bright_green"),
    "bad": ("#ff8178", 210, "bright_red"),
    "rail": ("#6e4526", 94, "yellow"),
    "felt_edge": ("#0e5233", 22, "green"),
    "felt": ("#136a42", 22, "green"),
    "felt_slot": ("#105c39", 28, "green"),
    "felt_text": ("#ffffff", 231, "black"),
    "felt_dim": ("#a9dcbf", 151, "black"),
    "card": ("#fbf8f0", 231, "bright_white"),
    "card_dim": ("#9aa39b", 247, "white"),
    "card_won": ("#ffe9a3", 229, "bright_yellow"),
    "back": ("#28488f", 25, "blue"),
    "back_lines": ("#7391d6", 68, "bright_blue"),
    "red": ("#cf1f2e", 160, "red"),
    "blue": ("#1559c9", 26, "blue"),
    "green": ("#0d8038", 28, "green"),
    "chip_white": ("#ffffff", 231, "bright_white"),
    "chip_red": ("#ff6b61", 203, "red"),
    "chip_blue": ("#74b9ff", 111, "blue"),
    "no": ("#8f2d33", 88, "red"),
    "yes": ("#23629e", 25, "blue"),
    "more": ("#9a5b13", 130, "magenta"),
    "lit": ("#ffffff", 231, "bright_white"),
}
_DEPTHS = {"truecolor": 0, "256": 1}
# Without colour, these backgrounds are reverse video and the rest are plain.
_STANDS_OUT = {"card", "card_won", "gold", "lit", "bad"}
_RECEDES = {"faint", "rail"}

_ASCII = str.maketrans("─━│▕╭╮╰╯░▀▄●·…–‹›»←→↑↓≈∞×", "-=||++++#  o-~-<>><>^v~~x")
_SUITS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}
_HOLLOW_SUITS = {**_SUITS, "d": "♢", "h": "♡"}


@dataclass(frozen=True)
class Look:
    """The deck that was chosen, and the colours that the terminal has."""

    deck: str = "classic"
    # As Rich names it, or None for no colour at all.
    colours: str | None = "truecolor"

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

    def glyphs(self, text: str) -> str:
        return text.translate(_ASCII) if self.ascii else text


@cache
def style_of(look: Look, fg: str, bg: str, bold: bool) -> Style:
    if not look.colours:
        quiet = fg in _RECEDES or bg == "card_dim"
        return Style(color="default", bgcolor="default", bold=bold, dim=quiet, reverse=bg in _STANDS_OUT)
    depth = _DEPTHS.get(look.colours, 2)
    color, bgcolor = (
        f"color({_COLOURS[role][1]})" if depth == 1 else str(_COLOURS[role][depth]) for role in (fg, bg)
    )
    # Many 16-colour terminals show bold as the bright colour, which turns black to grey.
    return Style(color=color, bgcolor=bgcolor, bold=bold and (depth < 2 or color.startswith("bright")))
