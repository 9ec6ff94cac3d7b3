"""Cards, ranges, and hands told in files or in words."""

import io

import numpy as np

from bots.analysis.holes import HOLES
from bots.analysis.ranges import read_range
from bots.spots.words import spot
from table.errors import Refused
from table.files import as_text
from table.games.cards import DECK, UNKNOWN, read_cards
from table.games.holdings import holding_number, pairs_like
from table.games.registry import GAMES
from table.histories.files.check import check_hand
from table.histories.files.formats import played_out, read_hand, split_hands
from table.histories.files.records import origin_of, record_of
from tests.fuzz.target import assert_harmless, never_refused


def histories(data):
    verdicts = []
    for entry in split_hands(as_text(io.BufferedReader(io.BytesIO(data))), "The file"):
        verdicts.append(verdict := check_hand(entry))
        if verdict.reason:
            assert_harmless(verdict.reason)
        if verdict.status != "error":
            _keeps_its_chips(entry, verdict)
    if not verdicts or any(verdict.status == "error" for verdict in verdicts):
        raise Refused("bad_file", "Not every hand could be played.")


def _keeps_its_chips(entry, verdict):
    with never_refused():
        replay = played_out(read_hand(entry))
    public = replay.hand.public()
    assert all(player["stack"] >= 0 for player in public["players"])
    if replay.hand.over:
        assert sum(replay.hand.result().values()) == replay.to_chips(replay.history.cash_drop)
    if verdict.status == "ok":
        record = record_of(replay)
        assert origin_of(replay, entry)["rake"] >= 0
        assert GAMES[record["game"]](record["rules"]).measure(record["public"], record["rules"]).unit > 0


def cards(text):
    read = read_cards(text)
    assert set(read) <= {*DECK, UNKNOWN}
    with never_refused():
        assert read_cards("".join(read)) == read


def holdings(text):
    assert all(holding_number(pair) is not None for pair in pairs_like(text))


def ranges(text):
    weights = read_range(text)
    assert weights.shape == (len(HOLES),) and weights.min() >= 0 and 0 < weights.max() <= 1
    if len(held := np.flatnonzero(weights)) <= 30:
        terms = (f"{DECK[HOLES[at][0]]}{DECK[HOLES[at][1]]}:{weights[at]:.9f}" for at in held)
        with never_refused():
            assert np.allclose(read_range(",".join(terms)), weights)


def story(text):
    """A player's cards, a bar, and the story."""
    hole, _, told = text.partition("|")
    for seats in (2, 3):
        try:
            assert spot(hole, told, seats=seats).legal
            return
        except ValueError as error:
            # That is its documented refusal. One raised by accident has no `Refused` behind it.
            if not isinstance(error.__context__, Refused):
                raise
            assert_harmless(str(error))
    raise Refused("bad_usage", "The story fits neither table.")
