"""The table itself: green cloth inside a wooden rail."""

from functools import lru_cache

from tui.felt.canvas import Canvas, Cell


def draw_felt(canvas: Canvas, x: int, y: int, width: int, height: int, radius: int = 0) -> None:
    """The table may run off the canvas. Off the top, that leaves a half-moon."""
    if not canvas.look.colours:
        canvas.outline(x, y, width, height, "rail")
        return
    for line, cells in enumerate(
        _cloth(width, height, radius or min(height, width // 3), canvas.look.ascii), start=y
    ):
        if 0 <= line < canvas.height:
            canvas.rows[line][max(0, x) : x + width] = cells[max(0, -x) : canvas.width - x]


@lru_cache(maxsize=4)
def _cloth(width: int, height: int, radius: int, whole_cells: bool) -> list[list[Cell]]:
    # Half a cell is about square, so the curve is worked out in half cells.
    def colour(x: int, y: int) -> str:
        beyond_x = max(0, abs(x + 0.5 - width / 2) - (width / 2 - radius))
        beyond_y = max(0, abs(y + 0.5 - height) - (height - radius))
        depth = radius - (beyond_x**2 + beyond_y**2) ** 0.5
        return "room" if depth < 0 else "rail" if depth < 2 else "felt_edge" if depth < 4 else "felt"

    def cell(x: int, y: int) -> Cell:
        top, bottom = colour(x, 2 * y), colour(x, 2 * y + 1)
        if top == bottom or whole_cells:
            return (" ", "text", top if 2 * y >= height else bottom, False)
        return ("▀", top, bottom, False)

    return [[cell(x, y) for x in range(width)] for y in range(height)]
