"""A whole room's config: its tables, and the ways in. docs/room.toml is an example."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, TypedDict, TypeVar

from table.errors import Refused
from table.paths import full_path, path_of
from table.protocol.requests import TABLE_NAME
from table.room.settings import Settings, read_settings
from table.server.options import as_meant, read_options_file, spelled_out
from table.text import quoted
from table.validation import Field, Options, check_keys, fields_of, flag, read_shape, text

_SECTION = Field("a section, such as [ssh] or [tables.main]", lambda value: type(value) is dict, default={})
_PATH = text(4096, default=None)
_FILES = ("authorized_keys", "host_keys", "cert", "key")


class _ConfigFile(TypedDict):
    """The top level of the file."""

    tables: Annotated[Options, _SECTION]
    ssh: Annotated[Options, _SECTION]
    web: Annotated[Options, _SECTION]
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


@dataclass(frozen=True)
class WebOptions:
    """How guests get in from a browser. It is off unless there is somewhere to `listen`."""

    listen: Annotated[str | None, text(300)] = None
    url: Annotated[str | None, text(500)] = None
    # Whole paths.
    cert: Annotated[str | None, _PATH] = None
    key: Annotated[str | None, _PATH] = None


_DoorT = TypeVar("_DoorT", SshOptions, WebOptions)


@dataclass
class RoomConfig:
    """What a room is started with."""

    tables: dict[str, Settings] = field(default_factory=dict)
    ssh: SshOptions = field(default_factory=SshOptions)
    web: WebOptions = field(default_factory=WebOptions)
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
        config.ssh = _read_door(as_meant(top["ssh"]), SshOptions, path.parent)
    with _refusals_about(f"{path.name}, [web]"):
        config.web = _read_door(as_meant(top["web"]), WebOptions, path.parent)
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


def _read_door(given: Options, shape: type[_DoorT], beside: Path) -> _DoorT:
    check_keys(given, shape.__annotations__)
    door = read_shape(given, shape)
    return amended(door, beside, **vars(door))


def amended(door: _DoorT, beside: Path = Path(), /, **given: Any) -> _DoorT:
    """With whichever options are given. A file's path is made whole."""
    options = {key: value for key, value in given.items() if value}
    options |= {key: str(full_path(options[key], beside)) for key in _FILES if key in options}
    return replace(door, **options)


@contextmanager
def _refusals_about(where: str) -> Iterator[None]:
    try:
        yield
    except Refused as refused:
        raise Refused(refused.code, f"{where}: {refused}") from None
