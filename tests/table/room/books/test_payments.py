from collections import Counter
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from table.room.books.payments import fewest_payments, payments, settle

RESULTS = st.lists(st.integers(-9, 9), max_size=7).map(lambda nets: dict(enumerate([*nets, -sum(nets)], 1)))


def left_owing(nets, made):
    owed = Counter(nets)
    for payment in made:
        owed.update({payment["from"]: payment["chips"], payment["to"]: -payment["chips"]})
    return {name: chips for name, chips in owed.items() if chips}


def least_possible(nets):
    """By trying every way to take an even group off the rest."""
    if not nets:
        return 0
    first, *rest = nets
    groups = (group for size in range(len(rest) + 1) for group in combinations(rest, size))
    return min(
        len(group) + least_possible(list((Counter(rest) - Counter(group)).elements()))
        for group in groups
        if first + sum(group) == 0
    )


@given(RESULTS)
def test_everyone_is_made_even_in_the_fewest_payments(nets):
    made = fewest_payments(nets)
    assert not left_owing(nets, made) and len(made) == least_possible(list(nets.values()))


def test_groups_that_can_settle_apart_do():
    nets = {"Ann": 900, "Bo": 800, "Cy": -600, "Di": -500, "Ed": -400, "Fay": -200}
    assert (len(fewest_payments(nets)), len(payments(nets))) == (4, 5)


def test_a_crowd_is_settled_without_the_search():
    nets = {f"player {number}": number for number in range(1, 500)} | {None: -sum(range(500))}
    assert not left_owing(nets, fewest_payments(nets))


@given(RESULTS, st.integers(0, 7), st.integers(-5, 5))
def test_a_payment_that_was_made_stands_whatever_is_corrected(nets, which, change):
    agreed = settle(nets, [])
    for payment in agreed[which : which + 1]:
        payment["paid"] = True
    assert settle(nets, agreed) == agreed
    corrected = {**nets, 1: nets[1] + change, None: -change}
    after = settle(corrected, agreed)
    assert not left_owing(corrected, after)
    assert [each for each in after if each["paid"]] == agreed[which : which + 1]
