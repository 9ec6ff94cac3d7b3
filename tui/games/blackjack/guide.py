"""The game and the house rules, for the help page."""

from rich.text import Text

from table.games.blackjack.shapes import BlackjackRules
from tui.felt.look import Look
from tui.games.blackjack.narration import house_rules

_AIM = (
    "Get closer to 21 than the dealer without going over. "
    "An ace counts 11 or 1; a hand is soft while it counts 11."
)


def guide(rules: BlackjackRules, look: Look) -> Text:
    extras = {
        "Double takes one card for a second bet.": rules["double_on"] != "none",
        "Split plays a pair as two hands.": rules["max_hands"] > 1,
        "Surrender gives up half the bet.": rules["surrender"] != "none",
    }
    plays = " ".join(words for words, allowed in extras.items() if allowed) or "Here you only hit or stand."
    heading = f"bold {look.colour('gold')}"
    return Text.assemble(
        ("The game\n", heading),
        f"{_AIM}\n\n{plays}\n\n",
        ("House rules\n", heading),
        " · ".join(house_rules(rules)),
    )
