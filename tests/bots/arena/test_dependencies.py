import pytest

from bots.arena.isolation.dependencies import requirements_of
from table.errors import Refused


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        (f'requires-python = ">={"9" * 5000}"', "must be a range of versions"),
        (f'dependencies = ["numpy=={"9" * 5000}"]', "is not a dependency"),
        (f"""dependencies = ["numpy; {"(" * 1500}os_name == 'a'{")" * 1500}"]""", "is not a dependency"),
    ],
    ids=range(3),
)
def test_metadata_too_long_or_deep_to_read_is_refused(tmp_path, line, advice):
    (script := tmp_path / "bot.py").write_text(f"# /// script\n# {line}\n# ///\n")
    with pytest.raises(Refused, match=advice):
        requirements_of(script)
