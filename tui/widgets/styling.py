"""A look, as Textual's own widgets need it."""

from rich.color import Color
from rich.segment import Segment
from rich.text import Text
from textual.filter import LineFilter

from tui.felt.look import Look, in_ascii
from tui.felt.themes import PALETTES


def css_variables(look: Look) -> dict[str, str]:
    """For the stylesheet: the role `plate_low` is `$plate-low`."""
    return {role.replace("_", "-"): _in_css(look.colour(role)) for role in PALETTES[look.theme]}


def _in_css(colour: str) -> str:
    # Textual has no names for the 256, but finds each again from its exact value.
    return Color.parse(colour).get_truecolor().hex if colour.startswith(("#", "color(")) else f"ansi_{colour}"


def coloured(look: Look, text: str, role: str, bold: bool = False) -> Text:
    return Text.styled(text, f"{'bold ' * bold}{look.colour(role)}")


class AsciiFilter(LineFilter):
    """Replaces borders and symbols in every widget, for the ASCII deck."""

    def apply(self, segments: list[Segment], background: object) -> list[Segment]:
        return [segment._replace(text=in_ascii(segment.text)) for segment in segments]
