"""Who is up, who is down, and the few payments that would make everyone even."""

from bisect import bisect_right, insort
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from table.protocol.replies import Ledger, Payment


class Totals(NamedTuple):
    """All of one name's chip movements, added up. The house's name is empty."""

    name: str
    bought: int
    cashed: int
    net: int
    played_tonight: bool
    bought_tonight: int
    net_tonight: int


def summarise(accounts: Sequence[Totals]) -> Ledger:
    players = sorted((each for each in accounts if each.name), key=lambda each: (-each.net, each.name))
    house = next((each for each in accounts if not each.name), Totals("", 0, 0, 0, False, 0, 0))
    tonight = sorted((each for each in players if each.played_tonight), key=lambda each: -each.net_tonight)
    return {
        "players": [
            {
                "name": each.name,
                "bought": each.bought,
                "net": each.net,
                "on_table": each.bought + each.net - each.cashed,
            }
            for each in players
        ],
        "house_net": house.net,
        "tonight": {
            "players": [
                {"name": each.name, "bought": each.bought_tonight, "net": each.net_tonight}
                for each in tonight
            ],
            "house_net": house.net_tonight,
            "payments": payments({each.name or None: each.net_tonight for each in accounts}),
        },
    }


class _Balance(NamedTuple):
    """What one player has still to pay or be paid."""

    chips: int
    # Of equal balances, the one with the highest is settled first.
    rank: int
    name: str | None


def payments(nets: Mapping[str | None, int]) -> list[Payment]:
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

    for debt in sorted(
        (_Balance(-net, -place, name) for place, (name, net) in ranked if net < 0), reverse=True
    ):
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
