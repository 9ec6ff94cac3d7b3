"""A finished hand as a line of the history."""

from collections.abc import Sequence
from datetime import datetime

from rich.text import Text

from table.games.cards import UNKNOWN, Card
from table.games.registry import GAMES
from table.protocol.history import SeenHand, currency_of, site_mark
from table.text import name_key
from tui.felt.chips import tone
from tui.felt.look import Look
from tui.games.recorded import ending_of
from tui.games.registry import STAGES
from tui.screens.history.search import Sorting
from tui.widgets.listing import Column, Row
from tui.widgets.styling import coloured
from tui.words.filters import POSITIONS
from tui.words.money import money, signed_money
from tui.words.numbers import amount

# Each key is also the order that the column sorts by.
_COLUMNS = (
    Column("time", "When"),
    Column("table", "Table", spare=3),
    Column("cards", "Cards"),
    Column("position", "Pos", spare=1),
    Column("board", "Board", spare=4),
    Column("winner", "Result", least=26, spare=2),
    Column("pot", "Pot", is_figure=True),
    Column("won", "Net", is_figure=True),
)
_OF_ONE_PLAYER = ("cards", "position", "won")
# The colours of ink, as they read in a list, where rows of white cards would run together.
_OFF_THE_CARD = {"ink": "text", "red": "bad", "blue": "sky", "green": "good"}


def columns(sorting: Sorting, has_player: bool, is_room: bool) -> list[Column]:
    """The one that it is sorted by is marked, and stays in view."""
    shown = []
    for column in _COLUMNS:
        if column.key == "time" and not is_room:
            column = column._replace(title="No.", is_figure=True)
        if column.key == sorting.order:
            column = column._replace(title=column.title + ("▼" if sorting.descending else "▲"), spare=0)
        if has_player or column.key not in _OF_ONE_PLAYER:
            shown.append(column)
    return shown


def row_of(seen: SeenHand, player: str | None, look: Look, is_room: bool) -> Row:
    """The cards, position and net are the `player`'s."""
    row = dict.fromkeys((column.key for column in _COLUMNS), Text())
    row["time"] = coloured(look, _when(seen) if is_room else amount(seen["number"]), "dim")
    row["table"] = Text(seen["table"]) + coloured(look, _beside_table(seen, is_room), "dim")
    if not seen["players"] and not is_room:
        return row | {"winner": coloured(look, "Unfinished or faulty", "bad")}
    outline = GAMES[seen["game"]].outline(seen["hand"])
    row["board"] = cards_in_a_list(outline.board[:5], look)
    row["winner"] = Text(STAGES[seen["game"]].outcome(ending_of(seen)))
    row["pot"] = coloured(look, money(seen["pot"], currency_of(seen)), "dim")
    for each in seen["players"]:
        if player and name_key(each["name"]) == name_key(player):
            own = seen["private"].get("cards", ()) if each["name"] == seen["viewer"] else ()
            position = outline.positions.get(each["seat"])
            row["cards"] = cards_in_a_list(outline.cards.get(each["seat"]) or own, look)
            row["position"] = coloured(look, POSITIONS[position] if position else "", "dim")
            row["won"] = coloured(
                look, signed_money(each["won"], currency_of(seen)), tone(each["won"]), bold=True
            )
    return row


def _beside_table(seen: SeenHand, is_room: bool) -> str:
    if not is_room:
        return ""
    return f" @{site_mark(seen['imported']['site'])}" if "imported" in seen else f" {seen['number']}"


def _when(seen: SeenHand) -> str:
    ended = datetime.fromisoformat(seen["ended"]).astimezone()
    return f"{ended:%d %b %H:%M}" if ended.year == datetime.now().year else f"{ended:%d %b %Y}"


def cards_in_a_list(cards: Sequence[Card], look: Look) -> Text:
    return Text(" ").join(
        coloured(look, look.card(card), _OFF_THE_CARD[look.suit_colour(card)], bold=True)
        for card in cards
        if card != UNKNOWN
    )
