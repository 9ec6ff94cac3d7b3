"""The keys of any live table. The line of keys, the menu and the help page are all made from these."""

from textual.binding import Binding

TIME_BANK = Binding("t", "time_bank", "Use your time bank", show=False)

_LEAVE = Binding("q", "leave", "leave")
_IN_BOTH = (
    Binding("slash", "chat", "chat", tooltip="Chat; Esc keeps the draft"),
    Binding("pageup", "read", "chat and hand so far", show=False, tooltip="Read back the chat and the hand"),
    Binding("v", "review", "last hand", tooltip="Review hands; then h: history"),
    Binding("l", "ledger", "ledger", tooltip="Ledger, and who pays whom"),
    Binding("o", "sit_out", "sit out"),
    Binding("o", "sit_in", "sit in"),
    Binding("b", "buy", "buy chips"),
    Binding("e", "standings", "standings"),
    Binding("colon", "command", "command", show=False, tooltip="A setting, or running the table"),
    Binding("question_mark", "help", "help"),
)

MENU = (*_IN_BOTH, Binding("", "invite", "invite friends"), _LEAVE)
TABLE_KEYS = (
    TIME_BANK,
    Binding("m", "menu", "menu", tooltip="Menu and settings"),
    *_IN_BOTH,
    _LEAVE,
    Binding("pagedown", "read_on", show=False),
    Binding("escape", "stop_reading", show=False),
    Binding("enter", "sit_down", show=False),
)
