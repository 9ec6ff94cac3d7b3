import pytest
from rich.color import Color

from tui.felt.look import Look
from tui.felt.themes import PALETTES
from tui.preferences import THEMES

# What is written on what.
PAIRS = [
    *(
        (ink, paper)
        for ink in ("text", "dim", "gold", "good", "bad")
        for paper in ("room", "panel", "plate_low")
    ),
    *(("inverse", paper) for paper in ("gold", "good", "bad", "lit")),
    *(("button_text", paper) for paper in ("yes", "no", "more")),
    *((ink, "card") for ink in ("ink", "red", "blue", "green")),
    ("text", "plate"),
    ("felt_text", "felt"),
]


def contrast(look, *roles):
    """As WCAG 2 defines it."""

    def luminance(role):
        shares = Color.parse(look.colour(role)).get_truecolor().normalized
        red, green, blue = (x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in shares)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted(map(luminance, roles))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("colours", ["truecolor", "256"])
@pytest.mark.parametrize("theme", THEMES)
def test_text_stands_out(theme, colours):
    look, least = Look(colours=colours, theme=theme), 7 if theme == "high-contrast" else 4.5
    assert [pair for pair in PAIRS if contrast(look, *pair) < least] == []


@pytest.mark.parametrize("theme", THEMES)
def test_in_sixteen_colours_no_text_is_the_colour_of_its_background(theme):
    look = Look(colours="standard", theme=theme)
    assert PALETTES[theme].keys() == PALETTES["dark"].keys()
    assert [pair for pair in PAIRS if look.colour(pair[0]) == look.colour(pair[1])] == []
