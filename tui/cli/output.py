"""Standard output, which need not be UTF-8."""

import codecs
import csv
import io
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

# What stands in for our own symbols. Anything else that cannot be written, such as a name, is escaped.
_PLAINER = {"·": "-", "…": "...", "±": "+/-", "│": "|", "─": "-", "≈": "~", "–": "-"}


def allow_any_text() -> None:
    _substitute(lambda char: _PLAINER.get(char) or ascii(char)[1:-1])


def keep_columns() -> None:
    """For a screen, where whatever stands in for a character must be just as wide."""
    from rich.cells import cell_len

    _substitute(lambda char: "?" * cell_len(char))


def write_utf8() -> None:
    """For output that is a file for another program."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")


def print_csv(headings: Sequence[str], rows: Iterable[Sequence[str | int]]) -> None:
    write_utf8()
    writer = csv.writer(sys.stdout)
    writer.writerow(headings)
    writer.writerows([_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)


def _as_text(name: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{name}" if name[0] in "=+-@＝＋－＠" else name


@contextmanager
def progress_bar(
    label: str, hands: int, logged: bool = False, hidden: bool = False
) -> Iterator[Callable[[int], None]]:
    """It is told the hands played in all. Off a terminal it is silent, or if `logged` tells each tenth."""
    import typer

    hidden = hidden or not sys.stderr.isatty()
    bar = typer.progressbar(length=hands, label=label, file=sys.stderr, hidden=hidden, show_pos=True, width=0)

    def show(played: int) -> None:
        if hidden and logged and 10 * played // hands > 10 * bar.pos // hands:
            print(f"{label}: {played:,} of {hands:,}", file=sys.stderr)
        bar.update(played - bar.pos)

    with bar:
        yield show


def is_utf8() -> bool:
    return codecs.lookup(sys.stdout.encoding).name == "utf-8"


def _substitute(stand_in: Callable[[str], str]) -> None:
    def handle(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        return stand_in(error.object[error.start]), error.start + 1

    codecs.register_error("holecard", handle)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="holecard")
