"""Who has paid into a tournament, who is out of it, and what each place has won."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NotRequired, TypedDict

from table.protocol.tournaments import EndedBy, Finisher
from table.room.journal import Renaming


class Placing(Finisher):
    """A place, with the table and number of its player's last hand. Early ones lack those."""

    last_hand: NotRequired[tuple[str, int]]


class Bust(TypedDict):
    """Someone who is out of chips, and has no place yet: they may rebuy, or other tables are playing."""

    name: str
    table: str
    hand: int
    # Their chips at the start of that hand.
    started: int
    # Those with the same one went out together: on one hand, or on one round of hand for hand.
    round: int
    # Their time to rebuy has run out.
    is_final: NotRequired[bool]


@dataclass
class Results:
    """It is stored as it stands."""

    entrants: int = 0
    # A name for each that was bought.
    rebuys: list[str] = field(default_factory=list)
    add_ons: list[str] = field(default_factory=list)
    # Those whom the host is removing, once their hand is over, and the chips that have gone that way.
    to_remove: list[str] = field(default_factory=list)
    chips_removed: int = 0
    # In the order that they went out, and the round that the next will be in.
    busts: list[Bust] = field(default_factory=list)
    round: int = 0
    # Best first.
    places: list[Placing] = field(default_factory=list)
    ended_by: EndedBy = "play"

    @property
    def left(self) -> int:
        return self.entrants - len(self.places)

    @property
    def entries(self) -> int:
        """How often the entry has been paid."""
        return self.entrants + len(self.rebuys) + len(self.add_ons)

    @property
    def is_unsettled(self) -> bool:
        """Whether anyone is waiting to be given a place."""
        return bool(self.busts or self.to_remove)

    def entries_of(self, name: str) -> int:
        return 1 + self.rebuys.count(name) + self.add_ons.count(name)

    def bust_of(self, name: str) -> Bust | None:
        return next((bust for bust in self.busts if bust["name"] == name), None)

    def is_placed(self, name: str) -> bool:
        return any(each["name"] == name for each in self.places)

    def add_entrant(self) -> None:
        """A late one will outlast all who are out already."""
        self.entrants += 1
        for each in self.places:
            each["place"] += 1

    def place(self, busts: Sequence[Bust], prizes: Sequence[int]) -> list[Placing]:
        """Those who went out on one hand. Returns their places, the worst first."""
        placed: list[Placing] = []
        for tied in reversed(_finishing_order(busts)):
            best = self.left - len(tied) + 1
            group = [
                Placing(name=bust["name"], place=best, prize=0, last_hand=(bust["table"], bust["hand"]))
                for bust in tied
            ]
            _share(group, prizes)
            self.places[:0] = group
            placed += group
        self.busts = [bust for bust in self.busts if bust not in busts]
        return placed

    def price_places(self, prizes: Sequence[int]) -> None:
        """Afresh, since the pool may have grown after some were given."""
        for _, tied in groupby(self.places, key=lambda each: each["place"]):
            _share(list(tied), prizes)

    def rename(self, change: Renaming) -> None:
        for names in (self.rebuys, self.add_ons, self.to_remove):
            names[:] = map(change.applied_to, names)
        for bust in self.busts:
            bust["name"] = change.applied_to(bust["name"])
        for each in self.places:
            each["name"] = change.applied_to(each["name"])


def _share(tied: Sequence[Placing], prizes: Sequence[int]) -> None:
    """Those who tie share the prizes of all the places that they cover."""
    best = tied[0]["place"]
    share, odd_chips = divmod(sum(prizes[best - 1 : best - 1 + len(tied)]), len(tied))
    for index, each in enumerate(tied):
        each["prize"] = share + (index < odd_chips)


def _finishing_order(busts: Sequence[Bust]) -> list[list[Bust]]:
    """Best first, in groups that tie.

    At one table, whoever began the hand with more chips finishes higher. Stacks at different tables are not
    compared (TDA RP-8), so each table's best tie with one another, then each table's second best, and so on.
    """
    by_rank: dict[int, list[Bust]] = defaultdict(list)
    for table in dict.fromkeys(bust["table"] for bust in busts):
        here = sorted((bust for bust in busts if bust["table"] == table), key=lambda bust: -bust["started"])
        for rank, (_, equals) in enumerate(groupby(here, key=lambda bust: bust["started"])):
            by_rank[rank] += equals
    return list(by_rank.values())


def as_finishers(places: Iterable[Placing]) -> list[Finisher]:
    return [{"name": each["name"], "place": each["place"], "prize": each["prize"]} for each in places]
