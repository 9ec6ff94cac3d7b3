"""Whose imported hands are whose. They go with a token, and so follow its member's renames and merges."""

from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from table.errors import Refused
from table.protocol.identity import hash_of
from table.storage.folder import RoomFolder
from table.storage.history.imports import Imports, imports_file
from table.storage.keyring import Keyring
from table.storage.store import Store
from table.text import either, player_name, quoted


class Importer(NamedTuple):
    """A person, who need never have played in the room, and the file that is or would be theirs."""

    name: str
    file: Path


def importer_named(folder: RoomFolder, name: str) -> Importer | None:
    """The member of that name, or else whoever has used it from this folder."""
    if found := _member(folder, name=name):
        return found
    keyring = Keyring(folder)
    return importer_holding(folder, keyring.token(name), name) if keyring.has_token(name) else None


def importer_holding(folder: RoomFolder, token: str, name: str) -> Importer:
    """`name` is for a token that the room does not know."""
    return _member(folder, token=token) or Importer(name, imports_file(folder, hash_of(token)))


def likely_name(folder: RoomFolder, usual: str) -> str:
    """`usual` may be only a login name, for someone who has always played here under another."""
    keyring = Keyring(folder)
    if keyring.has_token(usual) or folder.is_shared or not folder.database.exists():
        return usual
    with closing(Store(folder.database, reading=True)) as store:
        members = (store.member_named(store.name_of(token) or "") for token in keyring.tokens())
        names = sorted({member.name for member in members if member and not member.bot})
    if len(names) > 1:
        raise Refused("bad_usage", f"Say whose hands these are, with --name: {either(names)}.")
    return names[0] if names else usual


def importer_to_be(folder: RoomFolder, name: str, is_chosen: bool) -> Importer:
    """Someone's hands must not go to a guest who happens to have their name."""
    folder.create()
    member, keyring = _member(folder, name=name), Keyring(folder)
    if member and not keyring.has_token(name):
        if is_chosen:
            return member
        raise Refused(
            "bad_usage", f"{quoted(name)} has played here, but not from this account. Give your --name."
        )
    own = importer_holding(folder, keyring.token(player_name(name)), name)
    if member and own.file != member.file:
        raise Refused("bad_usage", f"{quoted(name)} is someone else in this room. Give another --name.")
    return own


def _member(folder: RoomFolder, name: str | None = None, token: str | None = None) -> Importer | None:
    if folder.is_shared or not folder.database.exists():
        return None
    with closing(Store(folder.database, reading=True)) as store:
        found = store.member_named(name or store.name_of(token or "") or "")
    if not found or not found.tokens:
        return None
    return Importer(found.name, _gathered([imports_file(folder, each) for each in found.tokens]))


def _gathered(files: list[Path]) -> Path:
    """Two members who have been merged may each have had a file. The first takes the other's hands."""
    first, *others = [file for file in files if file.exists()] or files[:1]
    for other in others:
        with Imports.opened(first) as imports:
            imports.take_over(other)
    return first
