"""A link as a QR code, for a phone's camera."""

import io

import segno


def qr_code(link: str) -> str:
    """Lines of half blocks, which are the code's light parts."""
    drawn = io.StringIO()
    segno.make_qr(link).terminal(drawn, border=2, compact=True)
    # There is an odd number of rows, which would leave the last line half dark.
    *lines, margin = drawn.getvalue().splitlines()
    return "\n".join([*lines, "█" * len(margin)])


def qr_code_for_terminal(link: str) -> str:
    """White on black, whatever the terminal's own colours. Some cameras cannot read the negative."""
    return "\n".join(f"\x1b[97;40m{line}\x1b[0m" for line in qr_code(link).split("\n"))
