"""The ranks of hands and the table's own rules, for the help page."""

from rich.text import Text

from table.games.cards import read_cards
from table.games.interface import Rules
from table.games.poker.variants import Variant
from tui.felt.look import Look, style_of
from tui.words.manual.games import HANDS
from tui.words.poker import house_rules


def guide(look: Look, variant: Variant, rules: Rules) -> Text:
    heading, lines = f"bold {look.colour('gold')}", []
    # A hand from a file comes with none of its table's rules.
    if rules and (own := house_rules(variant, rules)):
        lines += [Text("At this table", heading), *map(Text, own), Text()]
    lines.append(Text("Hands, best first", heading))
    for name, cards, _ in HANDS:
        faces = (
            Text(look.card(card).ljust(3), style_of(look, look.suit_colour(card), "card", bold=True))
            for card in read_cards(cards)
        )
        lines += [Text(name.ljust(16)) + Text(" ").join(faces), Text()]
    return Text("\n").join(lines[:-1])
