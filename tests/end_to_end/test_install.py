"""The package, installed and run away from the checkout."""

import json
import os
import re
import select
import shutil
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.support.reference import ROOT

TYPED_BOT = """
from bots import BlackjackView, HoldemView

def look(poker: HoldemView, blackjack: BlackjackView) -> None:
    reveal_type(poker.actions[0].amount)
    reveal_type(blackjack.rules["hit_soft_17"])
    reveal_type(poker.stacks[poker.seat])
"""


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_installs_and_runs_elsewhere(premises, source):
    uv = os.environ.get("UV") or shutil.which("uv")
    if not uv or not (ROOT / ".git").exists():
        pytest.skip("needs uv and a git checkout")

    def run(*command):
        done = subprocess.run(
            command, cwd=premises.scratch, env=premises.env, capture_output=True, text=True, timeout=240
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        run(uv, "build", "--wheel", "--out-dir", ".", ROOT)
        (package,) = premises.scratch.glob("*.whl")
    run(uv, "venv", "--python", sys.executable, "elsewhere")
    run(uv, "pip", "install", "--no-compile-bytecode", "--python", "elsewhere", package)
    with subprocess.Popen(
        [
            premises.scratch / "elsewhere/bin/holecard",
            "serve",
            "--fast",
            "--bots",
            "tag,caller",
            "--web",
            "0",
        ],
        cwd=premises.scratch,
        env=premises.env,
        stdout=subprocess.PIPE,
    ) as dealer:
        try:
            assert select.select([dealer.stdout], [], [], 60)[0], "The dealer never started."
            assert dealer.stdout.readline().startswith(b"Table main")
            premises.plays(3)
            site = json.loads(premises.run("invite", "--json").stdout)["web"].partition("#")[0]
            for file in ("", "static/page.js", "static/textual.js", "static/font.ttf"):
                with build_opener(ProxyHandler({})).open(site + file, timeout=60) as answer:
                    assert answer.read()
        finally:
            dealer.terminate()
    premises.terminal_running([premises.scratch / "elsewhere/bin/holecard"]).shows("Deal me in")

    (premises.scratch / "mine.py").write_text(TYPED_BOT)
    mypy = (sys.executable, "-m", "mypy", "--python-executable", "elsewhere/bin/python", "mine.py")
    assert re.findall(r'Revealed type is "(.*)"', run(*mypy).replace("builtins.", "")) == [
        "int",
        "bool",
        "int",
    ]
