import pytest

from table.games.blackjack.round import Round
from table.games.poker.hand import HoldemHand
from table.room.members import Members
from table.room.tables.seats import Seating
from table.storage.store import Store
from tests.simulation.world import World


@pytest.mark.parametrize("seed", [1, 2])
def test_an_unlucky_night(tmp_path, seed):
    tally = World(tmp_path, seed).run(4000)
    happened = ["lost", "repeated", "stale", "leave", "buy", "killed before", "killed after", "killed told"]
    assert tally["hands"] > 20 and all(tally[each] for each in happened), tally


def test_a_restart_at_every_commit_boundary(tmp_path):
    assert World(tmp_path, 3, crashes=1).run(2200)["act"] > 30


def skip_some_writes(store, table, now, write=Store._write_table):
    if table.seq % 5:
        write(store, table, now)


def also(game, secret):
    honest = game.public
    return game, "public", lambda self: {**honest(self), "debug": secret(self)}


@pytest.mark.parametrize(
    ("plant", "caught"),
    [
        ((Members, "remember", lambda *_: None), "applied twice"),
        (also(HoldemHand, lambda hand: hand.players[0].cards), "a secret was published"),
        (also(Round, lambda hand: hand._hole), "a secret was published"),
        ((Seating, "cash_out", lambda self, seat: self._seats.pop(seat.number)), "chips are out"),
        ((Store, "_write_table", skip_some_writes), "lost in a restart"),
    ],
)
def test_a_planted_fault_is_caught(tmp_path, monkeypatch, plant, caught):
    monkeypatch.setattr(*plant)
    with pytest.raises(AssertionError, match=caught):
        World(tmp_path, 2, crashes=0.05).run(4000)
