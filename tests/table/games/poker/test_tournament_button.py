from table.games.interface import Entrant
from table.games.poker.button import move_tournament_button


def deals(*hands):
    """For each list of occupied seats: the button, the small blind, the big blind, and who is dealt out."""
    carry, found = {}, []
    for seats in hands:
        order, small, big, posting, carry = move_tournament_button(
            [Entrant(seat, f"p{seat}", 100, True) for seat in seats], carry
        )
        assert not posting
        found.append(
            (order[-1].seat, small and small.seat, big.seat, {*seats} - {each.seat for each in order})
        )
    return found


def test_a_newcomer_between_the_button_and_the_small_blind_waits_one_hand():
    assert deals([1, 3, 5, 7], [1, 2, 3, 5, 7], [1, 2, 3, 5, 7]) == [
        (7, 1, 3, set()),
        (1, 3, 5, {2}),
        (3, 5, 7, set()),
    ]


def test_a_newcomer_takes_the_big_blind_if_their_seat_is_due_it():
    assert deals([1, 3, 5, 7], [1, 3, 4, 5, 7])[1] == (1, 3, 4, set())


def test_a_newcomer_waits_behind_a_dead_button_too():
    assert deals([1, 3, 5, 7], [2, 3, 5, 7])[1] == (7, 3, 5, {2})


def test_the_small_blind_is_dead_when_the_big_blind_has_gone_and_the_button_passes_it_by():
    assert deals([1, 3, 5, 7], [1, 5, 7], [1, 4, 5, 7])[1:] == [(1, None, 5, set()), (1, 5, 7, {4})]


def test_nobody_waits_where_there_would_be_no_game_without_them():
    assert deals([1, 3], [2, 3])[1] == (3, 3, 2, set())


def test_someone_who_is_moved_away_and_back_owes_nothing():
    assert deals([1, 3, 5, 7], [1, 3, 7], [1, 3, 7], [1, 3, 5, 7])[-1] == (7, 1, 3, set())
