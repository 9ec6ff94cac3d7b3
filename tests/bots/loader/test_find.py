import pytest

from bots.loader.find import find_bot
from table.errors import Refused


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def broken(:", "SyntaxError"),
        ("import nowhere", r"No module named 'nowhere' \(mine.py, line 1\)"),
        ("from bots import Bot\nclass A(Bot): pass", "has 0"),
        ("from bots import Bot\nclass A(Bot): act = id\nclass B(Bot): act = id", "has 2"),
    ],
)
def test_a_bad_bot_file_is_refused_with_its_cause(tmp_path, source, cause):
    (tmp_path / "mine.py").write_text(source)
    with pytest.raises(Refused, match=cause):
        find_bot(str(tmp_path / "mine.py"), "holdem")
