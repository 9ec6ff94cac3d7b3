"""The sandbox, which is bubblewrap's. A bot sees the system's programs, holecard, and its own folder."""

import errno
import os
import platform
import shutil
import struct
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import closing
from glob import glob
from pathlib import Path
from typing import Any

from table.children import Child
from table.errors import Refused
from table.text import plain

ENTRY_FOLDER, _SCRATCH = "/entry", "/tmp"
_SCRATCH_BYTES = 256 * 2**20

_HOLECARD = Path(__file__).parents[3]
# Debian keeps parts of its programs in /etc.
_SYSTEM = ("/usr", "/bin", "/sbin", "/lib*", "/etc/ld.so.cache", "/etc/alternatives", "/etc/java*")
_WALLS = (
    "--unshare-all", "--unshare-user", "--disable-userns", "--uid", "65534", "--gid", "65534",
    "--cap-drop", "ALL", "--hostname", "sandbox", "--new-session", "--die-with-parent",
    "--proc", "/proc", "--dev", "/dev",
    "--size", str(_SCRATCH_BYTES), "--tmpfs", _SCRATCH, "--size", str(_SCRATCH_BYTES), "--tmpfs", "/dev/shm",
)  # fmt: skip
# By processor: the kernel's number for it, and the calls that are refused. add_key, request_key and keyctl
# reach a keyring that outlives the sitting. memfd_create, shmget and msgget hold memory that is not counted.
_REFUSED_CALLS = {
    "x86_64": (0xC000003E, (248, 249, 250, 319, 29, 68)),
    "aarch64": (0xC00000B7, (217, 218, 219, 279, 194, 186)),
}


def check_sandbox(*hidden: Path) -> None:
    """Refuse unless one can be made here, with those folders out of its sight."""
    if not shutil.which("bwrap") or platform.machine() not in _REFUSED_CALLS:
        raise _no_sandbox(
            "It needs Linux on x86-64 or ARM64, and bubblewrap 0.8 or later: apt install bubblewrap"
        )
    for folder in hidden:
        for shown in _shown():
            if folder.is_relative_to(os.path.realpath(shown)):
                raise _no_sandbox(f"{folder} is inside {shown}, which every entry can read. Move it.")
    with tempfile.TemporaryDirectory() as empty:
        more = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        trial = start_sandboxed([sys.executable, "-P", "-c", "import bots"], empty, None, {}, [], more)
        with closing(trial):
            said = trial.output.read().decode(errors="replace")
            if not trial.has_succeeded():
                raise _no_sandbox(plain(said[-300:]))


def _no_sandbox(reason: str) -> Refused:
    return Refused("bad_usage", f"The sandbox cannot run here, so nothing was played. {reason}")


def start_sandboxed(
    command: Sequence[str],
    folder: str,
    libraries: Path | None,
    env: Mapping[str, str],
    fds: Sequence[int],
    more: Mapping[str, Any],
) -> Child:
    """It has no variables but `env`, and no open files but `fds`. `more` is passed to `Child`."""
    own = [str(libraries)] if libraries else []
    mounts = [word for path in (*_shown(), *own) for word in ("--ro-bind", path, path)]
    mounts += ["--ro-bind", folder, ENTRY_FOLDER, "--chdir", ENTRY_FOLDER]
    mounts += ["--remount-ro", "/dev", "--remount-ro", "/"]
    paths = {
        "PATH": f"{Path(sys.executable).parent}:/usr/local/bin:/usr/bin:/bin",
        "PYTHONPATH": ":".join([*own, *_site_packages(), str(_HOLECARD)]),
    }
    with tempfile.TemporaryFile() as rules:
        rules.write(_filter())
        rules.seek(0)
        walls = [str(shutil.which("bwrap")), *_WALLS, *mounts, "--seccomp", str(rules.fileno())]
        env = {**env, **paths, "HOME": _SCRATCH, "LANG": "C.UTF-8"}
        return Child([*walls, "--", *command], env=env, pass_fds=[*fds, rules.fileno()], **more)


def _site_packages() -> list[str]:
    return [place for place in sys.path if place.endswith("-packages") and os.path.isdir(place)]


def _shown() -> list[str]:
    """Of a checkout, only these two packages: a league may be kept in it."""
    python = {sys.prefix, sys.base_prefix, os.path.realpath(sys.base_prefix), *_site_packages()}
    system = (path for pattern in _SYSTEM for path in glob(pattern))
    wanted = {*system, *python, str(_HOLECARD / "bots"), str(_HOLECARD / "table")}
    return sorted(path for path in wanted if wanted.isdisjoint(map(str, Path(path).parents)))


def _filter() -> bytes:
    """A program for seccomp, in classic BPF."""
    load, if_equal, if_at_least, give = 0x20, 0x15, 0x35, 0x06
    allow, refuse = 0x7FFF0000, 0x00050000 | errno.ENOSYS
    processor, calls = _REFUSED_CALLS[platform.machine()]
    # Each step is an operation, how many steps to skip if its test holds and if not, and its operand.
    refusing = (give, 0, 0, refuse)
    steps = [(load, 0, 0, 4), (if_equal, 1, 0, processor), refusing, (load, 0, 0, 0)]
    # x86-64 has each call again under a number with this bit set.
    steps += [(if_at_least, 0, 1, 0x40000000), refusing]
    for call in calls:
        steps += [(if_equal, 0, 1, call), refusing]
    return b"".join(struct.pack("HBBI", *step) for step in [*steps, (give, 0, 0, allow)])
