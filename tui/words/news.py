"""A line of a table's feed, for each thing that can happen around it."""

from collections.abc import Mapping

from table.protocol.news import News, NewsKind
from table.text import ordinal
from tui.words.numbers import amount, duration, signed
from tui.words.tables import describe_delay
from tui.words.tournaments import CHOP_NAMES

_LINES: Mapping[NewsKind, str] = {
    "joined": "{name} sits down",
    "bought": "{name} buys {chips}",
    "asked": "{name} asks the host for {chips}",
    "declined": "The host declines {chips} for {name}",
    "left": "{name} leaves",
    "too_long_away": "{name} has been away too long",
    "kicked": "{name} is removed by the host",
    "banned": "{name} is banned from this table",
    "sat_out": "{name} is sat out by the host",
    "moved": "{name} moves to seat {seat}",
    "lost": "{name} lost connection",
    "hung": "{name} has hung, and is restarted",
    "back": "{name} is back",
    "waiting": "{name} is waiting for a seat",
    "offered": "{name} is offered a seat",
    "stakes": "The stakes are {text} from the next hand",
    "rules": "The rules change from the next hand",
    "bomb_pot": "The next hand is a bomb pot",
    "no_bomb_pot": "The host calls off the bomb pot",
    "last_hand": "The next hand is the last",
    "started": "The host starts play",
    "counted": "This table now counts in the night",
    "uncounted": "This table no longer counts in the night",
    "stack": "The host corrects {name}'s stack by {change}: {text}",
    "on_air": "From the next hand, spectators see everyone's cards {when}",
    "off_air": "This table is no longer broadcast",
    "drawn": "Seats are drawn",
    "level": "Blinds go up next hand: {text}",
    "break": "There is a break after this hand",
    "add_on_break": "There is a break after this hand, with an add-on of {chips}",
    "time_added": "The host adds {time} to the clock",
    "hand_for_hand": "The bubble: play is hand for hand",
    "in_the_money": "Everyone left has won a prize",
    "final_table": "The final table. Seats are drawn again",
    "moved_out": "{name} moves to {other}",
    "moved_in": "{name} comes from {other}, to balance the tables",
    "broken_in": "{name} comes from {other}, which has closed",
    "rebuy": "{name} rebuys",
    "add_on": "{name} takes the add-on",
    "out": "{name} finishes {place}",
    "removed": "{name} is removed from the tournament",
    "chop_proposed": "{name} proposes a deal by {method}, after this hand",
    "chop_agreed": "{name} agrees to the deal",
    "chop_declined": "{name} turns the deal down",
    "chop_off": "There is no deal",
    "chopped": "The prizes are shared by {method}",
    "renamed": "{name} is now called {other}",
    "merging": "The host will merge {name} into {other} after the hand",
    "merged": "{name} is merged into {other}",
    "letting_in": "The host lets {name} back in, after any hand they are in",
    "new_code": "The host gives {name} a new rejoin code, good after any hand they are in",
    "room_ban": "{name} is banned from the room",
    "cohost": "{name} is a co-host tonight",
    "uncohost": "{name} is no longer a co-host",
    "night_started": "The night begins",
    "night_ending": "The night ends when play has finished",
    "night_ended": "The night is over",
    "result": "The host corrects {name}'s result for night {night} by {change}: {text}",
}
# These are worth a second look.
WEIGHTY: set[NewsKind] = {
    "stakes", "last_hand", "stack", "result", "merging", "merged", "letting_in", "new_code", "night_ending",
    "on_air", "level", "break", "add_on_break", "hand_for_hand", "in_the_money", "final_table",
    "chop_proposed", "hung",
}  # fmt: skip


def describe_news(news: News, in_tournament: bool) -> str:
    """A tournament's chips are only for keeping score, so they are left out."""
    kind, chips = news["kind"], news.get("chips", 0)
    line = _LINES[kind]
    if kind in ("joined", "left") and chips and not in_tournament:
        line += " with {chips}"
    elif kind == "night_started" and news["text"]:
        line += ": {text}"
    elif kind == "out" and chips:
        line += " and wins {chips}"
    elif kind == "stack" and not chips:
        line = "{name}'s stack could not be corrected: the chips or the player had gone"
    words = {
        "chips": amount(chips),
        "change": describe_change(kind, chips, news.get("other")),
        "when": describe_delay(news.get("seconds", 0)),
        "time": duration(news.get("seconds", 0)),
        "place": ordinal(news.get("place", 0)),
        "method": CHOP_NAMES.get(news.get("text", "")),
    }
    return line.format_map({**news, **words})


def describe_change(kind: str, chips: int, other: str | None) -> str:
    """'+50 from Bo', or '-50 to Bo'. A result that is corrected against nobody is against the house."""
    other = other or ("the house" if kind == "result" else None)
    return f"{signed(chips)} {'from' if chips > 0 else 'to'} {other}" if other else signed(chips)
