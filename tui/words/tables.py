"""A table in words: its line in the room's list, and its broadcast."""

from table.games.registry import GAMES
from table.protocol.replies import TableSummary
from tui.words.numbers import duration
from tui.words.poker import game_in_brief
from tui.words.tournaments import describe_field


def describe_table(table: TableSummary) -> str:
    title = game_in_brief(table)
    game = table["game"] if title == GAMES[table["game"]].short_title else title.lower()
    kind = f"{game} {table['stakes']}"
    company = f"{table['seated']}/{table['max_seats']} seats"
    if tournament := table["tournament"]:
        state = (
            f"entry {tournament['entry']:,}" if tournament["state"] == "registering" else tournament["state"]
        )
        kind = f"{tournament['format']}, {state}"
        if tournament["format"] == "tournament":
            company = describe_field(tournament)
    parts = [f"private {kind}" if table["private"] else kind, company]
    if table["broadcast_delay"] is not None:
        parts.insert(1, "broadcast")
    if table["waiting"]:
        parts.append(f"{table['waiting']} waiting")
    if not table["counts"]:
        parts.append("practice")
    if table["paused"]:
        parts.append("paused")
    if table["watchers"]:
        parts.append(f"{table['watchers']} watching")
    return " · ".join(parts)


def describe_delay(seconds: int) -> str:
    return f"{duration(seconds)} after each hand" if seconds else "after each hand"


def describe_broadcast(delay_s: int) -> str:
    """To someone who is to play there."""
    return f"This table is broadcast: spectators see your cards {describe_delay(delay_s)}."
