from decimal import Decimal

import pytest

from table.errors import Refused
from table.files import read_short_file, read_toml


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_text_is_read_however_it_was_saved(tmp_path, encoding):
    (tmp_path / "a").write_bytes("name = '김민수'\r\n".encode(encoding))
    assert read_short_file(tmp_path / "a", 100) == "name = '김민수'\n"


def test_toml_as_people_type_it():
    assert read_toml("aids = True\npeek\xa0=\xa0FALSE\nante = 0.10") == {
        "aids": True,
        "peek": False,
        "ante": Decimal("0.10"),
    }


@pytest.mark.parametrize(
    "key", ["a." * 20 + "b = 1", "[" + '"a.b" . ' * 20 + "b]", "  [[" + "'a'." * 990 + "b]]"], ids=range(3)
)
def test_a_key_that_would_take_much_memory_is_refused(key):
    with pytest.raises(Refused, match="more than 20 parts"):
        read_toml(f"x = 1\n{key}\n")


def test_dots_in_values_are_no_key():
    assert len(read_toml(f"note = '{'a.' * 50}'\nodds = [{'1.5, ' * 50}]\n" + "a." * 19 + "b = 1")) == 3


def test_dots_in_strings_and_comments_are_no_key():
    dots = ".".join(map(str, range(30)))
    assert read_toml(f'a = """\n{dots}\n"""\n# {dots}\nb = "{dots}"') == {"a": f"{dots}\n", "b": dots}


def test_a_key_with_too_many_parts_is_refused_inside_braces_too():
    with pytest.raises(Refused, match="more than 20 parts"):
        read_toml("a = {" + "b." * 500 + "c = 1}")
