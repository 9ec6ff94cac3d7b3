import pytest

from bots.live.checks import check_house_bots
from table.errors import Refused
from table.server.config import read_config
from tests.support.reference import ROOT

EXAMPLE = (ROOT / "docs/room.toml").read_text()


def read(tmp_path, content):
    (path := tmp_path / "room.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
    config = read_config(path, check_house_bots)
    return config.ssh, {name: settings.options for name, settings in config.tables.items()}


def test_the_example_means_what_it_says(tmp_path):
    ssh, tables = read(tmp_path, EXAMPLE)
    assert ssh.listen == "2222" and list(tables) == ["main", "mixed", "blackjack", "tournament", "back-room"]
    assert tables["blackjack"] == {"game": "blackjack", "format": "cash", "hit_soft_17": True, "min_bet": 20}


@pytest.mark.parametrize(
    "content",
    [
        EXAMPLE.encode("utf-8-sig"),
        EXAMPLE.encode("utf-16"),
        EXAMPLE.replace("\n", "\r\n"),
        EXAMPLE.replace('"blackjack"', '"BlackJack"').replace('"tag"', '"TAG"').replace('"h17"', '"H17"'),
        EXAMPLE.replace('"sit-and-go"', '"Sit-And-Go"')
        .replace("= 30\n", '= "30"\n')
        .replace('"2222" ', "2222 "),
        EXAMPLE.replace("= false", "= False").replace(" = ", "\xa0= "),
        EXAMPLE.replace("min_bet = 20", 'min_bet = "$20.00"'),
    ],
    ids=range(7),
)
def test_it_reads_the_same_however_it_was_typed_or_saved(tmp_path, content):
    assert read(tmp_path, content) == read(tmp_path, EXAMPLE)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("clock =", "clok =", r"room.toml, \[tables.main\]: There is no option 'clok'. Did you mean 'clock'"),
        ("[tables.main]", "[table.main]", "Did you mean 'tables'"),
        ("listen =", "lisen =", r"\[ssh\]: There is no option 'lisen'. Did you mean 'listen'"),
        ("seats = 6", "seats = 60", "'seats' must be a whole number from 2 to 9"),
        ('"lag"', '"lagg"', "no holdem bot 'lagg'. Choose pro, shark"),
        ("[65, 35]", "[65, 30]", "add up to 100"),
        ("[25, 50]", "[50, 25]", "level 2"),
        ('format = "sit-and-go"', "", "is for a sit-and-go"),
        ("min_bet = 20", "min_bet = 20.000", "'min_bet': '20.000' is ambiguous"),
        ("min_bet = 20", "min_bet 20", f"line {EXAMPLE.splitlines().index('min_bet = 20') + 1}"),
    ],
)
def test_a_mistake_names_its_key_and_the_fix(tmp_path, old, new, words):
    with pytest.raises(Refused, match=words):
        read(tmp_path, EXAMPLE.replace(old, new))


def test_an_empty_file_is_not_taken_for_the_defaults(tmp_path):
    with pytest.raises(Refused, match="empty"):
        read(tmp_path, "")


def test_rules_with_a_name_too_long_for_any_file_are_refused(tmp_path):
    with pytest.raises(Refused, match="There are no rules"):
        read(tmp_path, f"[tables.main]\nrules = '{'a' * 300}'")
