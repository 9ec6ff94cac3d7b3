"""Basic strategy as a picture: hard totals, soft totals and pairs, side by side or stacked as room allows."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from bots.analysis.blackjack.chart import ROWS, UP_CARDS, ChartCell, chart_for, code
from table.games.blackjack.rules import POINT_RANKS, HouseRules
from tui.felt.canvas import Canvas, Point

_LABEL = 4
_NARROWEST = _LABEL + 2 * len(UP_CARDS)


class _Play(NamedTuple):
    """How one of the chart's codes is shown. One letter must be enough, with or without colour."""

    letter: str
    colour: str
    words: str


_PLAYS = {
    "H": _Play("H", "yes", "hit"),
    "S": _Play("S", "no", "stand"),
    "P": _Play("P", "most", "split"),
    "Dh": _Play("D", "more", "double, else hit"),
    "Ds": _Play("d", "more", "double, else stand"),
    "Rh": _Play("R", "plate", "surrender, else hit"),
    "Rs": _Play("r", "plate", "surrender, else stand"),
    "Rp": _Play("p", "plate", "surrender, else split"),
}
# Charts write R for it, which is not what the player presses.
_HOW_TO_SURRENDER = _Play("", "plate", "(press u to surrender)")


class _Row(NamedTuple):
    """One line of the chart, which may stand for several totals."""

    label: str
    numbers: Sequence[int]
    plays: Sequence[_Play]


class _Arrangement(NamedTuple):
    """Where the block for each kind of hand goes, and each entry of the key."""

    corners: Mapping[str, Point]
    key: Mapping[_Play, Point]
    cell_width: int
    # Where blocks touch, each title has a row of its own.
    title_rows: int
    height: int


class ChartPicture:
    """The chart for one set of rules. Unusual ones take a second or two, so make it in a thread."""

    def __init__(self, rules: HouseRules) -> None:
        self.rules = rules
        kinds = ("hard", "soft", "pair") if rules.max_hands > 1 else ("hard", "soft")
        self._blocks = {kind: _rows(rules, kind) for kind in kinds}
        used = {play for rows in self._blocks.values() for row in rows for play in row.plays}
        self._key = [play for play in _PLAYS.values() if play in used]
        if rules.surrender == "late":
            self._key.append(_HOW_TO_SURRENDER)

    def height(self, width: int, most: int, marked: ChartCell | None) -> int:
        """The rows that it takes, of the `most` that it may."""
        return min(most, self._arrange(width, most, marked).height)

    def paint(self, canvas: Canvas, top: int, height: int, marked: ChartCell | None) -> None:
        corners, key, cell_width, title_rows, _ = self._arrange(canvas.width, height, marked)
        canvas.fill(0, top, canvas.width, height, "room")
        for kind, (x, y) in corners.items():
            canvas.put(x + title_rows, top + y, kind.capitalize(), bold=True)
            self._paint_block(canvas, x, top + y + title_rows, cell_width, kind, marked)
        for play, (x, y) in key.items():
            end = canvas.put(x, top + y, play.letter, _ink(play), play.colour, bold=True)
            canvas.put(end + 1, top + y, play.words, "dim")

    def _arrange(self, width: int, height: int, marked: ChartCell | None) -> _Arrangement:
        """Where the whole will not fit, only the block for the hand in play is shown."""
        whole, kind = _arrange(self._blocks, self._key, width), marked[0] if marked else "hard"
        return whole if whole.height <= height else _arrange({kind: self._blocks[kind]}, self._key, width)

    def _paint_block(
        self, canvas: Canvas, left: int, top: int, cell_width: int, kind: str, marked: ChartCell | None
    ) -> None:
        _, number, marked_up = marked if marked and marked[0] == kind else (kind, 0, 0)
        columns = {up: left + _LABEL + place * cell_width for place, up in enumerate(UP_CARDS)}
        for up, x in columns.items():
            _put_heading(canvas, x + 1, top, POINT_RANKS[up - 1], is_marked=up == marked_up)
        for y, row in enumerate(self._blocks[kind], start=top + 1):
            _put_heading(canvas, left + _LABEL - len(row.label), y, row.label, number in row.numbers)
            for (up, x), play in zip(columns.items(), row.plays, strict=True):
                if number in row.numbers and up == marked_up:
                    canvas.put(x, y, f"»{play.letter}".ljust(cell_width), "inverse", "lit", bold=True)
                else:
                    canvas.put(x, y, f" {play.letter}".ljust(cell_width), _ink(play), play.colour)


@lru_cache(maxsize=8)
def picture_for(rules: HouseRules) -> ChartPicture:
    return ChartPicture(rules)


def _rows(rules: HouseRules, kind: str) -> list[_Row]:
    chart = chart_for(rules)
    plays = {
        number: [_PLAYS[code(chart[kind, number, up])] for up in UP_CARDS]
        for each, number in ROWS
        if each == kind
    }
    if kind == "pair":
        return [_Row(POINT_RANKS[number - 1] * 2, [number], row) for number, row in plays.items()]
    # The lowest totals are all played alike, and so are the highest.
    totals = list(plays)
    low = next(total for total in totals if plays[total + 1] != plays[total])
    high = next(total for total in reversed(totals) if plays[total - 1] != plays[total])
    return [
        _Row(f"<{low + 1}" if low > totals[0] else str(low), range(totals[0], low + 1), plays[low]),
        *(_Row(str(total), [total], plays[total]) for total in range(low + 1, high)),
        _Row(f"{high}+", range(high, 22), plays[high]),
    ]


def _arrange(blocks: Mapping[str, Sequence[_Row]], key: Sequence[_Play], width: int) -> _Arrangement:
    across = max(1, min(len(blocks), width // _NARROWEST))
    cell_width = 3 if across * (_NARROWEST + len(UP_CARDS) + 1) - 1 <= width else 2
    block_width = _LABEL + cell_width * len(UP_CARDS)
    step = min(block_width + 2, (width + cell_width - 2) // across)
    left, title_rows = (width - step * (across - 1) - block_width) // 2, int(step == block_width)
    corners, depths = {}, [0] * across
    for kind, rows in blocks.items():
        column = depths.index(min(depths))
        corners[kind] = Point(left + column * step, depths[column])
        depths[column] += len(rows) + 2
    bottom = max(depths) - 1 + title_rows
    if min(depths) + len(key) < bottom:
        x = left + depths.index(min(depths)) * step
        places = {play: Point(x, y) for y, play in enumerate(key, start=min(depths) + 1)}
    else:
        places = dict(_in_lines(key, left if across > 1 else 1, width, bottom))
    height = max(bottom, *(y + 1 for _, y in places.values()))
    return _Arrangement(corners, places, cell_width, title_rows, height)


def _in_lines(key: Sequence[_Play], left: int, right: int, top: int) -> Iterator[tuple[_Play, Point]]:
    x, y = left, top
    for play in key:
        if x + 2 + len(play.words) > right:
            x, y = left, y + 1
        yield play, Point(x, y)
        x += len(play.words) + 4


def _put_heading(canvas: Canvas, x: int, y: int, text: str, is_marked: bool) -> None:
    canvas.put(x, y, text, "gold" if is_marked else "dim", bold=is_marked)


def _ink(play: _Play) -> str:
    return "text" if play.colour == "plate" else "button_text"
