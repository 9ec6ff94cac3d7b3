"""The keys of any live table. The line of keys, the menu and the help page are all made from these."""

from textual.binding import Binding

from tui.games.scene import Scene

_SWITCHES = {
    "straddle": "straddles",
    "run_it_twice": "run it twice",
    "show_one_card": "show one",
    "rabbit_hunt": "rabbit hunt",
}
_LABELS = {
    **{f"set {rule} on": f"allow {words}" for rule, words in _SWITCHES.items()},
    **{f"set {rule} off": f"stop {words}" for rule, words in _SWITCHES.items()},
    "last hand": "call the last hand",
    "bomb pot": "call a bomb pot",
    "bot add…": "add a bot…",
    "sit out…": "sit someone out…",
    "kick…": "remove someone…",
    "skip level": "skip to next level",
    "enter…": "enter someone…",
    "remove…": "take someone out…",
    "stack…": "correct a stack…",
    "set…": "set an option…",
    "set broadcast_delay…": "broadcast…",
    "count": "count this table",
    "uncount": "stop counting it",
    "night": "the night",
    "invite": "invite friends",
}

TIME_BANK = Binding("t", "time_bank", "Use your time bank", show=False)

# Only for the menu. The key itself is the controls'.
SKIP_AHEAD = Binding("", "skip", "skip ahead")

_LEAVE = Binding("q", "leave", "leave")
_IN_BOTH = (
    Binding("slash", "chat", "chat", tooltip="Chat; Esc keeps the draft"),
    Binding("pageup", "read", "chat and hand so far", show=False, tooltip="Read back the chat and the hand"),
    Binding("i", "hint", "hint", tooltip="The coach's hint, against bots"),
    Binding("v", "replay", "replay", tooltip="Replay the last hands"),
    Binding("l", "ledger", "ledger", tooltip="Ledger, and who pays whom"),
    Binding("k", "hud", "HUD on or off", show=False, tooltip="HUD: how each rival plays"),
    Binding("p", "rivals", "rivals and notes", show=False, tooltip="Rivals, and your notes on them"),
    Binding("o", "sit_out", "sit out"),
    Binding("o", "sit_in", "sit in"),
    Binding("d", "straddle", "straddle", show=False, tooltip="Straddle when under the gun"),
    Binding("d", "stop_straddling", "stop straddling", show=False),
    Binding("b", "buy", "buy chips"),
    Binding("c", "broadcast", "all cards", tooltip="The broadcast, with every card face up"),
    Binding("e", "standings", "standings", tooltip="The tournament's clock, stacks and tables"),
    Binding("b", "buy_again", "rebuy or add on", show=False),
    Binding("d", "chop", "deal", tooltip="Propose a deal for the prizes"),
    Binding("colon", "command", "command", show=False, tooltip="A setting, or running the table"),
    Binding("question_mark", "help", "help"),
)

MENU = (
    *_IN_BOTH,
    Binding("", "change_seat", "change seat"),
    Binding("", "rejoin_code", "my rejoin code"),
    Binding("", "host_menu", "run the table"),
    _LEAVE,
)
TABLE_KEYS = (
    TIME_BANK,
    Binding("m", "menu", "menu", tooltip="Menu and settings"),
    *_IN_BOTH,
    _LEAVE,
    Binding("i", "no_hint", show=False),
    Binding("pagedown", "read_on", show=False),
    Binding("escape", "stop_reading", show=False),
    Binding("enter", "sit_down", show=False),
    Binding("w", "answer(True)", show=False),
    Binding("x", "answer(False)", show=False),
    Binding("x", "give_up", show=False),
)


def host_menu(scene: Scene, is_host: bool) -> list[Binding]:
    """Each runs a command, or begins one at the prompt. A table's creator who is no host gets fewer."""
    snapshot = scene.snapshot
    is_cash, has_blinds = not snapshot["tournament"], scene.big_blind is not None
    may_start = snapshot["last_hand"] is not None or scene.tournament_state == "registering"
    is_under_way = scene.tournament_state == "running"
    commands = {
        "resume" if snapshot["paused"] else "pause": True,
        "start": may_start,
        "invite": is_host,
        "last hand": is_cash and not may_start,
        "add time…": is_under_way,
        "skip level": is_under_way,
        "enter…": not is_cash and is_host,
        "remove…": not is_cash,
        "blinds…": is_cash and has_blinds,
        "ante…": is_cash and has_blinds,
        "bomb pot": is_cash and has_blinds,
        "clock…": True,
        "bot add…": True,
        "sit out…": True,
        "kick…": is_cash,
        "stack…": is_cash and is_host,
        **{
            f"set {rule} {'off' if snapshot['rules'].get(rule) else 'on'}": is_cash and has_blinds
            for rule in _SWITCHES
        },
        "set…": True,
        "set broadcast_delay…": True,
        "uncount" if snapshot["counts"] else "count": is_host,
        "night": is_host,
        "members": is_host,
    }
    return [
        Binding(
            "",
            f"command('{words[:-1]} ')" if words.endswith("…") else f"obey('{words}')",
            _LABELS.get(words, words),
        )
        for words, is_offered in commands.items()
        if is_offered
    ]
