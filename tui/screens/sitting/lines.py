"""A sitting's summary, in words."""

from rich.table import Table
from rich.text import Text

from table.protocol.history import SeenHand
from tui.felt.chips import tone
from tui.felt.look import Look
from tui.games.registry import STAGES
from tui.screens.history.rows import row_of
from tui.screens.sitting.summary import LeftHand, Summary
from tui.widgets.styling import coloured
from tui.words.numbers import amount, counted, signed
from tui.words.tournaments import describe_finish, in_hours


def figures_of(summary: Summary, look: Look, is_narrow: bool) -> Table:
    """A line for each, with its name before it."""

    def chips(net: int) -> Text:
        return coloured(look, signed(net), tone(net), bold=True)

    is_tournament = summary.last["tournament"] is not None
    lines = {
        "Played": Text(f"{counted(summary.hands, _noun(summary))} in {_how_long(summary.seconds)}"),
        "Net": chips(summary.net) + coloured(look, " in tournament chips" * is_tournament, "dim"),
    }
    if summary.adjusted_net is not None:
        luck = _describe_luck(summary.net - summary.adjusted_net)
        lines["All-in adjusted"] = chips(summary.adjusted_net) + coloured(look, luck, "dim")
    for rank, seen in (("Best", summary.best), ("Worst", summary.worst)):
        if seen:
            lines[f"{rank} {_noun(summary)}"] = _describe_hand(seen, _noun(summary), look, is_narrow)
    grid = Table.grid(padding=(0, 2))
    grid.add_column(no_wrap=True)
    for name, figure in lines.items():
        grid.add_row(coloured(look, name, "dim"), figure)
    return grid


def describe_ending(summary: Summary, left: LeftHand | None, farewell: str) -> str:
    """What became of their tournament, and of the hand that they left."""
    sentences = []
    if summary.finish:
        sentences.append(f"{describe_finish(summary.finish, as_you=True)}.")
    elif summary.last["tournament"] and farewell:
        sentences.append(farewell)
    if left and left.chips > 0:
        state = "It has ended, and is counted." if summary.includes(left) else "It is counted once it ends."
        sentences.append(f"You left {_noun(summary)} {left.number} with {amount(left.chips)} in it. {state}")
    return " ".join(sentences)


def describe_leaving(stack: int, net: int, in_hand: int = 0) -> str:
    """The last words at a cash table."""
    left = f", and {amount(in_hand)} stay in this hand" if in_hand > 0 else ""
    return f"You leave with {amount(stack)} chips{left}. Net on finished hands: {signed(net)}."


def last_words(summary: Summary, left: LeftHand | None, farewell: str) -> str:
    """The `farewell` is out of date once the hand that was left has ended."""
    last = summary.last
    if not left or not left.is_hand(last) or last["tournament"]:
        return farewell
    won = next(player["won"] for player in last["players"] if player["name"] == last["viewer"])
    return describe_leaving(left.behind + left.chips + won, summary.net)


def graph_lines(summary: Summary) -> list[str]:
    """With no luck to take out, one would only hide the other."""
    return ["net", "all-in adjusted"] if any(net != fair for _, net, fair in summary.points) else ["net"]


def graph_foot(summary: Summary) -> str:
    return counted(summary.hands, _noun(summary))


def _noun(summary: Summary) -> str:
    return STAGES[summary.last["game"]].noun


def _how_long(seconds: int) -> str:
    return in_hours(round(seconds / 60)) if seconds >= 60 else counted(max(1, seconds), "second")


def _describe_luck(luck: int) -> str:
    if not luck:
        return ""
    return f"  all-ins won you {amount(abs(luck))} {'more' if luck > 0 else 'less'} than their odds"


def _describe_hand(seen: SeenHand, noun: str, look: Look, is_narrow: bool) -> Text:
    row = row_of(seen, seen["viewer"], look, is_room=True)
    cards = Text("\non " if is_narrow else " on ").join(each for each in (row["cards"], row["board"]) if each)
    return Text("  ").join(
        filter(None, (row["won"], cards, coloured(look, f"{noun} {seen['number']}", "dim")))
    )
