"""`holecard odds`: answers that need no room or dealer. Each command loads numpy only once it is run."""

import typer

from table.games.poker.variants import HOLDEM, OMAHA
from tui.cli.card_words import taking_cards
from tui.cli.commands.odds import blackjack, equity, icm, push_fold

app = typer.Typer(
    help="Work out odds for any game, prize money and push-or-fold charts."
    "\n\nExample: holecard odds holdem AKs QQ+",
    rich_markup_mode=None,
    no_args_is_help=True,
)
app.command(cls=taking_cards(HOLDEM.hole_cards))(equity.holdem)
app.command(cls=taking_cards(OMAHA.hole_cards))(equity.omaha)
app.command()(blackjack.blackjack)
app.command(cls=icm.IcmCommand)(icm.icm)
app.command()(push_fold.push_fold)
