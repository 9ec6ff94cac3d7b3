import pytest

from bots import built_in, spot


def test_a_few_words_give_the_view_of_whoever_is_next():
    view = spot("As Kd", "raise 3bb, call, flop Kh 7c 2d, check, bet half pot")
    assert (view.cards, view.board, view.street) == (("As", "Kd"), ("Kh", "7c", "2d"), "flop")
    assert (view.position, view.pot, view.to_call, view.raise_range) == (1, 900, 300, (600, 9700))
    assert (view.rank.category, view.rank.name) == ("pair", "pair of kings")
    assert built_in("TAG")().act(view).kind in ("call", "raise")


@pytest.mark.parametrize(
    "story",
    [
        "Raises to 1,000; calls; Flop: [10h, 7c, 2d]; bets 50%.",
        "open 10x\ncall\nT♥ 7♣ 2♦\nbet 1/2 pot",
        "raise $1k, call 900, flop Th7c2d, bet 10 BB",
    ],
)
def test_it_is_the_same_however_it_is_typed(story):
    assert spot(["A♠", "kd"], story) == spot("AsKd", "raise 1000, call, flop Th 7c 2d, bet 1000")


def test_seats_stacks_rules_and_omaha():
    assert spot("7h 2c", "fold, fold, limp", seats=6).position == 0
    assert spot("7h 2c", "all-in", stacks=[5000, 800]).to_call == 700
    assert spot("7h 2c", rules={"big_blind": 2, "ante": 1}, depth=20).stacks == {1: 37, 2: 38}
    view = spot("As Ks Qs Js", "call, check, flop 2s 3h 4d, check, check, turn 9s, check, check, river Tc")
    assert (view.game, view.betting, view.rank.category) == ("omaha", "pot-limit", "high card")


def test_ranks_compare_as_hands_do():
    board = "call, check, flop Kh 7c 2d"
    hands = ["4s 3s", "As Qd", "7s 8s", "Ks Qd", "As Kd", "7s 2s", "2s 2c"]
    ranks = [spot(cards, board).rank for cards in hands]
    assert ranks == sorted(set(ranks)) and spot("As Kd", board).rank == spot("Ac Ks", board).rank
    assert spot("2s 2c").rank > spot("As Kd").rank


@pytest.mark.parametrize(
    ("cards", "story", "more", "cause"),
    [
        ("As", "", {}, "two hole cards"),
        ("As Kd", "call, check, flop As 2c 3d", {}, "As appears twice"),
        ("As Kd", "button raises", {}, "neither an action nor cards"),
        ("As Kd", "raise", {}, "Say how much"),
        ("As Kd", "raise 150", {}, "between 200 and 10,000"),
        ("As Kd", "check", {}, "Seat 2 cannot 'check'"),
        ("As Kd", "call, check", {}, "The flop is due"),
        ("As Kd", "call, flop 2c 3c 4c", {}, "Seat 1 has yet to act"),
        ("As Kd", "call, check, 2c 3c 4c 5c", {}, "give three cards"),
        ("As Kd", "fold", {}, "betting is over"),
        ("As Kd", "shove, call", {}, "betting is over"),
        ("As Kd", "", {"seats": 1}, "'seats' must be"),
        ("As Kd", "", {"stacks": [100, 0]}, "above zero"),
        ("As Kd", "call, " * 1000, {}, "at most 5,000"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_is_named(cards, story, more, cause):
    with pytest.raises(ValueError, match=cause):
        spot(cards, story, **more)
