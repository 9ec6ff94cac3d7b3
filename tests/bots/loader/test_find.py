import pytest

from bots.loader.find import check_bot, find_bot
from table.errors import Refused
from table.room.settings import read_settings


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def broken(:", "SyntaxError"),
        ("import nowhere", r"No module named 'nowhere' \(mine.py, line 1\)"),
        ("from bots import Bot\nclass A(Bot): pass", "has 0"),
        ("from bots import Bot\nclass A(Bot): act = id\nclass B(Bot): act = id", "has 2: A, B"),
    ],
)
def test_a_bad_bot_file_is_refused_with_its_cause(tmp_path, source, cause):
    (tmp_path / "mine.py").write_text(source)
    with pytest.raises(Refused, match=cause):
        find_bot(str(tmp_path / "mine.py"), "holdem")


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        ("from table import RANGES", "table.py is not used, because a library has that name"),
        ("# /// script\n# dependencies = ['nowhere']\n# ///\nimport nowhere", "match --isolate"),
    ],
)
def test_an_import_that_fails_for_a_known_reason_gets_advice(tmp_path, source, advice):
    (tmp_path / "table.py").write_text("RANGES = {}")
    (tmp_path / "mine.py").write_text(source)
    with pytest.raises(Refused, match=advice):
        check_bot(str(tmp_path / "mine.py"), read_settings({}).game)
