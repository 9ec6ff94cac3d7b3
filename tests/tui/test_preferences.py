import pytest

from tui.preferences import Preferences, PreferencesFile


def test_a_value_that_makes_no_sense_costs_only_itself(tmp_path):
    (path := tmp_path / "screen.json").write_text(
        '{"name": "Ann", "deck": "red", "card_ms": "1", "hud": true}'
    )
    PreferencesFile(path).remember(bell=False)
    assert PreferencesFile(path).load() == Preferences(name="Ann", hud=True, bell=False)


@pytest.mark.parametrize("content", ["", "[]", "7", '{"name": ', "[" * 100_000], ids=range(5))
def test_a_damaged_file_gives_the_defaults(tmp_path, content):
    (path := tmp_path / "screen.json").write_text(content)
    assert PreferencesFile(path).load() == Preferences()
