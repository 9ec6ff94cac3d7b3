"""The ranks of hands and the table's own rules, for the help page."""

from rich.text import Text

from table.games.cards import read_cards
from table.games.interface import Rules
from table.games.poker.variants import Variant
from tui.felt.look import Look, style_of
from tui.words.poker import house_rules

_RANKS = (
    ("Straight flush", "9h8h7h6h5h"),
    ("Four of a kind", "QsQhQdQc"),
    ("Full house", "KsKhKd4c4s"),
    ("Flush", "AdJd8d5d2d"),
    ("Straight", "8c7d6s5h4c"),
    ("Three of a kind", "7s7h7c"),
    ("Two pair", "JhJc9s9d"),
    ("Pair", "AsAh"),
    ("High card", "Kd"),
)


def guide(look: Look, variant: Variant, rules: Rules) -> Text:
    heading, lines = f"bold {look.colour('gold')}", []
    # A hand from a file comes with none of its table's rules.
    if rules and (own := house_rules(variant, rules)):
        lines += [Text("At this table", heading), *map(Text, own), Text()]
    lines.append(Text("Hands, best first", heading))
    for name, cards in _RANKS:
        faces = (
            Text(look.card(card).ljust(3), style_of(look, look.suit_colour(card), "card", bold=True))
            for card in read_cards(cards)
        )
        lines += [Text(name.ljust(16)) + Text(" ").join(faces), Text()]
    return Text("\n").join(lines[:-1])
