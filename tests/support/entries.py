"""Bots in files, and folders of them."""

import json
import shutil
import textwrap
import zipfile

import pytest

SHOVE, CALL, FOLD = "return 'all_in'", "return view.check_or_call()", "return view.check_or_fold()"
ACPC_SHOVER = """
import socket, sys
line = socket.create_connection((sys.argv[1], int(sys.argv[2])))
for state in line.makefile():
    if "r" not in state.split(":")[3]:
        line.sendall(f"{state.strip()}:r99999\\r\\n".encode())
"""


def source_of(body, top="", more=""):
    """`body` is that of `act`, and `more` is the rest of the class."""
    lines = [
        top,
        "import os, sys, time",
        "from bots import Action, Bot",
        "class Mine(Bot):",
        " def act(self, view):",
    ]
    return "\n".join([*lines, textwrap.indent(body, "  "), textwrap.indent(more, " "), ""])


def needs_bubblewrap():
    if not shutil.which("bwrap"):
        pytest.skip("needs bubblewrap")


def make_wheel(folder, name, version, code):
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        about = f"{name}-{version}.dist-info"
        wheel.writestr(f"{name}.py", code)
        wheel.writestr(f"{about}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{about}/RECORD", "")


class Entries:
    """A league's folder. Packages come only from `index`, a folder beside it."""

    def __init__(self, premises):
        self.premises, self.folder = premises, premises.scratch / "league"
        self.results, self.index = self.folder / "results", premises.scratch / "index"
        self.index.mkdir()
        premises.env |= {
            "XDG_CACHE_HOME": str(premises.scratch / "cache"),
            "UV_FIND_LINKS": str(self.index),
            "UV_OFFLINE": "1",
        }

    def add(self, name, body, top="", more=""):
        return self.write(f"{name}/bot.py", source_of(body, top, more))

    def write(self, file, text):
        (self.folder / file).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / file).write_text(text)
        return self

    def run(self, flags="", **more):
        hands = [] if "--hands" in flags else ["--hands", "20"]
        return self.premises.run("league", "league", *hands, *flags.split(), **more)

    def play(self, flags=""):
        """The standings, by name."""
        self.done = self.run(f"{flags} --json")
        assert self.done.returncode == 0, self.done.stderr
        return {line["name"]: line for line in json.loads(self.done.stdout)["standings"]}

    def log(self, name):
        return (self.results / "logs" / f"{name}.log").read_text()
