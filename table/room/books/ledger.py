"""The ledger: every chip, for everyone, whether it counts or not."""

from collections.abc import Sequence
from typing import NamedTuple

from table.protocol.replies import Ledger
from table.room.books.payments import payments

# A stretch of play is over when no chip has moved for this long. So is a night.
LONG_BREAK_S = 6 * 3600


class Stretch(NamedTuple):
    """Play without a long break, which the ledger calls tonight. Dates are in seconds since 1970."""

    number: int = 0
    last_played: float = 0

    def played_at(self, date: float) -> "Stretch":
        """The one that chips moving at this date belong to: this one, or the next."""
        is_over = not self.number or date - self.last_played > LONG_BREAK_S
        return Stretch(self.number + 1 if is_over else self.number, date)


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
