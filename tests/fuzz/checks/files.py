"""Files that people write, and those of ours that they may edit or damage."""

from contextlib import contextmanager
from copy import deepcopy
from datetime import date
from functools import cache
from random import Random
from unittest.mock import patch

from packaging.requirements import Requirement

from bots.arena.checkpoint import read_checkpoint, write_checkpoint
from bots.arena.contestants.acpc import command_of
from bots.arena.isolation.dependencies import requirements_of
from bots.coach.drills.catalogue import make_drill
from bots.coach.drills.scorebook import Scorebook
from bots.league.entries import _program_in
from table.errors import Refused
from table.files import read_short_file
from table.protocol.codec import encode
from table.server.config import read_config
from table.server.opening import Opening
from table.storage.folder import RoomFolder
from tests.fuzz.target import never_refused, saved_as
from tui.guests.ssh.keys import fingerprints_in
from tui.preferences import Preferences, PreferencesFile


@contextmanager
def only_scratch_files():
    """An option can name a file of rules, and the fuzzer must not go reading this machine's."""
    scratch = _rules_file().parent

    def read(path, longest):
        if path.parent != scratch:
            raise Refused("bad_file", "That file is not the fuzzer's.")
        return read_short_file(path, longest)

    with patch("table.server.options.read_short_file", read):
        yield


@cache
def _rules_file():
    return saved_as("rules.toml", b"seats = 4")


def config(data):
    with only_scratch_files():
        room = read_config(saved_as("room.toml", data), check_bots=lambda settings: None)
    for settings in room.tables.values():
        encode(settings.with_every_rule)


def programs(data):
    bot = _program_in(saved_as("bot.toml", data))
    with never_refused():
        assert command_of(bot)


def scripts(data):
    for requirement in requirements_of(saved_as("bot.py", data)):
        Requirement(requirement)


def public_keys(data):
    assert all(each.startswith("SHA256:") for each in fingerprints_in(saved_as("friends.pub", data)))


def preferences(data):
    file = PreferencesFile(saved_as("screen.json", data))
    if (loaded := file.load()) == Preferences():
        raise Refused("bad_file", "The defaults were used.")
    file.remember()
    assert file.load() == loaded and loaded.usual_name


def scores(data):
    path = saved_as("screen.drills.json", data)
    book = Scorebook(path)
    book.record("basic", "a spot", False, date(2027, 1, 31))
    if warning := book.take_warning():
        path.with_name(f"{path.name}.damaged-1").unlink()
        raise Refused("bad_file", warning)
    book.read()
    assert not book.take_warning() and "a spot" in book.progress("basic").missed


def checkpoints(data):
    path = saved_as("match.json", data)
    checkpoint = read_checkpoint(path)
    write_checkpoint(path, checkpoint)
    with never_refused():
        assert read_checkpoint(path) == checkpoint
    # As a match that resumes will use it.
    tally = checkpoint.tally
    assert checkpoint.saved >= 0 and type(checkpoint.seed) is int
    if tally.blocks:
        tally.add(deepcopy(tally))
        assert tally.points and all(tally.per_100(bot) for bot in range(len(tally.counts)))


def openings(data):
    folder = RoomFolder(saved_as("opening.json", data).parent)
    config = Opening.last(folder).config
    for door in (config.ssh, config.web):
        assert all(value is None or type(value) in (str, bool) for value in vars(door).values())
    assert type(config.owner) is str


def counting_keys(text):
    """Those in a file of scores."""
    if not (drill := make_drill("count")).has(text):
        raise Refused("bad_file", "It is passed over.")
    assert drill.spot(text, Random(0))
