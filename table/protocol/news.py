"""What has just happened around a table, for its feed. Its words are in `tui/words/news.py`."""

from typing import Literal, TypedDict

NewsKind = Literal[
    # At one table
    "joined", "bought", "asked", "declined", "left", "too_long_away", "kicked", "banned", "sat_out", "moved",
    "lost", "back", "waiting", "offered", "stakes", "last_hand", "started", "counted", "uncounted", "stack",
    "on_air", "off_air", "bomb_pot", "no_bomb_pot", "rules", "hung",
    # In a tournament
    "drawn", "level", "break", "add_on_break", "time_added", "hand_for_hand", "in_the_money", "final_table",
    "moved_out", "moved_in", "broken_in", "rebuy", "add_on", "out", "removed",
    "chop_proposed", "chop_agreed", "chop_declined", "chop_off", "chopped",
    # In the whole room
    "renamed", "merging", "merged", "letting_in", "new_code", "room_ban", "cohost", "uncohost",
    "night_started", "night_ending", "night_ended", "result",
]  # fmt: skip


class Facts(TypedDict, total=False):
    """Whom and what a piece of news is about. Each kind has those that its words need."""

    name: str
    other: str
    chips: int
    seat: int
    place: int
    night: int
    seconds: int
    text: str


class News(Facts):
    """One line of the feed. `hand` is the number of the table's latest deal at the time."""

    number: int
    hand: int
    kind: NewsKind
