"""Checking house bots before they are seated. A file is imported in a child, since it may never finish."""

import json
import logging
import os
import subprocess
import sys
import tempfile
from contextlib import closing

from bots.live.watchdog import LoneWatchdog, Report
from bots.loader.find import check_bot
from table.bot_names import is_file
from table.children import Child, python_running
from table.errors import Refused
from table.games.interface import AnyGame
from table.games.registry import GAMES
from table.paths import full_bot_name
from table.room.settings import Settings

CHECK_S = 10

log = logging.getLogger(__name__)


def check_house_bots(settings: Settings) -> None:
    for bot in set(settings.bots):
        check_house_bot(bot, settings.game)


def check_house_bot(bot: str, game: AnyGame) -> None:
    """Refuse one that could not play. One that is still loading is let through: it may only be slow."""
    if not is_file(bot):
        check_bot(bot, game)
        return
    path = full_bot_name(bot)
    with tempfile.TemporaryFile("a+", encoding="utf-8") as report:
        words = (bot, game.name, json.dumps(game.rules), str(report.fileno()), str(CHECK_S))
        command = python_running("bots.live.checks", *words)
        with closing(Child(command, stdin=subprocess.DEVNULL, pass_fds=[report.fileno()])) as child:
            has_finished = child.has_succeeded()
        report.seek(0)
        text = report.read()
    if not has_finished:
        place = Report(text).place_in(path) or path
        log.warning("A house bot did not finish loading (%s), so it is seated unchecked.", place)
    elif text:
        raise Refused("bad_bot", text)


def _main(bot: str, game: AnyGame, report: int, patience_s: float) -> None:
    try:
        with LoneWatchdog(report).watching(bot, patience_s):
            check_bot(bot, game)
    except Refused as refused:
        os.write(report, refused.advice.encode(errors="backslashreplace"))
    sys.stdout.flush()
    # A bot's own threads must not keep the process alive.
    os._exit(0)


if __name__ == "__main__":
    bot, game, rules, report, patience_s = sys.argv[1:]
    _main(bot, GAMES[game](json.loads(rules)), int(report), float(patience_s))
