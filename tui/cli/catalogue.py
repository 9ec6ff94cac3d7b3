"""The games, bots and presets, for `--help`."""

from bots.registry import built_in_names
from table.games.registry import GAMES

# A game, and what it has.
Rows = list[tuple[str, str]]

BOTS: Rows = [(game, ", ".join(names)) for game, names in built_in_names().items()]
PRESETS: Rows = [(name, ", ".join(game.presets)) for name, game in GAMES.items() if game.presets]
CATALOGUE = {
    "Games": [(name, game.title) for name, game in GAMES.items()],
    "Built-in bots, for --bots": BOTS,
    "Presets, for --rules": PRESETS,
}


def in_sentences(rows: Rows) -> str:
    """For a flag's help."""
    return " ".join(f"For {game}: {words}." for game, words in rows)
