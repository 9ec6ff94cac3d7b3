"""A seat for a program that speaks version 2 of the Annual Computer Poker Competition's protocol."""

import re
import shlex
import socket
import subprocess
from contextlib import suppress

from bots.bot import Bot
from table import Action, HoldemView
from table.bot_names import ACPC_PREFIX
from table.children import Child
from table.errors import Refused
from table.games.poker.walk import DECISIONS

STARTS_WITHIN_S = 60


def command_of(bot: str) -> list[str]:
    with suppress(ValueError):
        if words := shlex.split(bot[len(ACPC_PREFIX) :]):
            return words
    raise Refused("bad_bot", f"After {ACPC_PREFIX} give the command that starts the program.")


def match_states(view: HoldemView, hand: int) -> list[str]:
    """The state at the deal, and after each action so far."""
    betting, board, states = "", "", []
    # The protocol counts a raise over the whole hand, and the table over the street.
    earlier = price = 0
    shown = {view.seat: view.cards}

    def state() -> str:
        holes = "|".join("".join(shown.get(seat, ())) for seat in view.seats)
        return f"MATCHSTATE:{view.seats.index(view.seat)}:{hand}:{betting}:{holes}{board}"

    for _, seat, kind, amount, cards in view.actions:
        if kind in DECISIONS:
            # A state is sent once the cards that an action brings have been dealt.
            states.append(state())
            betting += "f" if kind == "fold" else f"r{earlier + amount}" if kind in ("bet", "raise") else "c"
        if kind in ("big_blind", "bet", "raise"):
            price = amount
        elif kind == "board":
            betting, board, earlier, price = f"{betting}/", f"{board}/{''.join(cards)}", earlier + price, 0
        elif kind == "show":
            shown[seat] = cards
    return [*states, state()]


def action_for(reply: str, view: HoldemView) -> Action:
    """As the competition's dealer reads it: a raise is brought into range, and a needless fold is a check."""
    if reply.lower() == "f":
        return view.check_or_fold()
    if reply.lower() in ("c", "k"):
        return view.check_or_call()
    if not re.fullmatch(r"[rRbB][0-9]{1,18}", reply):
        raise ValueError(f"the program's action was {reply[:20]!r}, not f, c, k, rN or bN")
    return view.raise_to(int(reply[1:]) - (-view.net - view.bets[view.seat]))


class AcpcBot(Bot):
    """A program, as a bot. Its command is run with a host and a port added, as the competition does."""

    def __init__(self, spec: str) -> None:
        self._hand = self._sent = 0
        # Whether the program had gone when it was due to act.
        self.died = False
        with socket.create_server(("127.0.0.1", 0)) as server:
            try:
                command = [*command_of(spec), "127.0.0.1", str(server.getsockname()[1])]
                self._program = Child(command, stdin=subprocess.DEVNULL, stdout=2)
            except (OSError, ValueError) as error:
                raise Refused("bad_bot", f"Cannot run {spec}: {getattr(error, 'strerror', error)}.") from None
            try:
                self._socket = self._accept(server, spec)
            except BaseException:
                self._program.close()
                raise
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._received = b""

    def _accept(self, server: socket.socket, spec: str) -> socket.socket:
        server.settimeout(0.05)
        for _ in range(20 * STARTS_WITHIN_S):
            gone = self._program.has_ended()
            with suppress(TimeoutError):
                return server.accept()[0]
            if gone:
                break
        raise Refused(
            "bad_bot", f"{spec} never connected. It is given a host and a port as its last arguments."
        )

    def act(self, view: HoldemView) -> Action:
        try:
            state = self._catch_up(view)
            # Its VERSION line, comments, and late answers to earlier states are all passed over.
            while not (line := self._read_line()).startswith(f"{state}:"):
                pass
        except ConnectionError:
            self.died = True
            raise
        return action_for(line.removeprefix(f"{state}:"), view)

    def hand_finished(self, view: HoldemView) -> None:
        try:
            self._catch_up(view)
        finally:
            self._hand, self._sent = self._hand + 1, 0

    def _catch_up(self, view: HoldemView) -> str:
        states = match_states(view, self._hand)
        unsent, self._sent = states[self._sent :], len(states)
        self._socket.sendall("".join(f"{state}\r\n" for state in unsent).encode())
        return states[-1]

    def _read_line(self) -> str:
        while b"\n" not in self._received:
            if not (more := self._socket.recv(4096)):
                raise ConnectionError("the program closed its connection")
            self._received = self._received[-65536:] + more
        line, _, self._received = self._received.partition(b"\n")
        return line.decode(errors="replace").strip()

    def close(self) -> None:
        self._socket.close()
        self._program.close(grace_s=0.2)
