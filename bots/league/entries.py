"""Finding a league's entries. Each is copied first, so that what plays is what was fingerprinted."""

import hashlib
import os
import shlex
import shutil
from collections.abc import Collection, Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

from bots.arena.contestants.acpc import command_of
from bots.arena.isolation.dependencies import requirements_of
from bots.league.results import is_results_folder
from table.bot_names import ACPC_PREFIX
from table.errors import Refused
from table.files import read_short_file, read_toml
from table.paths import full_path
from table.text import name_key, plain, quoted
from table.validation import check_keys

SCRIPT, PROGRAM = "bot.py", "bot.toml"
MOST_ENTRIES = 200
MOST_FILES, MOST_BYTES, MOST_LEVELS = 10_000, 500 * 10**6, 30
_LONGEST_STEM_BYTES = 100


class Entry(NamedTuple):
    """One entrant's bot."""

    name: str
    # Its name as part of a file's.
    stem: str
    copy: Path
    # As a plan names it.
    bot: str = SCRIPT
    requirements: tuple[str, ...] = ()
    fingerprint: str = ""
    # Why it cannot play, if it cannot.
    unfit: str = ""


def entry_folders(league: Path, results: Path) -> tuple[list[Path], list[str]]:
    """In order of name; and a sentence for each thing that may have been meant as one."""
    if not league.is_dir():
        raise Refused("bad_usage", f"There is no folder {league}.")
    folders, strays = [], []
    for path in sorted(league.iterdir()):
        if os.path.exists(path / SCRIPT) or os.path.exists(path / PROGRAM):
            if not _is_clutter(path):
                folders.append(path)
        elif full_path(path) != results and (reason := _why_left_out(path)):
            strays.append(f"{quoted(path.name)} is left out: {reason}.")
    if not 2 <= len(folders) <= MOST_ENTRIES:
        found = f"A league takes 2 to {MOST_ENTRIES} entries, and {league} has {len(folders)}."
        raise Refused(
            "bad_usage", " ".join([found, f"Each is NAME/{SCRIPT} or NAME/{PROGRAM}.", *strays[:3]])
        )
    if any(results.is_relative_to(full_path(folder)) for folder in folders):
        raise Refused(
            "bad_usage",
            f"{results} is an entry's folder, or inside one. Keep the results elsewhere, with --out.",
        )
    return folders, strays


def _why_left_out(path: Path) -> str:
    """Nothing, unless it may have been meant as an entry."""
    if path.suffix in (".py", ".zip"):
        return f"an entry is a folder, with {SCRIPT} in it"
    if not path.is_dir() or _is_clutter(path) or is_results_folder(path):
        return ""
    near = sorted([*path.glob("*.py"), *path.glob(f"*/{SCRIPT}"), *path.glob(f"*/{PROGRAM}")])
    instead = f", only {quoted(str(near[0].relative_to(path)))}" if near else ""
    return f"it has no {SCRIPT} or {PROGRAM}{instead}"


def take_entries(folders: list[Path], copies: Path, sandbox: bool) -> list[Entry]:
    """One that cannot be read is still an entry, and is unfit."""
    entries: list[Entry] = []
    for number, folder in enumerate(folders):
        name = unused_name(plain(folder.name) or "entry", [each.name for each in entries])
        short = name.encode()[:_LONGEST_STEM_BYTES].decode(errors="ignore")
        entry = Entry(name, unused_name(short, [each.stem for each in entries]), copies / str(number))
        try:
            entry = _read(entry._replace(fingerprint=_copy(folder, entry.copy, sandbox)))
        except Refused as refused:
            entry = entry._replace(unfit=refused.advice.replace(f"{entry.copy}/", ""))
        except OSError as error:
            entry = entry._replace(
                unfit=f"Cannot read {quoted(Path(error.filename or '').name)}: {error.strerror}."
            )
        entries.append(entry)
    return entries


def unused_name(name: str, taken: Collection[str]) -> str:
    """Names that differ only by case are one, as they are on a Mac's disk."""
    keys = set(map(name_key, taken))
    choices = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(choice for choice in choices if name_key(choice) not in keys)


def _is_clutter(path: Path) -> bool:
    """What tools leave in a folder, which is no part of a bot and would change its fingerprint."""
    if path.is_dir():
        return path.name.startswith((".", "__pycache__", "__MACOSX")) or os.path.exists(path / "pyvenv.cfg")
    return path.name.startswith(("._", ".DS_Store"))


def _copy(folder: Path, copy: Path, sandbox: bool) -> str:
    """Returns a hash of its files."""
    fingerprint, size = hashlib.sha256(), 0
    copy.mkdir()
    for number, path in enumerate(_contents(folder), start=1):
        inside = path.relative_to(folder)
        # It could lead to another entry, or to the league's secret.
        if sandbox and not full_path(path).is_relative_to(full_path(folder)):
            raise _bad(f"{quoted(str(inside))} is a link that leads out of the entry's folder.")
        if len(inside.parts) > MOST_LEVELS:
            raise _bad(f"An entry's folders may be nested at most {MOST_LEVELS} deep.")
        size += path.stat().st_size if path.is_file() else 0
        if number > MOST_FILES or size > MOST_BYTES:
            raise _bad(f"An entry may have at most {MOST_FILES:,} files, and {MOST_BYTES // 10**6} MB.")
        if path.is_dir():
            (copy / inside).mkdir()
        elif path.is_file():
            mode = 0o755 if path.stat().st_mode & 0o100 else 0o644
            shutil.copyfile(path, copy / inside)
            (copy / inside).chmod(mode)
            with (copy / inside).open("rb") as file:
                fingerprint.update(
                    ascii((str(inside), mode, hashlib.file_digest(file, "sha256").digest())).encode()
                )
    return fingerprint.hexdigest()


def _contents(folder: Path) -> Iterator[Path]:
    for above, folders, files in os.walk(folder, followlinks=True):
        folders[:] = sorted(name for name in folders if not _is_clutter(Path(above, name)))
        paths = (Path(above, name) for name in (*folders, *sorted(files)))
        yield from (path for path in paths if not _is_clutter(path))


def _read(entry: Entry) -> Entry:
    """Where there are both, the program may well be what runs the script."""
    file = entry.copy / PROGRAM
    try:
        if file.exists():
            return entry._replace(bot=_program_in(file))
        file = entry.copy / SCRIPT
        return entry._replace(requirements=requirements_of(file))
    except Refused as refused:
        raise _bad(f"{file.name}: {refused}") from None


def _program_in(file: Path) -> str:
    settings = read_toml(read_short_file(file, 100_000))
    check_keys(settings, ["command"])
    command = settings.get("command")
    if isinstance(command, list) and all(isinstance(word, str) for word in command):
        command = shlex.join(command)
    if not isinstance(command, str) or not command.strip():
        raise _bad('It must say what starts the program, as in: command = "./player"')
    command_of(bot := ACPC_PREFIX + command)
    return bot


def _bad(reason: str) -> Refused:
    return Refused("bad_bot", reason)
