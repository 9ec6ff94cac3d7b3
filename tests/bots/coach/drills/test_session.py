from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from random import Random

import pytest

from bots.coach.drills.catalogue import make_drill
from bots.coach.drills.drill import ListedDrill
from bots.coach.drills.scorebook import Scorebook
from bots.coach.drills.session import SPOTS_BETWEEN, Session

MONDAY = date(2027, 1, 4)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "guests" / "ann.drills.json"


def session(path, days_on=0, drill=None):
    return Session(
        drill or make_drill("push-fold"),
        Scorebook(path),
        Random(days_on),
        lambda: MONDAY + timedelta(days_on),
    )


def answer(session, *verdicts):
    """The keys of the spots that were dealt."""
    keys = []
    for is_right in verdicts:
        keys.append(session.deal().key)
        session.record(is_right)
    return keys


def read(path):
    book = Scorebook(path)
    book.read()
    return book


def test_a_missed_spot_comes_back_soon_and_on_later_days_until_it_is_known(path):
    keys = answer(session(path), False, *[True] * 9)
    assert [place for place, key in enumerate(keys) if key == keys[0]] == [0, SPOTS_BETWEEN + 1]
    assert [day for day in range(1, 30) if keys[0] in answer(session(path, day), True)] == [1, 4, 11]
    assert not read(path).progress("push-fold").missed


def test_missed_counts_wait_for_the_end_of_the_shoe(path):
    counting, dealt = session(path, drill=make_drill("count")), []
    for place in range(50):
        dealt.append((counting.deal().lead_in, counting.is_repeat))
        counting.record(is_right=place > 1)
    _, second_shoe = [at for at, (words, again) in enumerate(dealt) if "new shoe" in words and not again][:2]
    assert [at for at, (_, again) in enumerate(dealt) if again] == [second_shoe - 2, second_shoe - 1]


def test_missing_it_again_starts_it_over(path):
    [key] = answer(session(path), False)
    assert (
        answer(session(path), True)
        == answer(session(path, 1), False)
        == answer(session(path, 1), True)
        == [key]
    )
    assert read(path).progress("push-fold").missed == {key: (1, MONDAY + timedelta(2))}


def test_a_backlog_takes_only_every_other_spot(path):
    missed = set(answer(session(path), *[False] * 12))
    assert [key in missed for key in answer(session(path, 1), *[True] * 6)] == [True, False] * 3


def test_a_list_is_dealt_once_and_ends_when_its_misses_are_put_right(path):
    spots = [make_drill("opening").spot(key, Random(1)) for key in ("1/AA", "2/AA", "3/AA")]
    first = session(path, drill=ListedDrill("errors", "Errors", spots))
    assert answer(first, True, False, False, True, True) == ["1/AA", "2/AA", "3/AA", "2/AA", "3/AA"]
    assert first.deal() is None
    shorter = session(path, 1, ListedDrill("errors", "Errors", spots[:2]))
    assert answer(shorter, True, True) == ["2/AA", "1/AA"] and shorter.deal() is None


def test_two_terminals_lose_no_answer(path):
    def drill(kind):
        book = Scorebook(path)
        for number in range(20):
            book.record(kind, str(number), number % 2 == 0, MONDAY)

    with ThreadPoolExecutor(3) as terminals:
        list(terminals.map(drill, ["hard", "hard", "soft"]))
    assert (read(path).progress("hard").total, read(path).progress("soft").total) == ((20, 40), (10, 20))


@pytest.mark.parametrize(
    "damage",
    [
        b'{"hard": {"days": {"2027-01',
        b"",
        b"[]",
        b"\xff\xfe\xfd",
        b'{"hard": {"days": {"2027-01-04": [3, 2]}, "missed": {}}}',
        b'{"hard": {"days": {}, "missed": {"key": ["0", "2027-01-04"]}}}',
    ],
)
def test_a_damaged_file_is_kept_and_reported(path, damage):
    path.parent.mkdir()
    for number in (1, 2):
        path.write_bytes(damage)
        book = Scorebook(path)
        book.record("hard", "key", True, MONDAY)
        kept = path.with_name(f"{path.name}.damaged-{number}")
        assert kept.read_bytes() == damage and kept.name in book.take_warning()
        assert read(path).progress("hard").total == (1, 1)


def test_drilling_goes_on_where_scores_cannot_be_kept(path):
    path.mkdir(parents=True)
    drilling = session(path)
    keys = answer(drilling, False, *[True] * 4)
    assert keys[0] == keys[-1] and "cannot be kept" in drilling.book.take_warning()
