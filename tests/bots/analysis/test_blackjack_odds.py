import json
import random
import statistics

import pytest

from bots.analysis.blackjack import chart
from bots.analysis.blackjack.advice import advise
from bots.analysis.blackjack.cards_left import cards_of, less
from bots.analysis.blackjack.dealer_odds import dealer_odds
from bots.analysis.blackjack.odds import Odds, house_edge
from bots.loader.find import find_bot, make_bot
from table.games.actions import Action
from table.games.blackjack.rules import POINT_RANKS, POINTS, PRESETS
from table.games.blackjack.view import view_of
from table.games.cards import DECK
from table.games.interface import Entrant
from tests.support.blackjack import game_with, played, points, rules_with, run, slow_total
from tests.support.bots import decide
from tests.support.reference import shared


def reference(name):
    return json.loads(shared(f"blackjack/{name}.json").read_text())


def odds_for(rules, up, removed=""):
    return Odds(rules, less(rules.full_shoe(), cards_of(points(up + removed))), *points(up))


def view_at(hand):
    return view_of(hand.public(), {}, 1, hand.legal(1))


def test_every_reference_spot():
    for spot in reference("spots")["spots"]:
        values = odds_for(rules_with(**spot["rules"]), spot["up"], spot["removed"]).values(
            points(spot["player"])
        )
        assert values == pytest.approx(spot["ev"], abs=1e-8), spot["id"]


def test_dealer_probabilities():
    for table in reference("dealer_probabilities")["tables"]:
        rules = rules_with(decks=table["decks"], hit_soft_17=table["hit_soft_17"])
        for up, expected in table["unconditional"].items():
            chances = dealer_odds(*points(up), rules).chances(odds_for(rules, up).shoe)
            assert chances == pytest.approx(list(expected.values()), abs=1e-8)


@pytest.mark.parametrize("case", [0, 2, 5])
def test_house_edge(case):
    case = reference("house_edge")["cases"][case]
    expected = case["house_edge_pct"]["composition_dependent"]
    assert 100 * house_edge(rules_with(**case["rules"])) == pytest.approx(expected, abs=1e-5)


def test_the_chart():
    published = reference("basic_strategy")
    rules = rules_with(**published["rules"])
    for up in chart.UP_CARDS:
        for kind, number in chart.ROWS:
            row = published[kind][POINT_RANKS[number - 1] if kind == "pair" else str(number)]
            computed = chart.ranking(rules, (kind, number), up)
            assert chart.code(computed) == row[POINT_RANKS[up - 1]], (kind, number, up)
            assert chart.chart_for(rules).get((kind, number, up)) == computed, "usual_chart.json is stale"


def simulated(game, first_cards, choose, rounds):
    """The mean result in bets of real rounds from a fresh deck, and its standard error."""
    rng, results = random.Random(1), []
    rest = [card for card in DECK if card not in first_cards]
    for _ in range(rounds):
        cards = [*first_cards, *rng.sample(rest, 30)]
        shoe = {"cards": cards, "refills": [], "seen": [0] * 10, "number": 1, "decks": 1}
        hand = game.start({"rules": game.rules, "seats": [1], "stacks": [1000], "shoe": shoe})
        hand.apply(1, Action("bet", 10))
        while not run(hand).over:
            hand.apply(1, Action(choose(hand, hand._playing.cards, hand.legal(1))))
        results.append(hand.result()[1] / 10)
    return statistics.fmean(results), statistics.stdev(results) / rounds**0.5


def best_unsplit(rules):
    """Split when possible; otherwise play the cards as they would best be played unsplit."""
    odds, known = {up: odds_for(rules, rank) for up, rank in enumerate(POINT_RANKS, 1)}, {}

    def choose(hand, cards, legal):
        key = (POINTS[hand.dealer.cards[0]], *sorted(POINTS[card] for card in cards))
        if key not in known:
            known[key] = odds[key[0]].values(key[1:], may_split=False)
        return "split" if "split" in legal else max(legal, key=known[key].get)

    return choose


def test_the_simple_games_edge_matches_simulated_play():
    game = game_with(**PRESETS["simple"])
    mean, error = simulated(game, [], best_unsplit(game.house_rules), 30_000)
    assert -house_edge(game.house_rules) == pytest.approx(mean, abs=3 * error)


def test_no_peek_under_an_ace_matches_simulated_play():
    game = game_with(**PRESETS["simple"])
    mean, error = simulated(game, ["6s", "As", "5s"], best_unsplit(game.house_rules), 10_000)
    assert odds_for(game.house_rules, "A").values([6, 5])["hit"] == pytest.approx(mean, abs=3 * error)


def test_hitting_and_resplitting_aces_matches_simulated_play():
    game = game_with(decks=1, hit_split_aces=True, resplit_aces=True)
    mean, error = simulated(game, ["As", "6s", "Ah"], best_unsplit(game.house_rules), 15_000)
    assert odds_for(game.house_rules, "6").values([1, 1])["split"] == pytest.approx(mean, abs=3 * error)
    assert odds_for(rules_with(decks=1, resplit_aces=True), "6").values([1, 1])["split"] < mean - 6 * error


def test_advice_uses_every_card_seen_and_covers_only_legal_actions():
    view = view_at(played("8686 3", "split"))
    advice = advise(view, view.seen)
    assert advice.values == {
        kind: odds_for(rules_with(), "6", "8").values([8, 3])[kind] for kind in view.legal
    }
    assert advice.best == "double" and advice.exact


def test_insurance_is_worth_taking_only_when_tens_are_over_a_third():
    view = view_at(played("9A87"))
    assert advise(view, view.seen).values == pytest.approx({"decline": 0, "insure": (3 * 96 / 309 - 1) / 2})
    assert advise(view, {**view.seen, "2": 24}).best == "insure"


def test_advice_says_when_the_shoe_is_too_short_to_be_exact():
    view = view_at(played("2232", decks=1))
    assert not advise(view, {**dict.fromkeys(POINT_RANKS, 4), "T": 16, "2": 2}).exact


@pytest.mark.parametrize(
    ("bot", "ranks", "small_cards_out", "choice"),
    [
        ("mimic", "T56T", 0, "hit"),
        ("mimic", "A76T", 0, "stand"),
        ("basic", "T56T", 0, "stand"),
        ("basic", "8T87", 0, "split"),
        ("basic", "9AT7", 24, "decline"),
        ("counter", "9AT7", 24, "insure"),
        ("counter", "T22T", 0, "hit"),
        ("counter", "T22T", 20, "stand"),
        ("counter", "T6TT", 0, "stand"),
        ("counter", "T6TT", 24, "split"),
        ("counter", "TT57", 0, "hit"),
        ("counter", "TT57", 6, "surrender"),
    ],
)
def test_bots_choose(bot, ranks, small_cards_out, choice):
    view = view_at(played(ranks))
    view = view._replace(seen={**view.seen, "4": small_cards_out})
    assert decide(make_bot(find_bot(bot, "blackjack"), None), view, view.legal).kind == choice


def test_counter_ramps_its_bet_with_the_true_count():
    game = game_with()
    view = view_at(game.start(game.deal([Entrant(1, "ann", 1000, True)], {}, lambda shoe: None)))
    counter = make_bot(find_bot("counter", "blackjack"), None)
    seen = [{**view.seen, "4": out // 2, "5": out // 2} for out in (0, 6, 12, 18, 24, 28, 40)]
    assert [counter.act(view._replace(seen=each)).amount for each in seen] == [10, 10, 20, 40, 60, 80, 100]


@pytest.mark.parametrize("preset", PRESETS)
def test_every_bot_plays_legally_under_every_preset(preset):
    game, rng, carry = game_with(**PRESETS[preset]), random.Random(1), {}
    bots = {
        seat: make_bot(find_bot(name, "blackjack"), rng)
        for seat, name in enumerate(["mimic", "basic", "counter"], 1)
    }
    for _ in range(40):
        deal = game.deal(
            [Entrant(seat, str(seat), rng.choice([15, 900]), True) for seat in bots], carry, rng.shuffle
        )
        hand = game.start(deal)
        while not run(hand).over:
            legal = hand.legal(seat := hand.waiting[0])
            hand.apply(seat, decide(bots[seat], view_of(hand.public(), {}, seat, legal), legal))
        carry = game.carry(deal, hand)
        (mimics,) = hand.spots[1].hands
        assert slow_total(mimics.cards)[0] >= 17 or slow_total(hand.dealer.cards)[0] == 21
