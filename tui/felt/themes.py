"""The colour of each role in each theme.

They are chosen for each depth, because automatic downgrading turns the felt grey and the rail olive.
"""

from collections.abc import Mapping

# By role: in true colour, in 256 colours, and in 16.
Palette = Mapping[str, tuple[str, int, str]]

_DARK: Palette = {
    "room": ("#101216", 233, "black"),
    "panel": ("#1a1d23", 234, "black"),
    "plate": ("#2f343d", 237, "bright_black"),
    "plate_low": ("#22262d", 235, "black"),
    "text": ("#eceff4", 255, "bright_white"),
    "dim": ("#a2aab8", 248, "white"),
    "faint": ("#6c7483", 243, "white"),
    # Text on `gold`, `good`, `bad` and `lit`.
    "inverse": ("#16181d", 16, "black"),
    "sky": ("#74b9ff", 111, "bright_blue"),
    "violet": ("#c9a2ff", 183, "bright_magenta"),
    "teal": ("#5fd7d7", 80, "bright_cyan"),
    "orange": ("#ffa552", 215, "yellow"),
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
    "most": ("#6d3fb0", 55, "cyan"),
    "button_text": ("#ffffff", 231, "bright_white"),
    "lit": ("#ffffff", 231, "bright_white"),
}

# The felt and the cards are as in the dark. Only the room around them changes.
_LIGHT: Palette = {
    **_DARK,
    "room": ("#d5dae1", 254, "white"),
    "panel": ("#f5f6f8", 231, "bright_white"),
    "plate": ("#c3cddb", 251, "bright_cyan"),
    "plate_low": ("#e8ebef", 255, "bright_white"),
    "text": ("#14171c", 16, "black"),
    "dim": ("#434b58", 238, "black"),
    "faint": ("#646c79", 241, "bright_black"),
    "inverse": ("#ffffff", 231, "bright_white"),
    "sky": ("#1150b5", 25, "blue"),
    "violet": ("#7a2fc0", 91, "magenta"),
    "teal": ("#006b6b", 23, "cyan"),
    "orange": ("#a84300", 130, "bright_red"),
    "gold": ("#7d4600", 94, "blue"),
    "good": ("#0b6630", 22, "green"),
    "bad": ("#a8171f", 124, "red"),
    "rail": ("#9a6a3c", 137, "yellow"),
    "lit": ("#14171c", 16, "black"),
}

_HIGH_CONTRAST: Palette = {
    **_DARK,
    "room": ("#000000", 16, "black"),
    "panel": ("#000000", 16, "black"),
    "plate": ("#3a3a3a", 237, "blue"),
    "plate_low": ("#1c1c1c", 234, "black"),
    "text": ("#ffffff", 231, "bright_white"),
    "dim": ("#eeeeee", 255, "bright_white"),
    "faint": ("#c6c6c6", 251, "white"),
    "inverse": ("#000000", 16, "black"),
    "sky": ("#87d7ff", 117, "bright_cyan"),
    "violet": ("#ffafff", 219, "bright_magenta"),
    "teal": ("#00ffd7", 50, "cyan"),
    "orange": ("#ffaf5f", 215, "yellow"),
    "ink": ("#000000", 16, "black"),
    "gold": ("#ffff00", 226, "bright_yellow"),
    "good": ("#5fff87", 84, "bright_green"),
    "bad": ("#ffafaf", 217, "bright_red"),
    "rail": ("#d0d0d0", 252, "white"),
    "felt_edge": ("#002814", 233, "black"),
    "felt": ("#002814", 233, "black"),
    "felt_slot": ("#14502f", 242, "white"),
    "felt_text": ("#ffffff", 231, "bright_white"),
    "felt_dim": ("#eeeeee", 255, "bright_white"),
    "card": ("#ffffff", 231, "bright_white"),
    "card_dim": ("#b2b2b2", 249, "white"),
    "card_won": ("#ffff87", 228, "bright_yellow"),
    "red": ("#af0000", 124, "red"),
    "blue": ("#0000d7", 20, "blue"),
    "green": ("#005f00", 22, "green"),
    "no": ("#870000", 88, "red"),
    "yes": ("#0000af", 19, "blue"),
    "more": ("#5f0087", 54, "magenta"),
    "most": ("#5f5f00", 58, "cyan"),
}

PALETTES: Mapping[str, Palette] = {"dark": _DARK, "light": _LIGHT, "high-contrast": _HIGH_CONTRAST}
