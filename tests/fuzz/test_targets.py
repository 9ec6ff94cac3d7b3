"""The fuzzer's targets still fit the parsers. This needs no atheris."""

from random import Random

import pytest

from table.errors import Refused
from tests.fuzz.mutations import dictionary_of, reworded, stretched, words_in_code
from tests.fuzz.target import Target, never_refused
from tests.fuzz.targets import TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_every_seed_is_read(name):
    for seed in TARGETS[name].seeds:
        TARGETS[name].check(seed)


@pytest.mark.parametrize("name", TARGETS)
def test_a_seed_with_a_word_changed_is_read_or_refused(name):
    target, random = TARGETS[name], Random(0)
    dictionary = dictionary_of(target)
    for _ in range(20):
        target.accepts(reworded(random.choice(target.seed_bytes), dictionary, random))


def test_a_stretched_input_keeps_within_its_limit():
    sizes = [len(stretched(b"QQ+,AKs", 1000, Random(seed))) for seed in range(50)]
    assert 990 < max(sizes) <= 1000


def test_a_keyword_that_no_seed_has_is_taken_from_the_code():
    assert b"rejoin" in words_in_code(TARGETS["guest-requests"]._replace(seeds=["main"]))


def refuse(text):
    raise Refused("bad_usage", f"{text} is wrong.")


def refuse_our_own(text):
    with never_refused():
        refuse(text)


def test_a_refusal_is_no_finding():
    assert not Target(refuse, ["1"]).accepts(b"x")


@pytest.mark.parametrize(("check", "data"), [(int, b"x"), (refuse, b"\x1b[2J"), (refuse_our_own, b"x")])
def test_a_crash_an_escape_code_in_a_refusal_and_a_broken_round_trip_are_findings(check, data):
    with pytest.raises((ValueError, AssertionError)):
        Target(check, ["1"]).accepts(data)
