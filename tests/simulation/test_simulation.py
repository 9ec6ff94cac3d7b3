from collections import Counter

import pytest

from table.games.blackjack.round import Round
from table.games.poker.engine.hand import PokerHand
from table.room.books.books import Books
from table.room.books.till import Till
from table.room.director.seat_plan import SeatPlan
from table.room.formats.cash import Cash
from table.room.formats.results import Results
from table.room.members import Members
from table.room.room import Room
from table.room.saved import tables as saved_tables
from table.room.tables.access import Access
from table.room.tables.broadcast import Broadcast
from table.room.tables.timing.pace import Pace
from table.room.terms.terms import TournamentTerms
from table.server import lookups
from table.storage import renaming
from table.storage.broadcast import OnAir
from table.storage.history import index
from table.storage.store import Store
from tests.simulation.world import World


def test_unlucky_nights(tmp_path_factory):
    happened = (
        "lost, repeated, stale, killed before, killed after, killed told, leave, buy, tournaments, enter, "
        "private, pause, resume, blinds, clock, add_bot, kick, ban, banned, unban, mute, close, open, "
        "move, wait, sit_out, last_hand, stack, approve, rename, merge, code, let_in, cohost, "
        "start_night, end_night, result, paid, news of lost, news of offered, news of night_ended, "
        "aired, withheld, not aired: no_broadcast, not aired: private, news of on_air, notes, "
        "bomb_pot, opt_in, at home: straddle, at home: second_board, at home: show_card, at home: rabbit, "
        "a large field finished, add_time, skip_level, remove, news of moved_in, news of broken_in, "
        "news of final_table, news of hand_for_hand, news of rebuy, news of add_on, news of chop_proposed, "
        "pace, skip"
    )
    tally, missing = Counter(), happened.split(", ")
    # As many nights as it takes for everything to have happened.
    for seed in range(1, 7):
        tally += World(tmp_path_factory.mktemp("night"), seed).run(5000)
        if not (missing := [each for each in missing if not tally[each]]):
            break
    assert tally["hands"] > 60 and missing == []


def test_a_restart_at_every_commit_boundary(tmp_path):
    assert World(tmp_path, 3, crashes=1).run(1000)["act"] > 20


def skip_some_writes(store, table, write=Store._write_table):
    if table.seq % 5:
        write(store, table)


def pay_a_chip_too_many(terms, pool, entrants, prizes=TournamentTerms.prizes):
    first, *rest = prizes(terms, pool, entrants)
    return [first + 1, *rest]


def lose_a_moved_player(plan, seat, table, *_):
    table.seats.remove(seat)


def give_too_good_a_place(results, busts, prizes, place=Results.place):
    placed = place(results, busts, prizes)
    placed[0]["place"] -= 1
    return placed


def also(game, secret):
    honest = game.public
    return game, "public", lambda self: {**honest(self), "debug": secret(self)}


@pytest.mark.parametrize(
    ("plant", "caught", "quick_seed"),
    [
        ((Members, "remember", lambda *_: None), "applied twice|answered differently", 22),
        (also(PokerHand, lambda hand: hand.players[0].cards), "a secret was published", 22),
        (also(Round, lambda hand: hand._hole), "a secret was published", 22),
        ((Cash, "cash_out", lambda self, seats, seat, settings: seats.remove(seat)), "chips are out", 22),
        (
            (TournamentTerms, "prizes", pay_a_chip_too_many),
            "the prizes are not the pool|the ledger is out",
            26,
        ),
        ((SeatPlan, "_move", lose_a_moved_player), "at no table", 24),
        ((Results, "place", give_too_good_a_place), "a place was given twice", 22),
        ((Access, "check", lambda *_: None), "let in without the code", 22),
        ((Room, "table", lambda room, name: room.tables[name]), "a change was not committed", 22),
        ((index, "_index_in_memory", lambda db: None), "a reader missed a hand", 28),
        ((Store, "_write_table", skip_some_writes), "lost in a restart", 22),
        ((saved_tables, "Pace", lambda **_: Pace()), "lost in a restart", 23),
        ((Till, "counts", True), "the season is out", 22),
        ((Books, "carry_out", lambda *_: None), "an account is out", 22),
        ((lookups, "OnAir", lambda table, first, by: OnAir(table, first, by + 3)), "aired too soon", 23),
        (
            (lookups, "OnAir", lambda table, first, by: OnAir(table, 1, by)),
            "aired without being|aired too soon",
            29,
        ),
        ((Broadcast, "_ask_everyone", lambda _: None), "aired without being|aired too soon", 22),
        (
            (lookups, "tune_in", lambda table, *_: table.settings.broadcast_delay_s or 0),
            "aired without the code",
            52,
        ),
        ((renaming, "rename_in_index", lambda *_: None), "a name was left behind|the season is out", 41),
        ((renaming, "rename_in_notes", lambda *_: None), "a note went astray", 22),
    ],
)
def test_a_planted_fault_is_caught(tmp_path_factory, monkeypatch, plant, caught, quick_seed):
    monkeypatch.setattr(*plant)
    with pytest.raises(AssertionError, match=caught):
        # One night may never happen to do what would show it. The others are in case the quick one does not.
        for seed in dict.fromkeys([quick_seed, *range(22, 30)]):
            World(tmp_path_factory.mktemp("night"), seed, crashes=0.2).run(4000)
