"""The packages that a bot's file asks for in its inline metadata (PEP 723), and installing them with uv."""

import hashlib
import platform
import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

import platformdirs
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from uv import find_uv_bin

from table.children import Child
from table.errors import Refused
from table.files import read_short_file, read_toml
from table.text import plain, quoted

LONGEST_SCRIPT, LONGEST_METADATA, LONGEST_REQUIREMENT = 20_000_000, 100_000, 4000
INSTALLS_WITHIN_S = 900
_METADATA = re.compile(r"((?:#.*\n)*?)# ///[ \t]*$", re.MULTILINE)


def requirements_of(script: Path) -> tuple[str, ...]:
    source = read_short_file(script, LONGEST_SCRIPT)
    if not (opening := re.search(r"^# /// script[ \t]*\n", source, re.MULTILINE)):
        return ()
    if not (found := _METADATA.match(source, opening.end(), opening.end() + LONGEST_METADATA)):
        raise _bad("The script block must be short, be comments from end to end, and close with: # ///")
    first_line = source.count("\n", 0, found.start(1)) + 1
    metadata = read_toml(re.sub(r"(?m)^#", " ", found[1]), first_line)
    _check_python(metadata.get("requires-python", ""))
    listed = metadata.get("dependencies", [])
    if not isinstance(listed, list):
        raise _bad("'dependencies' must be a list, such as [\"numpy>=2\"].")
    # holecard is there already, and on an index that name may be anyone's.
    return tuple(sorted(str(each) for each in map(_requirement, listed) if each.name.lower() != "holecard"))


def _check_python(wanted: object) -> None:
    try:
        versions = SpecifierSet(str(wanted))
        # A version's numbers are read only now, and may be too long for `int`.
        is_met = versions.contains(here := platform.python_version(), prereleases=True)
    except ValueError:
        raise _bad("'requires-python' must be a range of versions, such as \">=3.11\".") from None
    if not is_met:
        raise _bad(f"It requires Python {versions}, and holecard is running on {here}.")


def _requirement(listed: object) -> Requirement:
    with suppress(ValueError, RecursionError):
        if isinstance(listed, str) and len(listed) <= LONGEST_REQUIREMENT:
            return Requirement(listed)
    raise _bad(f'{quoted(str(listed))} is not a dependency. Write one as "numpy>=2".')


def install(requirements: Sequence[str], wheels_only: bool) -> Path | None:
    """A folder to put on the search path. It is made once, and kept in the user's cache."""
    if not requirements:
        return None
    if wheels_only and (linked := [each for each in requirements if Requirement(each).url]):
        raise _bad(f"In the sandbox, packages come only from the index, and {quoted(linked[0])} is a link.")
    wanted = (list(requirements), wheels_only, sys.implementation.cache_tag)
    cache = platformdirs.user_cache_path("holecard") / "dependencies"
    folder = cache / hashlib.sha256(repr(wanted).encode()).hexdigest()[:32]
    if not folder.exists():
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as draft:
            _run_uv(requirements, Path(draft), wheels_only)
            # Another process may have just done the same.
            with suppress(OSError):
                Path(draft, "packages").rename(folder)
    return folder


def _run_uv(requirements: Sequence[str], draft: Path, wheels_only: bool) -> None:
    command = [find_uv_bin(), "pip", "install", "--quiet", "--python", sys.executable, "--target", "packages"]
    # Building a package runs its code, and that would be outside the sandbox.
    command += ["--only-binary", ":all:"] if wheels_only else []
    command += ["--compile-bytecode", "--link-mode", "copy", "--", *requirements]
    with (
        (draft / "log").open("w+", errors="replace") as log,
        closing(Child(command, cwd=draft, stdin=subprocess.DEVNULL, stdout=log, stderr=log)) as uv,
    ):
        if not uv.has_ended(INSTALLS_WITHIN_S):
            raise _bad(f"Its dependencies took more than {INSTALLS_WITHIN_S // 60} minutes to install.")
        if not uv.has_succeeded():
            log.seek(0)
            raise _bad(f"Its dependencies did not install. {plain(log.read(600))}")


def _bad(reason: str) -> Refused:
    return Refused("bad_bot", reason)
