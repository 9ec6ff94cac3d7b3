"""What stands beside a broadcast's table: the chip counts, the night's graph and its biggest pots."""

from table.games.registry import GAMES
from table.protocol.broadcast import AiredHand, NightSoFar
from tui.felt.canvas import Canvas, fit
from tui.felt.chips import draw_bar, tone
from tui.felt.graph import LINES, draw_lines
from tui.games.scene import Scene
from tui.words.numbers import amount, brief, counted, signed

_POTS_SHOWN = 3
_LOWEST_GRAPH, _ROOMY_GRAPH, _TALLEST_GRAPH = 4, 8, 16

# Each player's colour and mark, by name.
_Lines = dict[str, tuple[str, str]]


def draw_panels(canvas: Canvas, scene: Scene, aired: AiredHand) -> None:
    """From the top, as many as there is room for."""
    night, seen = _with_result(aired) if scene.over else aired["night"], aired["seen"]
    # By seat, so that a player keeps their colour from one hand to the next.
    lines = {each["name"]: LINES[each["seat"] - 1] for each in seen["players"]}
    y = _draw_chips(canvas, scene, lines, int(canvas.height > 30)) + 1
    has_pots = not GAMES[seen["game"]].banked and canvas.height - y > 12 + len(lines) // 2
    pots_rows = 2 + _POTS_SHOWN if has_pots else 0
    title, hands = "TONIGHT" if seen["format"] == "cash" else "SO FAR", counted(night["hands"], "hand")
    y = _heading(canvas, y, title, hands if night["is_whole"] else f"last {hands}")
    y = _draw_night(canvas, night, lines, y, canvas.height - pots_rows) + 1
    if pots_rows and night["pots"]:
        _draw_pots(canvas, night, y)


def _with_result(aired: AiredHand) -> NightSoFar:
    night, seen = aired["night"], aired["seen"]
    won = {each["name"]: each["won"] for each in seen["players"]}
    pots = [*night["pots"], aired["pot"]]
    return {
        **night,
        "hands": night["hands"] + 1,
        "graph": {name: [*nets, nets[-1] + won[name]] for name, nets in night["graph"].items()},
        "pots": sorted(pots, key=lambda pot: -pot["chips"]),
    }


def _heading(canvas: Canvas, y: int, title: str, note: str = "") -> int:
    canvas.put(1, y, title, "gold", bold=True)
    canvas.right(canvas.width - 1, y, note, "dim")
    return y + 1


def _draw_chips(canvas: Canvas, scene: Scene, lines: _Lines, top: int) -> int:
    """Each of these returns the first row that it leaves free."""
    seats = sorted(scene.seats.values(), key=lambda seat: -seat["stack"])
    y, names = _heading(canvas, top, "CHIPS"), canvas.width // 3
    figures = max(len(amount(seat["stack"])) for seat in seats) + 1
    for row, seat in enumerate(seats, start=y):
        canvas.put(1, row, fit(seat["name"], names), bold=True)
        share = seat["stack"] / max(1, seats[0]["stack"])
        draw_bar(
            canvas, names + 2, row, canvas.width - names - figures - 3, share, lines[seat["name"]][0], ""
        )
        canvas.right(canvas.width - 1, row, amount(seat["stack"]))
    return y + len(seats)


def _draw_night(canvas: Canvas, night: NightSoFar, lines: _Lines, top: int, end: int) -> int:
    # There are two columns only where one would leave no room for the graph.
    columns = 1 if end - top - len(lines) >= _ROOMY_GRAPH else 2
    key_rows = -(-len(lines) // columns)
    if (height := min(_TALLEST_GRAPH, end - top - key_rows)) >= _LOWEST_GRAPH and night["hands"]:
        points = [[at, *nets] for at, nets in enumerate(zip(*night["graph"].values(), strict=True))]
        most = max(abs(net) for nets in night["graph"].values() for net in nets)
        draw_lines(
            canvas, len(amount(most)) + 4, top, height, points, [lines[name] for name in night["graph"]]
        )
        top += height
    best_first = sorted(((nets[-1], name) for name, nets in night["graph"].items()), reverse=True)
    span, figures = (canvas.width - 1) // columns, max(len(_net_in_brief(net)) for net, _ in best_first)
    # A figure comes first, and so stands beside its own name and no other.
    for place, (net, name) in enumerate(best_first):
        column, row = divmod(place, key_rows)
        edge = 1 + span * column + figures
        canvas.right(edge, top + row, _net_in_brief(net), tone(net))
        canvas.put(edge + 1, top + row, fit(name, span - figures - 2), lines[name][0], bold=True)
    return top + key_rows


def _net_in_brief(net: int) -> str:
    return signed(net) if abs(net) < 100_000 else f"{'+' if net > 0 else '-'}{brief(abs(net))}"


def _draw_pots(canvas: Canvas, night: NightSoFar, top: int) -> None:
    y = _heading(canvas, top, "BIGGEST POTS")
    for row, pot in zip(range(y, canvas.height), night["pots"], strict=False):
        edge = canvas.right(canvas.width - 1, row, amount(pot["chips"]), bold=True)
        hand = f" hand {pot['hand']}"
        canvas.put(canvas.put(1, row, fit(pot["winner"], edge - len(hand) - 2)), row, hand, "faint")
