import random
from itertools import pairwise

import pytest

from table.games.interface import Entrant
from table.games.poker.button import move_button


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


def test_when_both_blinds_go_the_button_stays_and_the_small_blind_is_dead():
    first, second, third = after(seated(1, 2, 3, 4, 5, 6), seated(3, 4, 5, 6), seated(3, 4, 5, 6))
    assert list(map(blinds, (first, second, third))) == [(6, 1, 2), (6, None, 3), (6, 3, 4)]


def test_the_small_blind_is_dead_each_time_that_the_big_blind_leaves():
    hands = after(seated(1, 2, 3, 4, 5, 6), seated(1, 3, 4, 5, 6), seated(1, 4, 5, 6), seated(1, 4, 5, 6))
    assert list(map(blinds, hands)) == [(6, 1, 2), (1, None, 3), (1, None, 4), (1, 4, 5)]


def test_a_newcomer_in_the_big_blinds_old_seat_posts_nothing():
    newcomer = [each._replace(name="new") if each.seat == 2 else each for each in seated(1, 2, 3, 4)]
    _, hand = after(seated(1, 2, 3, 4), newcomer)
    assert (hand.small_blind, hand.big_blind.seat, hand.posting) == (None, 3, [])


def comings_and_goings(seed, hands=80):
    """Ten people sit out, leave, and come back to any free seat. Yields who is there at each deal."""
    rng, seats = random.Random(seed), {}
    for _ in range(hands):
        for name in "abcdefghij":
            if name in seats and rng.random() < 0.1:
                del seats[name]
            free = sorted(set(range(1, 10)) - set(seats.values()))
            if name not in seats and free and rng.random() < 0.15:
                seats[name] = rng.choice(free)
        entrants = sorted(Entrant(seat, name, 100, rng.random() < 0.9) for name, seat in seats.items())
        if sum(each.ready for each in entrants) > 1:
            yield entrants


def test_only_the_last_big_blind_posts_the_small_one_and_the_button_never_backs_past_a_player():
    for seed in range(300):
        for last, hand in pairwise(after(*comings_and_goings(seed))):
            assert hand.big_blind.name != last.big_blind.name, seed
            if len(hand.order) > 2:
                assert not hand.small_blind or hand.small_blind.name == last.big_blind.name, seed
                assert hand.small_blind or last.big_blind not in hand.order, seed
                stayed = [each for each in hand.order if each in last.order]
                if len(last.order) > 2 and hand.big_blind != last.order[-1] and last.order[-1] in stayed:
                    # Whoever acted before the last button does not now act after it.
                    overtakers = stayed[stayed.index(last.order[-1]) + 1 :]
                    assert set(overtakers) <= {last.small_blind, last.big_blind}, seed


def test_nobody_plays_on_once_the_big_blind_has_gone_round_without_them():
    for seed in range(300):
        # How many seats the big blind has moved since each player paid it, or first sat down.
        moved, last = {}, None
        for entrants, hand in zip(comings_and_goings(seed), after(*comings_and_goings(seed)), strict=True):
            step = (hand.big_blind.seat - last.big_blind.seat - 1) % 9 + 1 if last else 0
            moved, last = {name: seats + step for name, seats in moved.items()}, hand
            assert all(each.name in moved for each in hand.posting), f"{seed}: a newcomer posted"
            for payer in filter(None, (hand.big_blind, *hand.posting, hand.small_blind)):
                moved[payer.name] = 0
            moved = {each.name: 0 for each in entrants} | moved
            assert all(moved[each.name] < 9 for each in hand.order), seed


def posts(night):
    log = night.to_turn().snapshot["hand"]["log"]
    return [line["seat"] for line in log if line["kind"] == "post"]


@pytest.mark.parametrize(("hours_away", "seats_posting"), [(1, [3]), (7, [])])
def test_leaving_through_the_big_blind_means_posting_it_that_night(night, hours_away, seats_posting):
    night.start(ann=500, bo=500, cy=500, di=500, ed=500)
    night.do("cy", "leave")
    night.play_out().to_turn().play_out().to_turn()
    night.wall += 3600 * hours_away
    night.join("cy")
    night.restart()
    assert posts(night.play_out()) == seats_posting
    assert posts(night.play_out()) == []


def test_moving_to_a_seat_behind_the_big_blind_does_not_dodge_it():
    everyone = seated(1, 3, 4, 5, 6)
    moved = sorted(each._replace(seat=2) if each.seat == 4 else each for each in everyone)
    hands = after(everyone, moved, moved)
    assert [[each.name for each in hand.posting] for hand in hands] == [[], ["p4"], []]
