"""A room that is open over SSH on loopback, and real OpenSSH clients."""

import re
import shutil
import subprocess

import pytest

from tests.support.processes import eventually, guests_of


class SshRoom:
    def __init__(self, premises, *args):
        if not shutil.which("ssh"):
            pytest.skip("needs the OpenSSH client")
        self.premises = premises
        self.dealer = premises.serve("--ssh", "0", *args)
        eventually(lambda: "The room's key" in self.dealer.said(), self.dealer.said)
        self.port, self.code = re.search(r"ssh -t -p (\d+) \S+ ?(\S*)", self.dealer.said()).groups()

    def command(self, user, *words, key=None, flags=("-t",)):
        options = [
            "StrictHostKeyChecking=no",
            "UserKnownHostsFile=/dev/null",
            "LogLevel=ERROR",
            "IdentityAgent=none",
        ]
        options += ["IdentitiesOnly=yes", f"IdentityFile={key}"] if key else ["PubkeyAuthentication=no"]
        start = ["ssh", "-F", "none", *(f"-o{option}" for option in options), *flags]
        return [*start, "-p", self.port, "-l", user, "127.0.0.1", *words]

    def guest(self, user, *words, key=None, flags=("-t",), **more):
        return self.premises.terminal_running(self.command(user, *words, key=key, flags=flags), **more)

    def screens(self):
        return guests_of(self.dealer)


def new_key(folder, name):
    if not shutil.which("ssh-keygen"):
        pytest.skip("needs the OpenSSH client")
    subprocess.run(
        ["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / name], check=True, timeout=60
    )
    return folder / name


def rejoin_code_on(terminal):
    """Note it down and hide it, as a guest would."""
    terminal.shows("Esc hides")
    code = re.search(r"\b\w{4}\.\w{4}\b", terminal.text)[0]
    terminal.type("\x1b")
    eventually(lambda: code not in terminal.text, lambda: terminal.text)
    return code
