"""Imported once by the fork server, so that every guest's process starts with it all in shared memory."""

import gc

# Textual loads these on first use.
import textual.layouts.factory
import textual.pilot
import textual.scrollbar
import textual.widgets._toast
import textual.widgets._tooltip  # noqa: F401
from rich.cells import cell_len

import tui.guests.first_screen
import tui.guests.screen
import tui.screens.lobby.new_table  # noqa: F401

# Rich loads its table of character widths on first use.
cell_len("김")
# Collecting garbage would touch every page, and so copy it.
gc.freeze()
