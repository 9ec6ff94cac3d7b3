"""A whole room's config: its tables, SSH, and the folder that it shares. docs/room.toml is an example."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, TypedDict

from table.errors import Refused
from table.paths import full_path, path_of
from table.protocol.requests import TABLE_NAME
from table.room.settings import Settings, read_settings
from table.server.options import as_meant, read_options_file, spelled_out
from table.text import quoted
from table.validation import Field, Options, check_keys, fields_of, flag, read_shape, text

_SECTION = Field("a section, such as [ssh] or [tables.main]", lambda value: type(value) is dict, default={})
_PATH = text(4096, default=None)


class _ConfigFile(TypedDict):
    """The top level of the file."""

    tables: Annotated[Options, _SECTION]
    ssh: Annotated[Options, _SECTION]
    share: Annotated[str | None, _PATH]
    owner: Annotated[str, text(200, default="")]


@dataclass(frozen=True)
class SshOptions:
    """How guests get in over SSH. It is off unless there is somewhere to `listen`."""

    listen: Annotated[str | None, text(300)] = None
    name: Annotated[str | None, text(253)] = None
    open: Annotated[bool, flag()] = False
    # Whole paths.
    authorized_keys: Annotated[str | None, _PATH] = None
    host_keys: Annotated[str | None, _PATH] = None


@dataclass
class RoomConfig:
    """What a room is started with."""

    tables: dict[str, Settings] = field(default_factory=dict)
    ssh: SshOptions = field(default_factory=SshOptions)
    share: Path | None = None
    # What guests are told the host is called.
    owner: str = ""


def read_config(path: Path, check_bots: Callable[[Settings], None]) -> RoomConfig:
    """All of it is checked before anything starts. Paths in it are relative to the file."""
    path = path_of(path)
    given, config = read_options_file(path), RoomConfig()
    with _refusals_about(path.name):
        check_keys(given, fields_of(_ConfigFile))
        top = read_shape(given, _ConfigFile)
        config.share = full_path(top["share"], path.parent) if top["share"] else None
        config.owner = top["owner"]
    with _refusals_about(f"{path.name}, [ssh]"):
        config.ssh = _read_ssh(as_meant(top["ssh"]), path.parent)
    for written, options in top["tables"].items():
        with _refusals_about(f"{path.name}, [tables.{quoted(written)[1:-1]}]"):
            name = written.lower()
            if not TABLE_NAME.accepts(name) or not isinstance(options, dict) or name in config.tables:
                raise Refused(
                    "bad_option", f"Give each table its own section, named with {TABLE_NAME.allowed}."
                )
            config.tables[name] = read_settings(spelled_out(as_meant(options), path.parent))
            check_bots(config.tables[name])
    return config


def _read_ssh(given: Options, beside: Path) -> SshOptions:
    check_keys(given, fields_of(SshOptions))
    ssh = read_shape(given, SshOptions)
    authorized, hosts = (
        str(full_path(each, beside)) if each else None for each in (ssh.authorized_keys, ssh.host_keys)
    )
    return replace(ssh, authorized_keys=authorized, host_keys=hosts)


@contextmanager
def _refusals_about(where: str) -> Iterator[None]:
    try:
        yield
    except Refused as refused:
        raise Refused(refused.code, f"{where}: {refused}") from None
