"""Who is up, who is down, and the few payments that would make everyone even."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from table.game import Plain


class Account(NamedTuple):
    """The house's name is empty."""

    name: str
    bought: int
    cashed: int
    net: int
    played_tonight: bool
    bought_tonight: int
    net_tonight: int


def summarise(accounts: Sequence[Account]) -> Plain:
    players = sorted((each for each in accounts if each.name), key=lambda each: (-each.net, each.name))
    house = next((each for each in accounts if not each.name), Account("", 0, 0, 0, False, 0, 0))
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


def payments(nets: Mapping[str | None, int]) -> list[Plain]:
    """Fewer payments than people. Equal debts and credits pair off; then the largest pays the largest."""
    owing = {name: -net for name, net in nets.items() if net < 0}
    owed = {name: net for name, net in nets.items() if net > 0}
    made: list[Plain] = []
    while owing and owed:
        payee_by_credit = {chips: name for name, chips in owed.items()}
        payer = max(owing, key=lambda name: (owing[name] in payee_by_credit, owing[name]))
        payee = payee_by_credit.get(owing[payer], payee_by_credit[max(payee_by_credit)])
        chips = min(owing[payer], owed[payee])
        made.append({"from": payer, "to": payee, "chips": chips})
        for side, name in ((owing, payer), (owed, payee)):
            side[name] -= chips
            if not side[name]:
                del side[name]
    return made
