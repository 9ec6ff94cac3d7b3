"""The two ways to say no: to bad input, and when something outside the program fails."""

from typing import Literal

# The first group is in docs/protocol.md, and is never renamed. The second is internal.
Code = Literal[
    "malformed", "too_large", "bad_version", "unknown_op", "bad_field",
    "bad_token", "bad_name", "name_taken", "token_in_use",
    "no_table", "table_full", "seat_taken", "not_seated", "private", "banned", "muted",
    "not_your_turn", "stale", "illegal_action", "bad_amount", "no_time_bank", "paused",
    "too_fast", "room_full", "dealer_fault",

    "not_host", "table_exists", "bad_command", "unknown_command", "bad_option", "bad_bot", "bad_card",
    "bad_code", "too_soon", "bad_file", "bad_path", "bad_room", "bad_usage",
    "dealer_running", "cannot_listen", "no_broadcast", "no_dask", "no_ssh", "no_terminal",
]  # fmt: skip
# The exit code of a guest who should connect again. A browser does so by itself.
COME_BACK = 1
# That of one who has been told why they cannot come in, or cannot stay.
TURNED_AWAY = 2


class Refused(Exception):
    """Bad input, caught before anything changed.

    `code` is stable, and is what programs go by. `advice` is a sentence for a person: what would work.
    """

    def __init__(self, code: Code, advice: str) -> None:
        super().__init__(code, advice)
        self.code = code
        self.advice = advice

    def __str__(self) -> str:
        return self.advice


class Failed(Exception):
    """Something outside the program did not work. The message says what, and what to do."""


class NoDealer(Failed):
    """Nobody answered."""
