import pytest

from table.errors import Refused
from table.server.config import SshOptions, WebOptions
from table.server.opening import Opening
from table.storage.folder import RoomFolder

OPENING = Opening(SshOptions(listen="2222"), WebOptions(listen="8080"), "/srv/cards", "Zoë", fast=True)


@pytest.mark.parametrize("opening", [Opening(), OPENING])
def test_an_opening_is_read_as_it_was_saved(tmp_path, opening):
    opening.save(folder := RoomFolder(tmp_path))
    assert Opening.last(folder) == opening


@pytest.mark.parametrize(
    ("old", "new"), [('"2222"', "2222"), ('"/srv/cards"', "6"), ('"open": false', '"open": "false"')]
)
def test_one_with_the_wrong_kind_of_value_is_refused(tmp_path, old, new):
    OPENING.save(folder := RoomFolder(tmp_path))
    folder.last_opening.write_text(folder.last_opening.read_text().replace(old, new))
    with pytest.raises(Refused, match="is damaged"):
        Opening.last(folder)
