import random
from collections import Counter

import pytest

from bots import Action
from bots.loader.find import find_bot, make_bot
from bots.registry import built_in_names
from table.games.interface import Entrant
from table.games.poker.view import view_of
from table.room.settings import read_settings
from tests.support.bots import decide
from tests.support.holdem import Told, on_the_flop


def view_for(told, name):
    seat, hand = told.seats[name], told.run().hand
    return view_of(hand.public(), hand.private(seat), seat, hand.legal(seat))


def choices(name, view):
    bot = make_bot(find_bot(name, "holdem"), random.Random(1))
    return Counter(decide(bot, view, view.legal).kind for _ in range(40))


def play(names, hands, stack=lambda rng: 1000):
    """Winnings, and the share of hands entered, in the order of `names`."""
    game, rng, carry, won, entered = read_settings({}).game, random.Random(7), {}, Counter(), Counter()
    bots = {
        seat: make_bot(find_bot(name, "holdem"), random.Random(seat)) for seat, name in enumerate(names, 1)
    }
    for _ in range(hands):
        deal = game.deal([Entrant(seat, str(seat), stack(rng), True) for seat in bots], carry, rng.shuffle)
        hand, carry = game.start(deal), deal["carry"]
        while not hand.over:
            for seat in hand.waiting:
                legal = hand.legal(seat)
                hand.apply(
                    seat, decide(bots[seat], view_of(hand.public(), hand.private(seat), seat, legal), legal)
                )
            if not hand.waiting:
                hand.advance()
        for seat, bot in bots.items():
            bot.hand_finished(view_of(hand.public(), hand.private(seat), seat, {}))
        won.update(hand.result())
        entered.update({seat for _, seat, kind, _, _ in hand.log if kind in ("call", "raise")})
    return [won[seat] for seat in bots], [entered[seat] / hands for seat in bots]


def test_the_view_tells_a_bot_where_it_stands():
    view = view_for(on_the_flop(ann=900, bo=500, cy=900).play("ann bets 20"), "bo")
    assert (view.cards, view.board, view.street) == (("Ks", "Kd"), ("2c", "7h", "9c"), "flop")
    assert (view.pot, view.pots, view.to_call, view.raise_range) == (50, ((30, (1, 2, 3)),), 20, (40, 490))
    assert (view.position, view.stacks, view.shown) == (1, {1: 870, 2: 490, 3: 890}, {})
    assert view.actions[-1] == ("flop", 1, "bet", 20, ())
    assert view.raise_to(view.pot_raise()) == Action("raise", 90)
    assert view.raise_to(10**9) == Action("raise", 490)


def test_every_built_in_bot_plays_legally_at_any_depth():
    won, _ = play(list(built_in_names()["holdem"]), 200, stack=lambda rng: rng.choice([3, 12, 80, 1000]))
    assert sum(won) == 0


def test_folder_loses_exactly_its_blinds_to_shover():
    assert play(["folder", "shover"], 100)[0] == [-750, 750]


def test_random_follows_its_stated_odds():
    view, bot = (
        view_for(Told(ann=900, bo=900), "bo"),
        make_bot(find_bot("random", "holdem"), random.Random(1)),
    )
    shares = {
        action: count / 10_000 for action, count in Counter(bot.act(view) for _ in range(10_000)).items()
    }
    expected = {("fold", 0): 0.15, ("call", 0): 0.65, ("raise", 20): 0.1, ("raise", 30): 0.1}
    assert shares == pytest.approx(expected, abs=0.015)


def test_the_regulars_differ_as_their_names_say():
    _, (rock, tag, lag, *_) = play(["rock", "tag", "lag"] * 2, 400)
    assert 0.05 < rock < tag - 0.05 < lag - 0.12 < 0.4


@pytest.mark.parametrize("rival", ["caller", "shover", "random"])
def test_tag_beats_bots_that_ignore_their_cards(rival):
    assert play(["tag", rival], 400)[0][0] > 0


def test_regulars_play_more_hands_in_position():
    early = view_for(
        Told(holes="2c2d 3c3d Ks9h 4c4h 5c5d 6c6d", a=900, b=900, c=900, d=900, e=900, f=900), "c"
    )
    button = view_for(Told(holes="2c2d 3c3d Ks9h", a=900, b=900, c=900), "c")
    assert (choices("tag", early), choices("tag", button)) == ({"fold": 40}, {"raise": 40})


def test_regulars_chase_a_draw_only_at_the_right_price():
    def facing(bet):
        told = on_the_flop(holes="AsAd 6h5h", board="KhQh2c3d9s", ann=900, bo=900)
        return choices("rock", view_for(told.play("ann bets 50", "bo calls", f"ann bets {bet}"), "bo"))

    assert facing(10)["fold"] < 5 and facing(500)["fold"] == 40
