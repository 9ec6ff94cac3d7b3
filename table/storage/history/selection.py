"""A filter on hands, as SQL over the index. It never tests or sorts by a card that its viewer did not see."""

import json
from collections.abc import Mapping
from typing import get_args

from table.errors import Refused
from table.games.holdings import LARGER, bits_of, holding_number, pairs_like
from table.games.outline import Position
from table.protocol.history import HandFilter, Order
from table.text import plain

_MAY_SEE = "(audience = '' OR EXISTS (SELECT 1 FROM json_each(audience) WHERE value = :viewer))"
# `own` is the row of the player whom the filter is about.
_OWN_ROW = "own.name = :subject AND own.hand = summaries.hand AND NOT own.twin"
_CARDS_SEEN = "iif(own.shown OR own.name = :viewer, own.cards, NULL)"
# The holding is two cards that were asked for, or a larger one with two such in it.
_FITS = f"""({{0}} IN (SELECT value FROM json_each(:cards))
    OR {{0}} >= {LARGER} AND EXISTS (SELECT 1 FROM json_each(:card_bits) WHERE {{0}} & value = value))"""
_TOURNAMENT_ID = "json_extract(record, '$.tournament.id')"

_OF_TABLES = {
    "game": "game = :game",
    "format": "format = :format",
    "table": "lower(table_name) = lower(:table)",
    "size": "size = :size",
}
_OF_HANDS = {
    **_OF_TABLES,
    "currency": "lower(currency) = lower(:currency)",
    "since": "ended >= :since",
    "until": "ended < :until",
    "least_pot": "pot >= :least_pot",
    "first_hand": "(SELECT number FROM hands WHERE id = summaries.hand) >= :first_hand",
    "tournament": f"(SELECT {_TOURNAMENT_ID} FROM hands WHERE id = summaries.hand) = :tournament",
    "after": "summaries.hand > :after",
    "before": "summaries.hand < :before",
}
_OF_ONE_PLAYER = {
    "cards": _FITS.format(_CARDS_SEEN),
    "position": "own.position = :position",
    "showdown": "own.showdown = :showdown",
    "result": "CASE :result WHEN 'won' THEN own.won > 0 WHEN 'lost' THEN own.won < 0 ELSE own.won = 0 END",
}
ABOUT_ONE_PLAYER = _OF_ONE_PLAYER.keys()
_OF_ANY_PLAYER = {
    "cards": f"summaries.hand IN (SELECT hand FROM results WHERE shown AND {_FITS.format('cards')})",
    "showdown": "contested = :showdown",
}
_ORDERS: Mapping[Order, str] = {
    "time": "ended",
    "table": "lower(table_name)",
    "cards": _CARDS_SEEN,
    "position": "own.position",
    "board": "board",
    "winner": "winner",
    "pot": "pot",
    "won": "own.won",
}


def rank_by(order: Order) -> str:
    """The value that puts a hand in its place."""
    return _ORDERS[order]


class Selection:
    """The hands that a filter means. `player` and `viewer` are spelled as the room spells them."""

    def __init__(self, which: HandFilter, player: str | None, viewer: str | None) -> None:
        self._given = {key: value for key, value in which.items() if value is not None}
        self.player, self._subject = player, player or viewer
        if not self._subject and (keys := self._given.keys() & _OF_ONE_PLAYER - _OF_ANY_PLAYER.keys()):
            raise Refused(
                "bad_usage",
                f"Say whose {min(keys)} is meant: name a player too, in the Player filter or with --player.",
            )
        # What the named parameters in its SQL stand for.
        self.values = {
            key: plain(each) if isinstance(each, str) else each for key, each in self._given.items()
        }
        self.values |= {"viewer": viewer, "subject": self._subject}
        if (cards := which.get("cards")) is not None:
            pairs = pairs_like(cards)
            self.values["cards"] = json.dumps(list(map(holding_number, pairs)))
            self.values["card_bits"] = json.dumps([bits_of(pair) for pair in pairs if len(set(pair)) == 2])
        if position := which.get("position"):
            self.values["position"] = get_args(Position).index(position)

    @property
    def is_whole_tables(self) -> bool:
        """Whether the running totals can answer for it."""
        return self._given.keys() <= _OF_TABLES.keys()

    def totals(self) -> str:
        return f"FROM totals WHERE {self._conditions(_OF_TABLES)}"

    def hands(self) -> str:
        if self.player:
            # With CROSS, SQLite starts from the player's own hands.
            source = f"results AS own CROSS JOIN summaries ON {_OWN_ROW}"
        else:
            source = f"summaries LEFT JOIN results AS own ON {_OWN_ROW}"
        tests = _OF_HANDS | (_OF_ONE_PLAYER if self._subject else _OF_ANY_PLAYER)
        return f"FROM {source} WHERE {self._conditions(tests)}"

    def sorted_by(self, order: Order, descending: bool) -> str:
        """Hands with nothing to sort by come last either way."""
        way = "DESC" if descending else "ASC"
        in_time = f"{'own' if self.player else 'summaries'}.hand {way}"
        return (
            f"ORDER BY {in_time}"
            if order == "time"
            else f"ORDER BY {_ORDERS[order]} {way} NULLS LAST, {in_time}"
        )

    def _conditions(self, tests: Mapping[str, str]) -> str:
        return " AND ".join([*(test for key, test in tests.items() if key in self._given), _MAY_SEE])
