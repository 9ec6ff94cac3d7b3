"""Who pays whom, in as few payments as is practical.

A group whose results add up to zero can settle among themselves, with one payment fewer than there are of
them. So the fewest payments come from splitting everyone into as many such groups as possible.
"""

from bisect import bisect_right, insort
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from table.protocol.books import NightPayment, Payment

# The search looks at every group of them.
MOST_SEARCHED = 14

# By name, with None for the house.
Nets = Mapping[str | None, int]


def settle(nets: Nets, agreed: Sequence[NightPayment]) -> list[NightPayment]:
    """The `agreed` list stands while it settles these results. After a correction, what was paid stands."""
    if not any(_still_owed(nets, agreed).values()):
        return list(agreed)
    made = [payment for payment in agreed if payment["paid"]]
    return [*made, *(NightPayment(**each, paid=False) for each in fewest_payments(_still_owed(nets, made)))]


def _still_owed(nets: Nets, made: Sequence[Payment]) -> Nets:
    owed = Counter(nets)
    for payment in made:
        owed[payment["from"]] += payment["chips"]
        owed[payment["to"]] -= payment["chips"]
    return owed


def fewest_payments(nets: Nets) -> list[Payment]:
    groups: list[list[str | None]] = []
    unpaired: dict[int, list[str | None]] = defaultdict(list)
    # An equal debt and credit are always best paired, and the search is slowest where there are many.
    for name, net in nets.items():
        if unpaired[-net]:
            groups.append([unpaired[-net].pop(), name])
        elif net:
            unpaired[net].append(name)
    rest = [name for names in unpaired.values() for name in names]
    if len(rest) > MOST_SEARCHED:
        groups.append(rest)
    else:
        even = _even_groups([nets[name] for name in rest])
        groups += ([name for bit, name in enumerate(rest) if group >> bit & 1] for group in even)
    return [payment for group in groups for payment in payments({name: nets[name] for name in group})]


def _even_groups(nets: Sequence[int]) -> tuple[int, ...]:
    """As many as there can be. A group has a bit for each of its members."""
    sums = [0]
    for net in nets:
        sums += [total + net for total in sums]
    even = [group for group, total in enumerate(sums) if group and not total]

    @cache
    def split(left: int) -> tuple[int, ...]:
        first = left & -left
        ways = ((group, *split(left ^ group)) for group in even if group & first and group & left == group)
        return max(ways, key=len, default=())

    return split(len(sums) - 1)


class _Balance(NamedTuple):
    """What one player has still to pay or be paid."""

    chips: int
    # Of equal balances, the one with the highest is settled first.
    rank: int
    name: str | None


def payments(nets: Nets) -> list[Payment]:
    """Fewer payments than people. Equal debts and credits pair off; then the largest pays the largest."""
    ranked = list(enumerate(nets.items()))
    # Both stay sorted, and no debt in them equals a credit.
    credits = sorted(_Balance(net, place, name) for place, (name, net) in ranked if net > 0)
    debts: list[_Balance] = []
    made: list[Payment] = []

    def pay(debt: _Balance, credit: _Balance) -> None:
        made.append({"from": debt.name, "to": credit.name, "chips": min(debt.chips, credit.chips)})

    def enter_debt(debt: _Balance) -> None:
        if credit := _take_equal(credits, debt.chips):
            pay(debt, credit)
        else:
            insort(debts, debt)

    def enter_credit(credit: _Balance) -> None:
        if debt := _take_equal(debts, credit.chips):
            pay(debt, credit)
        else:
            insort(credits, credit)

    owed = [_Balance(-net, -place, name) for place, (name, net) in ranked if net < 0]
    for debt in sorted(owed, reverse=True):
        enter_debt(debt)
    while debts and credits:
        debt, credit = debts.pop(), credits.pop()
        pay(debt, credit)
        if debt.chips > credit.chips:
            enter_debt(debt._replace(chips=debt.chips - credit.chips))
        else:
            enter_credit(credit._replace(chips=credit.chips - debt.chips))
    return made


def _take_equal(balances: list[_Balance], chips: int) -> _Balance | None:
    at = bisect_right(balances, chips, key=lambda balance: balance.chips)
    return balances.pop(at - 1) if at and balances[at - 1].chips == chips else None
