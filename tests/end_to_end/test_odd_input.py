"""Paths, bytes and terminals that are not what they should be."""

import os

import pytest

from tests.support.processes import HOLECARD

FILES = {
    "self.toml": '[rules]\nrules = "self.toml"\n',
    "share.toml": 'share = "a\\u0000b"\n',
    "bots.toml": 'bots = ["a\\u0000b.py"]\n',
    "listen.toml": '[ssh]\nlisten = "a\\u0000b:22"\n',
    "deep.toml": "a." * 17_000 + "b = 1\n",
}
NOT_UTF8 = os.fsdecode(b"a\xff")


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("status --room ~typo/x", "nobody's home folder"),
        ("stats --room self.toml", "A room is a folder"),
        ("serve --rules ~typo/x", "nobody's home folder"),
        ("serve --share ~typo/x", "nobody's home folder"),
        ("match ~typo/x.py tag", "nobody's home folder"),
        ("match loop.py tag", "There is no file"),
        ("serve --rules self.toml", "cannot name other rules"),
        ("serve --config share.toml", "NUL"),
        ("serve --rules bots.toml", "NUL"),
        ("serve --config listen.toml", "Give SSH a port"),
        ("serve --config deep.toml", "more than 20 parts"),
        ("serve --ssh 0 --authorized-keys /dev/zero", "at most 1,000,000 characters"),
        ("match tag lag --checkpoint /dev/zero", "not a match's checkpoint"),
    ],
)
def test_a_bad_path_or_file_gets_one_sentence(premises, words, advice):
    for name, content in FILES.items():
        (premises.scratch / name).write_text(content)
    (premises.scratch / "loop.py").symlink_to("loop.py")
    done = premises.run(*words.split())
    assert (done.returncode, done.stderr.count("\n")) == (2, 1) and advice in done.stderr


def test_a_stray_byte_in_a_command_is_named(premises):
    premises.serve()
    for words in (["host", "kick", NOT_UTF8], ["open", "x", f"--set=code={NOT_UTF8}"]):
        done = premises.run(*words)
        assert done.returncode == 2 and done.stderr.endswith("has bytes in it that are not UTF-8.\n")


def test_a_terminal_that_is_not_utf8_gets_plain_text_and_the_ascii_deck(premises):
    premises.env["PYTHONIOENCODING"] = "ascii"
    dealer = premises.serve("--fast", "--bots", "caller,caller", "--clock", "0")
    premises.plays(2)
    premises.client("김민수").sit_down("main")
    watcher = premises.terminal_running([HOLECARD, "watch"])
    watcher.shows("??????", "#####", "Pot")
    assert watcher.raw.isascii() and "holdem 5/10 - 2/9 seats" in dealer.said()
    for words, expected in [
        ("status", "\\uae40"),
        ("stats --name caller", "all-in adjusted"),
        ("ledger", "\\uae40"),
        ("ledger --csv", "김민수"),
        ("match folder shover --hands 20", "+75.00 +/- 0.00"),
    ]:
        done = premises.run(*words.split())
        assert (done.returncode, done.stderr) == (0, "") and expected in done.stdout
