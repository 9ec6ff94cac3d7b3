import random

from table.game import Entrant
from table.holdem.button import move_button


def seated(*seats, out=()):
    return [Entrant(seat, f"p{seat}", 100, seat not in out) for seat in seats]


def blinds(positions):
    """Button, small blind, big blind."""
    return (
        positions.order[-1].seat,
        positions.small_blind and positions.small_blind.seat,
        positions.big_blind.seat,
    )


def after(*tables):
    carry, seen = {}, []
    for entrants in tables:
        seen.append(move_button(entrants, carry))
        carry = seen[-1].carry
    return seen


def test_the_button_moves_one_seat_each_hand():
    assert list(map(blinds, after(*[seated(1, 4, 7)] * 4))) == [(7, 1, 4), (1, 4, 7), (4, 7, 1), (7, 1, 4)]


def test_heads_up_the_button_posts_the_small_blind():
    assert list(map(blinds, after(*[seated(2, 5)] * 2))) == [(2, 2, 5), (5, 5, 2)]


def test_going_heads_up_never_repeats_the_big_blind():
    assert list(map(blinds, after(seated(1, 2, 3), seated(1, 2)))) == [(3, 1, 2), (2, 2, 1)]


def test_the_small_blind_is_dead_when_its_player_has_left():
    assert list(map(blinds, after(seated(1, 2, 3, 4), seated(1, 3, 4)))) == [(4, 1, 2), (1, None, 3)]


def test_sitting_out_through_the_big_blind_means_posting_it():
    everyone = (1, 2, 3, 4, 5)
    *_, back, later = after(seated(*everyone), *[seated(*everyone, out=[3])] * 2, *[seated(*everyone)] * 2)
    assert [each.seat for each in back.posting] == [3]
    assert later.posting == []


def test_whoever_comes_and_goes_those_who_stay_pay_the_big_blind_in_turn():
    for seed in range(300):
        rng, carry, paid = random.Random(seed), {}, []
        stayers = sorted(rng.sample(range(1, 10), rng.randint(2, 4)))
        for hand in range(60):
            entrants = [
                Entrant(seat, f"p{seat}" if seat in stayers else f"v{seat}-{hand // 3}", 100, True)
                for seat in range(1, 10)
                if seat in stayers or rng.random() < 0.3
            ]
            positions = move_button(entrants, carry)
            carry = positions.carry
            paid += [stayers.index(seat)] if (seat := positions.big_blind.seat) in stayers else []
        assert paid == [(paid[0] + turn) % len(stayers) for turn in range(len(paid))], seed
