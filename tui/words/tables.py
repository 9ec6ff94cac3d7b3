"""A line of the room's list of tables."""

from table.protocol.replies import TableSummary


def describe_table(table: TableSummary) -> str:
    kind = f"{table['game']} {table['stakes']}"
    if tournament := table["tournament"]:
        is_open = tournament["state"] == "registering"
        kind = (
            f"sit-and-go, entry {tournament['entry']:,}" if is_open else f"sit-and-go, {tournament['state']}"
        )
    parts = [f"private {kind}" if table["private"] else kind, f"{table['seated']}/{table['max_seats']} seats"]
    if table["waiting"]:
        parts.append(f"{table['waiting']} waiting")
    if not table["counts"]:
        parts.append("practice")
    if table["paused"]:
        parts.append("paused")
    if table["watchers"]:
        parts.append(f"{table['watchers']} watching")
    return " · ".join(parts)
