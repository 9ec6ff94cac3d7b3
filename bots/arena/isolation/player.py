"""The process that one isolated bot runs in, for one sitting. Nothing here is trusted by the referee."""

import faulthandler
import os
import pickle
import resource
import signal
import socket
import sys
from dataclasses import replace
from io import BufferedRWPair

from bots.arena.contestants.local import Briefing, LocalContestant, clock_on
from bots.arena.isolation.answers import Answer, write_answer
from bots.faults import BotFault, as_action, refuse_breakpoints, trace_of
from bots.guard import Method
from table.bot_names import is_file
from table.errors import Refused
from table.games.actions import note_on
from table.paths import full_bot_name

# Threads count too, and a Java program has dozens.
MOST_TASKS = 512
# Far past any stack, and short enough to be written down.
_WILDEST_AMOUNT = 10**30


def _serve(line: BufferedRWPair) -> None:
    def send(answer: Answer) -> None:
        line.write(write_answer(answer))
        line.flush()

    briefing: Briefing = pickle.load(line)
    # If the referee has to end it, its log will show where it was.
    faulthandler.dump_traceback_later(0.9 * briefing.start_limit)
    try:
        bot = full_bot_name(briefing.bot) if is_file(briefing.bot) else briefing.bot
        contestant = LocalContestant(briefing._replace(bot=bot))
    except Refused as refused:
        trace = trace_of(refused.__context__) if refused.__context__ else ""
        send(Answer(fault=refused.advice[:1000], trace=trace, is_fatal=True))
        return
    hooks = contestant.hooks
    answer = Answer(hand_started="hand_started" in hooks, hand_finished="hand_finished" in hooks)
    with clock_on([contestant], briefing.time_limit):
        while True:
            send(replace(answer, runs_it_twice=True) if contestant.bot.runs_it_twice is True else answer)
            answer = _answer(contestant, *pickle.load(line))


def _answer(contestant: LocalContestant, method: Method, view: object) -> Answer:
    try:
        choice = contestant.call(method, view)
        if method != "act":
            return Answer()
        action = as_action(choice)
    except BotFault as fault:
        return Answer(fault=str(fault)[:1000], trace=fault.trace, is_fatal=contestant.has_died)
    amount = max(-_WILDEST_AMOUNT, min(action.amount, _WILDEST_AMOUNT))
    return Answer(action.kind[:100], amount, note_on(action))


def _end_with_referee(line_fd: int) -> None:
    """Standard input closes when the referee goes. A process watches it, since a bot can starve a thread."""
    player = os.getpid()
    if os.fork():
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        return
    try:
        for fd in (1, 2, line_fd):
            os.close(fd)
        os.read(0, 1)
        from bots.arena.isolation.family import Family

        Family(player).kill(sparing=os.getpid())
    finally:
        os.killpg(0, signal.SIGKILL)


if __name__ == "__main__":
    _end_with_referee(int(sys.argv[1]))
    if "--sandboxed" in sys.argv:
        # Outside one, this would count all of the user's processes.
        resource.setrlimit(resource.RLIMIT_NPROC, (MOST_TASKS, MOST_TASKS))
    faulthandler.enable()
    refuse_breakpoints()
    _serve(socket.socket(fileno=int(sys.argv[1])).makefile("rwb"))
