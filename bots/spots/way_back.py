"""Getting back to where a bot went wrong: the hand as it saw it, and the command that asks it again."""

import shlex
import tempfile
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from bots.faults import BotFault
from table import HoldemView
from table.games.log import write_log
from table.games.poker.shapes import PublicPokerHand, Stakes
from table.games.poker.walk import DECISIONS
from table.histories.phh.write import write_phh


class FaultRecord(NamedTuple):
    """A fault, in a form that can be kept."""

    hand: int
    cause: str
    trace: str = ""
    # In poker: the hand so far as PHH, with only what the bot could see.
    history: str = ""
    # The bot's name in that, and which of its decisions it was, from 1. A hook is 0.
    player: str = ""
    decision: int = 0

    @classmethod
    def of(cls, hand: int, fault: BotFault) -> "FaultRecord":
        if not isinstance(view := fault.view, HoldemView):
            return cls(hand, str(fault), fault.trace)
        made = sum(event.seat == view.seat and event.kind in DECISIONS for event in view.actions)
        player, decision = view.names.get(view.seat, ""), made + 1 if view.legal else 0
        return cls(hand, str(fault), fault.trace, _history_of(view), player, decision)

    def command(self, bot: str, file: Path, *more: str) -> str:
        """What asks the bot again, once `history` is in that file."""
        # Before the showdown, its own are the only cards in the file, which says who it is.
        where = ("--decision", str(self.decision)) if self.decision else (f"--player={self.player}",)
        return shlex.join(("holecard", "ask", bot, str(file), *more, *where))


def way_back(fault: FaultRecord, bot: str) -> str:
    """The lines that follow a fault's cause. The hand is saved in a temporary file."""
    lines = [fault.trace] if fault.trace else []
    if fault.history:
        with tempfile.NamedTemporaryFile("wb", prefix="holecard-", suffix=".phh", delete=False) as file:
            file.write(fault.history.encode())
        lines += ["To get back to that spot:", f"  {fault.command(bot, Path(file.name))}"]
    return "\n".join(lines)


def _history_of(view: HoldemView) -> str:
    most_paid: Counter[str] = Counter()
    for event in view.actions:
        most_paid[event.kind] = max(most_paid[event.kind], event.amount)
    everyone_antes = sum(event.kind == "ante" for event in view.actions) > 1
    stakes = Stakes(
        small_blind=most_paid["small_blind"] or view.big_blind // 2,
        big_blind=view.big_blind,
        ante=most_paid["ante"] if everyone_antes else 0,
        big_blind_ante=0 if everyone_antes else most_paid["ante"],
    )
    public = _public_in(view)
    if "big_blind" not in most_paid:
        public["bomb_pot"] = most_paid["ante"]
    names = {seat: view.names.get(seat, f"seat {seat}") for seat in view.seats}
    return write_phh(public, stakes, names, {view.seat: view.cards}, {"seats": list(view.seats)})


def _public_in(view: HoldemView) -> PublicPokerHand:
    """As much of it as PHH records."""
    stacks, bets, shown = view.stacks, view.bets, view.shown
    public: PublicPokerHand = {
        "game": view.game, "betting": view.betting,
        "street": view.street, "board": list(view.board), "min_bet": view.big_blind, "pot": view.pot,
        "button": view.seats[-1], "small_blind": None, "big_blind": None, "price": 0, "pots": [],
        "players": [
            {"seat": seat, "started": started, "stack": stacks[seat], "bet": bets[seat],
             "folded": seat not in view.live, "cards": list(shown.get(seat, ()))}
            for seat, started in view.started
        ],
        "log": write_log(view.actions),
    }  # fmt: skip
    if len(view.boards) > 1:
        public["second_board"] = list(view.boards[1])
    return public
