from random import Random

import numpy as np
import pytest

from bots import match
from bots.scoring.luck import LuckMeter
from table import Action
from table.games.cards import DECK
from tests.support.holdem import Told, random_action, random_deal

HOLDEM, OMAHA = "AhKh QsQd 9c8c Ad9h", "AhKh2d3d QsQd4s5s 9c8cTdJs Ad9hKsKc"


def side_pot(holes, board, terms):
    """Cy is all-in for less, and Di has folded cards that the others want."""
    told = Told(holes, board, terms=terms, ann=900, bo=900, cy=60, di=900)
    return told.play("cy shoves", "di folds", "ann raises to 120", "bo calls")


def in_all(luck):
    return np.array([luck.streets[seat] + luck.all_in[seat] for seat in range(1, 5)])


@pytest.mark.parametrize(("holes", "terms"), [(HOLDEM, {}), (OMAHA, {"game": "omaha"})])
@pytest.mark.parametrize("turn", [["ann checks", "bo checks"], ["ann shoves", "bo calls"]])
def test_over_every_river_the_luck_comes_to_nothing_whatever_is_done_with_it(holes, terms, turn):
    meter, flop = LuckMeter(Random(1)), ["ann checks", "bo checks"]
    by_river = []
    for river in (card for card in DECK if card not in holes + "Qh7h6c2s"):
        told = side_pot(holes, "Qh7h6c2s" + river, terms).play(*flop, *turn)
        if not told.run().hand.over:
            told.play(*(["ann bets 200", "bo folds"] if river[1] == "h" else flop))
        by_river.append(in_all(meter.measure(told.run().hand)))
    # With a fold on the turn, the side pot is settled, but Cy's main pot still sees a river.
    before = meter.measure(
        side_pot(holes, "Qh7h6c2s4d", terms).play(*flop, "ann bets 50", "bo folds").run().hand
    )
    assert np.mean(by_river, axis=0) == pytest.approx(
        [before.streets[seat] for seat in range(1, 5)], abs=1e-9
    )
    assert np.std(by_river, axis=0)[0] > 50 and np.abs(np.sum(by_river, axis=1)).max() < 1e-9


@pytest.mark.parametrize(
    "rules", [{"run_it_twice": True}, {"game": "omaha", "seats": 9}], ids=["run twice", "omaha"]
)
def test_luck_only_moves_chips_between_the_players(rules):
    rng = Random(1)
    for _ in range(60):
        game, deal = random_deal(rng, **rules)
        hand = game.start(deal)
        while not hand.over:
            if hand.waiting:
                hand.apply(hand.waiting[0], random_action(rng, hand.legal(hand.waiting[0])))
            else:
                hand.advance()
        assert [sum(part.values()) for part in LuckMeter(rng).measure(hand)] == pytest.approx(
            [0, 0], abs=1e-6
        )


@pytest.mark.parametrize("terms", [{}, {"run_it_twice": True}, {"bomb_pot": 10, "double_board": True}])
def test_over_many_boards_the_luck_averages_zero(terms):
    rng, lucks = Random(1), []
    meter, deck = LuckMeter(rng), [card for card in DECK if card not in HOLDEM]
    for _ in range(500):
        cards = rng.sample(deck, 10)
        boards, antes = f"{''.join(cards[:5])}/{''.join(cards[5:])}", [10 * ("bomb_pot" in terms)] * 4
        hand = Told(HOLDEM, boards, antes, terms, ann=900, bo=300, cy=60, di=900).hand
        while not hand.over:
            if not hand.waiting:
                hand.advance()
                continue
            legal = hand.legal(seat := hand.waiting[0])
            # Whoever pairs the board goes all-in, so that the play depends on the luck.
            paired = {card[0] for card in hand.board} & {card[0] for card in hand.by_seat[seat].cards}
            hand.apply(seat, Action("all_in") if paired and "all_in" in legal else random_action(rng, legal))
        lucks.append(in_all(meter.measure(hand)))
    assert (np.abs(np.mean(lucks, axis=0)) < 3 * np.std(lucks, axis=0) / 500**0.5).all()


def test_between_bots_that_check_it_down_little_luck_is_left():
    raw, scored = (
        match(["caller", "folder"], hands=1000, seed=1, raw=raw)["bots"][0] for raw in (True, False)
    )
    assert scored["ci95"] < 0.4 * raw["ci95"] and abs(scored["per_100"] - 25) < 1.5 * scored["ci95"]
    assert sum(scored["by_street"].values()) == pytest.approx(scored["per_100"])
    assert scored["by_street"]["preflop"] == 25
